"""Where things go at a table with a hand of cards. Places run from the near seat, 0, by way of the right."""

from dataclasses import dataclass
from functools import cached_property

from game.ui.kit.box import Box, Point
from game.ui.kit.canvas import Align
from game.ui.kit.portraits import FIGURE_RATIO
from game.ui.table.cards import CARD_H
from game.ui.table.hand_layout import hand_zoom
from game.ui.table.trick_layout import CAPTION_HEIGHT, LABEL_HEIGHT, Plays, trick_places

NEAR = 0
_WIDEST = 1560
_SEAT_W, _SEAT_H, _TALLEST_SEAT = 262, 80, 130
# The heights of a name plate and of a line of badges: at the least, and at the tallest seat.
_TIGHT, _ROOMY = (29, 25.5), (36, 31)
_TOP_BAR, _SEATS_TOP = 86, 128
_BUTTON_HEIGHT = 46
_TRICK_ZOOM, _PUBLIC_ZOOM = 1.4, 1.9


def bounds(boxes: tuple[Box, ...]) -> Box:
    first = boxes[0]
    return Box(first.x, first.y, max(box.right for box in boxes) - first.x, boxes[-1].bottom - first.y)


@dataclass(frozen=True)
class RingLayout:
    """`open_hands` makes room for the other hands, and `counting` for the card count.

    A `small_hand` has one row of larger cards, and leaves more room for the trick.
    A `public` table has no hand. A `tall_trick` also takes the prompt's line,
    and the prompt then goes beside the buttons.
    """

    window: Box
    open_hands: bool = False
    large: bool = False
    seats: int = 4
    small_hand: bool = False
    counting: bool = False
    public: bool = False
    tall_trick: bool = False

    @cached_property
    def stage(self) -> Box:
        """The window, less the margins of a very wide one."""
        return Box.around(self.window.centre, min(self.window.w, _WIDEST), self.window.h)

    @cached_property
    def _zoom(self) -> float:
        return _PUBLIC_ZOOM if self.public else hand_zoom(large=self.large, small_hand=self.small_hand)

    @property
    def _trick_zoom(self) -> float:
        return max(self._zoom, _TRICK_ZOOM)

    @cached_property
    def _between_seats(self) -> Box:
        return self.stage.inset(_SEAT_W + 14, 0)

    @cached_property
    def trick(self) -> Box:
        """The room for the cards on the felt."""
        above = self.above_prompt
        return above._replace(h=self.buttons.y - 5 - above.y) if self.tall_trick else above

    @cached_property
    def above_prompt(self) -> Box:
        """The felt that is clear even with the prompt on its own line."""
        top, room = self._far_seat_bottom + 66 * self.shows_hands, self._between_seats
        right = min(room.right, self.counter.x - 6) if self.counting else room.right
        return Box(room.x, top, right - room.x, self.prompt.y - 2 - top)

    @property
    def _far_seat_bottom(self) -> float:
        return _TOP_BAR + 16 * (self.tall_trick and self.fits_counter)

    @property
    def shows_hands(self) -> bool:
        return self.open_hands and self.seats == 4

    @property
    def table(self) -> Box:
        top = min(96, self.trick.cy - min(self.trick.h / 2, CARD_H * self._trick_zoom) - 44)
        return Box(self.stage.x - 60, top, self.stage.w + 120, self.stage.h - top)

    @cached_property
    def middle(self) -> Point:
        return self.stage.cx, self.above_prompt.cy

    @property
    def status(self) -> Box:
        return Box(self.stage.x + 8, 2, 400, 83)

    @property
    def meter(self) -> Box:
        return Box(self.stage.right - 454, 2, 400, 83)

    @property
    def menu(self) -> Box:
        return Box(self.stage.right - 49, 2, 42, 42)

    @property
    def rule_book(self) -> Box:
        return Box.around((self.menu.cx, self.menu.bottom + 21), 38, 38)

    @property
    def say(self) -> Box:
        return Box(self.status.x, 87, 39, 39)

    @property
    def cover_button(self) -> Box:
        return Box(self.say.right + 8, 88, 150, 37)

    @property
    def aids(self) -> Box:
        return Box(self.stage.right - 8 - 126, self.buttons.y, 126, _BUTTON_HEIGHT)

    @property
    def point_cards(self) -> Box:
        return Box(self.stage.right - 8 - _SEAT_W, 89, _SEAT_W, 35)

    @property
    def deal_stepper(self) -> Box:
        return Box(self.status.x, 89, _SEAT_W, 35)

    @property
    def fits_counter(self) -> bool:
        """Otherwise the card count opens as a sheet."""
        return self.seats == 4 and not self.open_hands

    @property
    def counter(self) -> Box:
        width = 474 if self.large else 380
        return Box(
            self.stage.right - 8 - width, self._seats_floor + 2, width, self.buttons.y - 7 - self._seats_floor
        )

    @property
    def _seats_floor(self) -> float:
        """Below it there is room for the card count."""
        return self.buttons.y - (167 if self.large else 141)

    @property
    def warning(self) -> Box:
        if self.public:
            return Box(self.stage.x + 132, self.seat(NEAR).y, 360, _SEAT_H)
        if not self.fits_counter:
            return Box(self.trick.x, self.above_prompt.bottom - 72, 240, 72)
        return Box(self.stage.x + 8, self.seat(NEAR).y - 128, _SEAT_W, 84)

    @cached_property
    def hand(self) -> Box:
        height = CARD_H * self._zoom if self.small_hand else 228 if self.large else 222
        height = -16 if self.public else height
        return Box(self.stage.x + 24, self.stage.bottom - height - 4, self.stage.w - 48, height)

    @property
    def low_hand(self) -> Box:
        """One row, under the teacher."""
        return self.hand.row(self.hand.h - 140, 140)

    def teacher(self, *, above_low_hand: bool) -> Box:
        top, height = (self.buttons.bottom + 4, 92) if above_low_hand else (self.buttons.y - 54, 100)
        return Box(self._between_seats.x, top, self.stage.right - 8 - self._between_seats.x, height)

    def anchor(self, name: str, count: int) -> Box | None:
        """The part of the table that a lesson points at by this name, when each play has `count` cards."""
        if name.startswith(("seat", "voids")):
            return self.seat(int(name[-1])).inset(4)
        if name.startswith("play"):
            return bounds(self.plays(count)[int(name[-1])])
        return {
            "levels": self.status.column(10, 240).row(6, 32),
            "trumps": self.status.column(10, 190).row(42, 34),
            "meter": self.meter.inset(4),
            "pass": self.decline,
            "counter": self.counter,
            "book": self.rule_book,
            "calls": self.point_cards,
        }.get(name)

    def arrow(self, name: str, anchor: Box) -> tuple[str, Box] | None:
        """The icon that points at an anchor, and its place."""
        if name == "levels":
            return "left", Box.around((anchor.right + 24, anchor.cy), 34, 34)
        if anchor.bottom < self.window.h * 0.42:
            return "up", Box.around((anchor.cx, anchor.bottom + 24), 34, 34)
        return "down", Box.around((anchor.cx, anchor.y - 24), 34, 34)

    @property
    def transport(self) -> Box:
        return self.button(0, 246)

    @property
    def track(self) -> Box:
        left = self.transport.right + 8
        return Box(left, self.buttons.y + 3, self.replay_tools[-1].x - 8 - left, _BUTTON_HEIGHT - 6)

    @property
    def replay_tools(self) -> list[Box]:
        """Counted from the right."""
        return Box(self.stage.right - 8 - 590, self.buttons.y - 4, 590, 50).split(5, 5)[::-1]

    @property
    def cover(self) -> Box:
        return Box.around(self.hand.centre, 1040, self.hand.h)

    @cached_property
    def buttons(self) -> Box:
        return Box(self.stage.x + 16, self.hand.y - 21 - _BUTTON_HEIGHT, self.stage.w - 32, _BUTTON_HEIGHT)

    @property
    def prompt(self) -> Box:
        """Room for two lines."""
        room = self._between_seats
        right = self.counter.x - 6 if self.counting else room.right
        return Box(room.x, self.buttons.y - 59 - 34 * self.public, right - room.x, 54)

    def prompt_beside(self, *, buttons: bool) -> Box:
        """In the buttons' own row."""
        room = self._between_seats
        return Box(room.x, self.buttons.y - 4, self.clear.x - 8 - room.x if buttons else room.w, 54)

    def button(self, offset: float, width: float) -> Box:
        """`offset` is from the near seat, in the narrowest window."""
        return Box(self.stage.cx - 364 + offset, self.buttons.y, width, _BUTTON_HEIGHT)

    @property
    def clear(self) -> Box:
        return self.button(504, 100)

    @property
    def hint(self) -> Box:
        return self.button(612, 104)

    @property
    def confirm(self) -> Box:
        return self.button(724, 136)

    @property
    def finish(self) -> Box:
        """Clear of Play, so that a late click on it finishes nothing."""
        return self.button(504, 212)

    @property
    def decline(self) -> Box:
        return self.button(418, 144)

    @property
    def clock(self) -> Point:
        """Where Cover would be, which a table with a clock never has."""
        return self.cover_button.column(0, 70).centre

    def _is_far(self, place: int) -> bool:
        return 2 * place == self.seats

    def faces_left(self, place: int) -> bool:
        """Whether the seat's badges are to the left of its figure."""
        return 0 < 2 * place <= self.seats

    def seat(self, place: int) -> Box:
        """A figure, with its name plate and its badges. Only the window's shape changes it."""
        left = self.stage.x + 8
        if place == NEAR:
            x = self.stage.cx - _SEAT_W / 2 if self.public else left
            return Box(x, self.buttons.bottom - _SEAT_H, _SEAT_W, _SEAT_H)
        if self._is_far(place):
            return Box(self.stage.cx - 226, 1, 406, self._far_seat_bottom - 2)
        a_side, up = (self.seats - 1) // 2, min(place, self.seats - place)
        floor = self._seats_floor if self.fits_counter and not self.public else self.seat(NEAR).y - 2
        step = _SEAT_H + 4 if self.shows_hands else (floor - _SEATS_TOP) / a_side
        height = min(_TALLEST_SEAT, step - 2)
        top = _SEATS_TOP + step * (a_side - up + 0.5) - height / 2
        return Box(self.stage.right - 8 - _SEAT_W if self.faces_left(place) else left, top, _SEAT_W, height)

    def figure(self, place: int) -> Box:
        seat = self.seat(place)
        width = seat.h / FIGURE_RATIO
        if self._is_far(place):
            return Box.around((self.stage.cx - 12, seat.cy), width, seat.h)
        return seat.column(-width if self.faces_left(place) else 0, width)

    def _heights(self, place: int) -> tuple[float, float]:
        return _ROOMY if self.seat(place).h == _TALLEST_SEAT else _TIGHT

    def name_plate(self, place: int) -> tuple[Box, Box]:
        """The plate, on one end of which the figure stands, and the part that is left for the name."""
        seat, figure = self.seat(place), self.figure(place)
        height, _badge = self._heights(place)
        plate = seat.row(seat.h - height, height)
        if self._is_far(place):
            plate = plate.column(figure.x - seat.x, seat.right - figure.x)
        is_before = self.faces_left(place) and not self._is_far(place)
        return plate, plate.column(8 if is_before else figure.w - 4, plate.w - figure.w - 4)

    def badge_lines(self, place: int) -> list[Box]:
        """From the lowest up."""
        seat, figure = self.seat(place), self.figure(place)
        width = figure.x - seat.x if self.faces_left(place) else seat.right - figure.right
        room = seat.column(0 if self.faces_left(place) else figure.w, width)
        plate, badge = self._heights(place)
        bottom = seat.h if self._is_far(place) else seat.h - plate
        count = max(2, min(3, int(bottom / badge)))
        return [room.row(bottom - badge * (line + 1), badge - 1) for line in range(count)]

    def bubble(self, place: int) -> Box:
        """It covers only its speaker's badges, and of those as few as there is room for."""
        if self._is_far(place):
            _plate, name = self.name_plate(place)
            return Box(name.x + 8, self.seat(place).y, name.w - 4, name.y - 1 - self.seat(place).y)
        lines = self.badge_lines(place)[-2:]
        return lines[1]._replace(h=lines[0].bottom - lines[1].y)

    def plays(self, count: int) -> Plays:
        """For each place, where a play of so many cards lies."""
        return trick_places(self.seats, count, self.trick, self.stage.cx, self._trick_zoom, large=self.large)

    def label(self, place: int, count: int) -> tuple[Point, Align]:
        """Where a play's label goes: beside it at four seats, and under it at more."""
        play = bounds(self.plays(count)[place])
        half = LABEL_HEIGHT / 2
        if mark := self.owner_mark(place, count):
            return (mark.right + 1, play.bottom + CAPTION_HEIGHT / 2 + 2), "left"
        beside = bounds(self.plays(count)[1])
        if place % 2:
            return ((play.x, play.y - half), "left") if place == 1 else ((play.right, play.y - half), "right")
        y = (
            max(play.bottom - half, beside.bottom + half)
            if place == NEAR
            else min(play.y + half, beside.y - half)
        )
        return (play.x - 6, y), "right"

    def owner_mark(self, place: int, count: int) -> Box | None:
        """At more than four seats a play's place does not say whose it is, so a portrait at its foot does."""
        play = bounds(self.plays(count)[place])
        return Box(play.x - 22, play.bottom + CAPTION_HEIGHT - 38, 38, 38) if self.seats > 4 else None

    def banner(self, place: int) -> Point:
        """Toward the seat, in a corner that the trick leaves empty."""
        if self.seats > 4:
            seat, inward = self.seat(place), -1 if self.faces_left(place) else 1
            if self._is_far(place):
                return seat.right - 90, seat.y + 24
            return seat.cx + inward * (_SEAT_W / 2 + 110), min(seat.cy, self.above_prompt.bottom - 30)
        x = self.trick.x + 100 if place == 3 else self.trick.right - 100
        return x, self.trick.y + 30 if self._is_far(place) else self.above_prompt.bottom - 30

    def open_hand(self, place: int) -> Box:
        """At more than four seats, only the seat itself, which opens the hands as a sheet."""
        seat = self.seat(place)
        if not self.shows_hands:
            return seat
        if self._is_far(place):
            return self._between_seats.row(_TOP_BAR + 1, 63)
        return seat.row(seat.h + 3, min(160, self.seat(NEAR).y - seat.bottom - 6))
