"""The pictures that a deal will soon want, so that they can be rasterised between frames."""

from collections.abc import Callable, Iterator
from functools import partial

from engine.shengji.view import SeatView
from game.looks import MOODS
from game.players import Players, cast
from game.shengji.captions.sides import colour_of
from game.ui.kit.canvas import Canvas
from game.ui.kit.portraits import portrait
from game.ui.shengji.layout import Layout
from game.ui.table.cards import card_sprite


def preloads(
    canvas: Canvas, layout: Layout, view: SeatView, players: Players, place_of: Callable[[int], int]
) -> Iterator[Callable[[], object]]:
    for mood in MOODS:
        for seat, character in enumerate(cast(players)):
            width = layout.avatar(place_of(seat)).w
            yield partial(portrait, canvas, character, colour_of(view, seat), width, mood)
    width = layout.plays(1)[0][0].w
    for card in dict.fromkeys(view.rules.deck):
        yield partial(card_sprite, canvas, card, width, view.order, played=True)
