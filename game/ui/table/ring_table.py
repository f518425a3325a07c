"""A table with the seats in a ring, plays in the middle and a hand below."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.looks import MOODS, Mood
from game.players import cast
from game.rooms.messages import SITTING_OUT, Update
from game.table.hand_controller import HandController
from game.table.page_screen import Badge
from game.ui.kit.box import Box, Point
from game.ui.kit.canvas import BASE_SIZE, Canvas
from game.ui.kit.portraits import figure_picture
from game.ui.kit.regions import Regions
from game.ui.table.hand import Hand
from game.ui.table.hand_layout import ONE_ROW_CARDS, SMALL_HAND
from game.ui.table.moods import Moods
from game.ui.table.open_hands import draw_open_hand
from game.ui.table.ring_layout import RingLayout
from game.ui.table.rival_remarks import RivalRemarks
from game.ui.table.seats import SeatPlate, draw_seat
from game.ui.table.widget import TableWidget


class RingTable(TableWidget):
    """Each game extends it. Its views have a `hand` and an `order`."""

    controller: HandController
    layout: RingLayout
    layout_type, hand_type = RingLayout, Hand

    def set_up(self) -> None:
        self.hand, self.regions = self.hand_type(self.controller.hand), Regions()
        self.moods = Moods()
        self._rival = RivalRemarks(self.client, self.remarks, self.moods)
        # In a minimized window, cards move before any frame has fitted the layout.
        self.layout = self.layout_type(Box(0, 0, *BASE_SIZE), seats=len(self.client.state.players))

    def follow(self, updates: Sequence[Update], seconds: float) -> bool:
        self.moods.now = self.controller.now
        self._rival.follow()
        return super().follow(updates, seconds)

    @property
    def has_room_for_teacher(self) -> bool:
        return self.controller.staging.scripted and len(self.controller.hand.slots) <= ONE_ROW_CARDS

    def place_of(self, seat: int) -> int:
        """People who take turns at the screen keep their places, as they would at a real table."""
        client = self.client
        bottom = client.state.people[0] if client.takes_turns and client.is_private else client.bottom
        return (seat - bottom) % self.layout.seats

    def anchor(self, name: str) -> Box | None:
        """The part of the table that a lesson points at by this name."""
        return self.layout.anchor(name, 1)

    def fit(
        self, canvas: Canvas, hand_size: int, *, counting: bool = False, tall_trick: bool = False
    ) -> None:
        state, public = self.client.state, self.client.state.here == SITTING_OUT
        small_hand = hand_size <= SMALL_HAND and not (self.has_room_for_teacher or public)
        layout = self.layout_type(
            canvas.box,
            state.open_hands,
            canvas.settings.large,
            len(state.players),
            small_hand,
            public=public,
            tall_trick=tall_trick and not public,
        )
        if layout != replace(self.layout, counting=False):
            self.use_layout(layout)
            canvas.preloads += (
                partial(figure_picture, canvas, character, layout.figure(self.place_of(seat)).w, mood)
                for mood in MOODS
                for seat, character in enumerate(cast(state.players))
            )
        self.layout = replace(layout, counting=counting and layout.fits_counter)

    def speaker_at(self, place: int) -> Point:
        return self.layout.figure(place).centre

    def draw_seat(
        self, canvas: Canvas, seat: int, side: int | None, mood: Mood | None, badges: list[Badge]
    ) -> None:
        """It is laid out afresh only when what it shows changes."""
        state, layout, place = self.client.state, self.layout, self.place_of(seat)
        plate = SeatPlate(side, mood, badges, seat in self.controller.stoppable, seat in self.remarks.showing)
        content = state.players, state.waiting_for == (seat,), plate
        paint = partial(draw_seat, canvas, layout, state, seat, place, plate)
        self.regions.draw(canvas, f"seat{seat}", layout.seat(place), content, paint)

    def draw(self, canvas: Canvas) -> None:
        """Everything but what passes over the buttons."""
        raise NotImplementedError

    def draw_overhead(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def draw_open_hands(self, canvas: Canvas) -> None:
        for seat, view in self.client.open_views().items():
            if seat != self.client.shown and self.layout.shows_hands:
                draw_open_hand(canvas, view, self.layout.open_hand(self.place_of(seat)))
