"""Where the things go that only a Shengji table has."""

from game.ui.kit.box import Box
from game.ui.table.ring_layout import RingLayout, bounds


class Layout(RingLayout):
    @property
    def stock(self) -> Box:
        """Between the near and far declarations."""
        return Box.around(self.middle, 50, 69) if not self.shows_hands else Box(*self.trick[:2], 50, 69)

    @property
    def kitty(self) -> Box:
        return Box.around(self.middle, 420, 112)

    @property
    def call_picker(self) -> Box:
        return Box.around(self.middle, min(self.trick.w, 720), min(self.above_prompt.h - 6, 274))

    @property
    def _suit_row(self) -> Box:
        return self.button(0, 410)

    @property
    def suits(self) -> list[Box]:
        return self._suit_row.split(4, 8)

    @property
    def suits_and_no_trump(self) -> list[Box]:
        return self._suit_row.split(5, 5)

    @property
    def keep_dealing(self) -> Box:
        """Apart from Skip and Pass, so that a second click on it gives up nothing."""
        return self.button(566, 162)

    @property
    def skip(self) -> Box:
        """Apart from Pass, so that a late click on it passes nothing."""
        return self.button(734, 124)

    def declaration(self, place: int) -> Box:
        """The room for what a seat shows, or for its pass. The band between is the stock's."""
        room, band = self.above_prompt, 38 * (not self.shows_hands)
        play, height = bounds(self.plays(4)[place]), min(104, room.h / 2 - band)
        side = round(max(-1, min(1, (play.cy - self.trick.cy) / 30)))
        return Box.around((play.cx, room.cy + side * (height / 2 + band)), play.w, height)

    def anchor(self, name: str, count: int) -> Box | None:
        return self._suit_row if name == "suits" else super().anchor(name, count)

    def arrow(self, name: str, anchor: Box) -> tuple[str, Box] | None:
        """Over the suits it would seem to choose one."""
        return None if name == "suits" else super().arrow(name, anchor)
