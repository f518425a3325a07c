"""Where things go at a table with a hand of cards. Places run from the near seat, 0, by way of the right."""

from dataclasses import dataclass
from functools import cached_property

from game.ui.kit.box import Box, Point
from game.ui.kit.canvas import Align
from game.ui.table.cards import CARD_H
from game.ui.table.hand_layout import hand_zoom
from game.ui.table.trick_layout import LABEL_HEIGHT, Plays, trick_places

NEAR = 0
_WIDEST = 1560
_SEAT_W, _SEAT_H, _AVATAR = 262, 80, 66
_TOP_BAR, _SEATS_TOP = 86, 130
_BUTTON_HEIGHT = 46
_PUBLIC_ZOOM = 1.9
_TOOL_WIDTHS = (134, 128, 78, 78, 68)


def bounds(boxes: tuple[Box, ...]) -> Box:
    first = boxes[0]
    return Box(first.x, first.y, max(box.right for box in boxes) - first.x, boxes[-1].bottom - first.y)


@dataclass(frozen=True)
class RingLayout:
    """`open_hands` makes room for the other hands, and `counting` for the card count.

    A `small_hand` has one row of larger cards, and leaves more room for the trick.
    A `public` table has no hand.
    """

    window: Box
    open_hands: bool = False
    large: bool = False
    seats: int = 4
    small_hand: bool = False
    counting: bool = False
    public: bool = False

    @cached_property
    def stage(self) -> Box:
        """The window, less the margins of a very wide one."""
        return Box.around(self.window.centre, min(self.window.w, _WIDEST), self.window.h)

    @cached_property
    def _zoom(self) -> float:
        return _PUBLIC_ZOOM if self.public else hand_zoom(large=self.large, small_hand=self.small_hand)

    @cached_property
    def _between_seats(self) -> Box:
        return self.stage.inset(_SEAT_W + 14, 0)

    @cached_property
    def trick(self) -> Box:
        """The room for the cards on the felt."""
        top, room = _TOP_BAR + 66 * self.shows_hands, self._between_seats
        right = min(room.right, self.counter.x - 6) if self.counting else room.right
        return Box(room.x, top, right - room.x, self.prompt.y - 2 - top)

    @property
    def shows_hands(self) -> bool:
        return self.open_hands and self.seats == 4

    @property
    def table(self) -> Box:
        top = min(96, self.trick.cy - min(self.trick.h / 2, CARD_H * self._zoom) - 44)
        return Box(self.stage.x - 60, top, self.stage.w + 120, self.stage.h - top)

    @cached_property
    def middle(self) -> Point:
        return self.stage.cx, self.trick.cy

    @property
    def status(self) -> Box:
        return Box(self.stage.x + 8, 4, 400, 80)

    @property
    def meter(self) -> Box:
        return Box(self.stage.right - 454, 4, 400, 80)

    @property
    def menu(self) -> Box:
        return Box(self.stage.right - 49, 2, 42, 42)

    @property
    def rule_book(self) -> Box:
        return Box.around((self.menu.cx, self.menu.bottom + 21), 38, 38)

    @property
    def score_sheet(self) -> Box:
        return Box(self.status.x, 89, 190, 35)

    @property
    def say(self) -> Box:
        return Box(self.score_sheet.right + 8, 87, 39, 39)

    @property
    def point_cards(self) -> Box:
        return Box(self.stage.right - 8 - _SEAT_W, 89, _SEAT_W, 35)

    @property
    def deal_stepper(self) -> Box:
        """At a replay, which has no score sheet."""
        return self.score_sheet._replace(w=_SEAT_W)

    @property
    def fits_counter(self) -> bool:
        """Otherwise the card count opens as a sheet."""
        return self.seats == 4 and not self.open_hands

    @property
    def counter(self) -> Box:
        width, height = (474, 160) if self.large else (380, 134)
        return Box(self.stage.right - 8 - width, self.buttons.y - 6 - height, width, height)

    @property
    def warning(self) -> Box:
        if self.public:
            return Box(self.stage.x + 132, self.seat(NEAR).y, 360, _SEAT_H)
        if self.is_crowded:
            return Box(self.trick.x, self.trick.bottom - 72, 240, 72)
        return Box(self.stage.x + 8, self.seat(NEAR).y - 128, _SEAT_W + 20, 84)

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
        return self.button(0, 254)

    @property
    def track(self) -> Box:
        left = self.transport.right + 8
        return Box(left, self.buttons.y + 3, self.replay_tools[-1].x - 8 - left, _BUTTON_HEIGHT - 6)

    @property
    def replay_tools(self) -> list[Box]:
        """Counted from the right."""
        return Box(self.stage.right - 8 - 560, self.buttons.y - 4, 560, 50).split(5, 4)[::-1]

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

    def button(self, offset: float, width: float) -> Box:
        """`offset` is from the near seat, in the narrowest window."""
        return Box(self.stage.cx - 364 + offset, self.buttons.y, width, _BUTTON_HEIGHT)

    @property
    def last_trick(self) -> Box:
        return Box(self.stage.x + 8 if self.public else self._between_seats.x, self.buttons.y - 4, 116, 50)

    @property
    def clear(self) -> Box:
        return self.button(124, 100)

    @property
    def hint(self) -> Box:
        return self.button(232, 104)

    @property
    def confirm(self) -> Box:
        return self.button(344, 140)

    @property
    def finish(self) -> Box:
        """Clear of Play, so that a late click on it finishes nothing."""
        return self.button(124, 212)

    @property
    def decline(self) -> Box:
        return self.button(418, 144)

    @property
    def clock(self) -> Point:
        """Where Undo would be, which a table with a clock never has."""
        return self.tool(2).centre

    def tool(self, index: int) -> Box:
        """The small buttons, counted from the right."""
        left = self.stage.right - 4 - sum(width + 4 for width in _TOOL_WIDTHS[: index + 1])
        return Box(left, self.buttons.y - 4, _TOOL_WIDTHS[index], 50)

    def _is_far(self, place: int) -> bool:
        return 2 * place == self.seats

    def faces_left(self, place: int) -> bool:
        """Whether the seat's words are to the left of its portrait."""
        return 0 < 2 * place <= self.seats

    def seat(self, place: int) -> Box:
        """A portrait, with its name and badges beside it."""
        left = self.stage.x + 8
        if place == NEAR:
            return Box(
                self.stage.cx - _SEAT_W / 2 if self.public else left,
                self.buttons.bottom - _SEAT_H,
                _SEAT_W,
                _SEAT_H,
            )
        if self._is_far(place):
            return Box(self.stage.cx + _AVATAR / 2 + 3 - _SEAT_W, 4, _SEAT_W, _SEAT_H)
        a_side, up = (self.seats - 1) // 2, min(place, self.seats - place)
        bottom = self.seat(NEAR).y - 4
        if a_side == 1:
            spare = self.buttons.y - 421
            top = (
                self.trick.cy - _SEAT_H / 2
                if self.public
                else _SEATS_TOP + spare / 2 * (not self.small_hand) + 16 * self.small_hand
            )
        else:
            top = _SEATS_TOP + (bottom - _SEATS_TOP) / a_side * (a_side - up + 0.5) - _SEAT_H / 2
        return Box(self.stage.right - 8 - _SEAT_W if self.faces_left(place) else left, top, _SEAT_W, _SEAT_H)

    def avatar(self, place: int) -> Box:
        seat = self.seat(place)
        x = seat.right - 3 - _AVATAR if self.faces_left(place) else seat.x + 3
        return Box(x, seat.cy - _AVATAR / 2, _AVATAR, _AVATAR)

    def seat_lines(self, place: int) -> list[Box]:
        """The name's line, and two for badges."""
        words = self.seat(place).column(6 if self.faces_left(place) else _AVATAR + 8, _SEAT_W - _AVATAR - 14)
        return [words.row(2 + 25.5 * line, 25) for line in range(3)]

    @property
    def is_crowded(self) -> bool:
        """A remark then takes the place of its speaker's badges, and so covers nothing."""
        return self.seats > 4 or self.open_hands

    def bubble(self, place: int) -> Box:
        """The most room that a seat's remark may take."""
        seat = self.seat(place)
        if self.is_crowded:
            return self.seat_lines(place)[1]._replace(h=52)
        if self._is_far(place):
            return Box(seat.right + 8, 14, min(200, self.meter.x - seat.right - 12), 60)
        if self.public and place == NEAR:
            return Box(seat.x - 228, seat.y + 12, 220, 56)
        return seat.row(-42 if place == NEAR else seat.h + 5, 36)

    def plays(self, count: int) -> Plays:
        """For each place, where a play of so many cards lies."""
        return trick_places(self.seats, count, self.trick, self.stage.cx, self._zoom, large=self.large)

    def label(self, place: int, count: int) -> tuple[Point, Align]:
        """Where a play's label goes: beside it at four seats, and along its foot at more."""
        play = bounds(self.plays(count)[place])
        half = LABEL_HEIGHT / 2
        if self.seats > 4:
            foot = self.trick.cy + (
                min(self.trick.h / 2, CARD_H * self._zoom) if play.cy > self.trick.cy else 0
            )
            return (play.cx, foot - half), "centre"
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
        """At more than four seats a play's place does not say whose it is, so its top card has a portrait."""
        card = self.plays(count)[place][-1]
        return (
            Box(card.x + card.w * 0.54, card.y + 3, card.w * 0.42, card.w * 0.42) if self.seats > 4 else None
        )

    def banner(self, place: int) -> Point:
        """Toward the seat, in a corner that the trick leaves empty."""
        if self.seats > 4:
            seat, inward = self.seat(place), -1 if self.faces_left(place) else 1
            if self._is_far(place):
                return seat.right + 90, seat.cy
            return seat.cx + inward * (_SEAT_W / 2 + 110), min(seat.cy, self.trick.bottom - 30)
        x = self.trick.x + 100 if place == 3 else self.trick.right - 100
        return x, self.trick.y + 30 if self._is_far(place) else self.trick.bottom - 30

    def open_hand(self, place: int) -> Box:
        """At more than four seats, only the seat itself, which opens the hands as a sheet."""
        seat = self.seat(place)
        if not self.shows_hands:
            return seat
        if self._is_far(place):
            return self._between_seats.row(_TOP_BAR + 1, 63)
        return seat.row(seat.h + 3, min(160, self.seat(NEAR).y - seat.bottom - 6))
