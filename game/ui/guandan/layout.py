"""Where the things go that only a Guandan table has."""

from game.ui.kit.box import Box, Point
from game.ui.kit.canvas import Align
from game.ui.table.cards import CARD_H, CARD_W, fan, played_index
from game.ui.table.ring_layout import NEAR, RingLayout, bounds

_OFFERS = {
    "pass": (0, 124),
    "clear": (130, 104),
    "hint": (240, 104),
    "next_play": (350, 124),
    "confirm": (480, 150),
}
_TOOLS_WIDTH, _MIDDLE_SHARE = 340, 0.35


class Layout(RingLayout):
    def offer(self, name: str) -> Box:
        """Each keeps its place, so that a hand on its way to Pass never meets Play."""
        return self.button(*_OFFERS[name])

    @property
    def hint(self) -> Box:
        return self.offer("hint")

    @property
    def finish(self) -> Box:
        return self.button(130, 214)

    @property
    def sorting(self) -> Box:
        return Box(self.stage.right - 8 - _TOOLS_WIDTH, self.buttons.y - 106, _TOOLS_WIDTH, 96)

    @property
    def prompt(self) -> Box:
        room = super().prompt
        return (
            room
            if self.public or self.open_hands
            else room._replace(w=min(room.w, self.sorting.x - 6 - room.x))
        )

    @property
    def _seats_floor(self) -> float:
        return self.sorting.y - 4

    @property
    def goal(self) -> Box:
        return self.point_cards

    @property
    def counter(self) -> Box:
        return self.meter

    def cell(self, place: int) -> Box:
        """The room for a seat's cards."""
        area = Box.around(
            self.trick.centre,
            min(self.trick.w, 1100 if self.public else 860),
            min(self.trick.h, 2.6 * CARD_H * self._zoom),
        )
        middle, half = area.w * _MIDDLE_SHARE, area.h / 2 - 2
        if place % 2:
            side = (area.w - middle) / 2 - 6
            return Box.around(
                area.column(-side if place == 1 else 0, side).centre, side, min(half, CARD_H * self._zoom)
            )
        return Box(area.cx - middle / 2, area.cy + 2 if place == NEAR else area.y, middle, half)

    def played_boxes(self, place: int, count: int) -> list[Box]:
        index = played_index(CARD_W * self._zoom, large=self.large)
        return fan(count, self.cell(place), 0.5, self._zoom, index=index)

    def played_label(self, place: int, count: int) -> tuple[Point, Align]:
        """Above a side's cards, and beside the others. With no cards it takes their place."""
        if not count:
            return self.cell(place).centre, "centre"
        cards = bounds(tuple(self.played_boxes(place, count)))
        if place % 2:
            return (cards.cx, self.cell(place).y - 19), "centre"
        if place == NEAR:
            return (cards.x - 8, max(cards.bottom - 18, self.cell(3).bottom + 18)), "right"
        return (cards.right + 8, min(cards.y + 18, self.cell(1).y - 54)), "left"

    def anchor(self, name: str, count: int) -> Box | None:
        if name.startswith("play"):
            return self.cell(int(name[-1]))
        own = {
            "pass": self.offer("pass"),
            "sorting": self.sorting,
            "level": self.status.column(6, 250).row(42, 34),
        }
        return own.get(name) or super().anchor(name, count)
