"""The table's status, meter and seats. Each is laid out afresh only when what it shows changes."""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import NamedTuple

from msgspec import structs

from engine.shengji.view import SeatView
from game.looks import Mood
from game.rooms.client import TableClient
from game.shengji.captions.sides import colour_of
from game.ui.kit.canvas import Canvas
from game.ui.kit.regions import Regions
from game.ui.shengji.call_board import draw_call_board
from game.ui.shengji.layout import Layout
from game.ui.shengji.open_hands import draw_open_hand
from game.ui.shengji.seats import badges_of, draw_seat
from game.ui.shengji.status import draw_meter, draw_status


class Panels(NamedTuple):
    """`hidden` are the parts that a lesson has yet to teach."""

    canvas: Canvas
    regions: Regions
    layout: Layout
    client: TableClient[SeatView]
    hidden: tuple[str, ...]

    def draw_status(self, trick: int, points: int) -> None:
        canvas, regions, layout, client, hidden = self
        # None shows a hand, and so none is drawn afresh for each card dealt.
        public = structs.replace(client.view, hand=(), hand_sizes=())
        shown = public, client.view.may_join, client.state, client.bottom, client.shown
        if "status" not in hidden:
            paint = partial(draw_status, canvas, layout.status, client, trick, hidden)
            regions.draw(canvas, "status", layout.status, (shown, trick, hidden), paint)
        if "sides" not in hidden:
            paint = partial(draw_meter, canvas, layout.meter, client, points)
            regions.draw(canvas, "meter", layout.meter, (shown, points), paint)
        if client.view.calls:
            paint = partial(draw_call_board, canvas, layout.point_cards, client.view, client.state.players)
            regions.draw(canvas, "calls", layout.point_cards, shown, paint)

    def draw_seats(
        self,
        place_of: Callable[[int], int],
        moods: Mapping[int, Mood],
        speaking: Collection[int],
        stoppable: Collection[int],
    ) -> None:
        canvas, regions, layout, client, hidden = self
        for seat in range(layout.seats):
            badges = badges_of(canvas, client, seat, dealer="sides" not in hidden, voids=layout.counting)
            badges = [] if layout.is_crowded and seat in speaking else badges
            place, mood, has_button = place_of(seat), moods.get(seat), seat in stoppable
            paint = partial(
                draw_seat, canvas, layout, client, seat, place, mood, badges, has_button=has_button
            )
            is_awaited, side = client.state.waiting_for == (seat,), colour_of(client.view, seat)
            content = client.state.players, is_awaited, mood, badges, has_button, side
            regions.draw(canvas, f"seat{seat}", layout.seat(place), content, paint)
        for seat, open_view in client.open_views().items():
            if seat != client.shown and layout.seats == 4:
                draw_open_hand(canvas, open_view, layout.open_hand(place_of(seat)))
