"""Where the cards of a hand lie: one row or two, suits apart, identical cards closer."""

from collections.abc import Sequence
from itertools import pairwise

from engine.cards import Card
from engine.shengji.order import Order
from game.ui.box import Box
from game.ui.cards import CARD_H, CARD_W

NARROWEST_STRIP = 28
_ONE_ROW_CARDS = 22
# Steps to the next card: the same card, the same suit, another suit.
_STEPS = (30, 40, CARD_W + 12)


def _steps(cards: Sequence[Card], order: Order) -> list[int]:
    return [_STEPS[0 if a == b else 1 if order.suit[a] == order.suit[b] else 2] for a, b in pairwise(cards)]


def _row(cards: Sequence[Card], order: Order, area: Box, y: float) -> list[Box]:
    steps = _steps(cards, order)
    slack = sum(steps) - NARROWEST_STRIP * len(steps)
    squeeze = min(1.0, (area.w - CARD_W - NARROWEST_STRIP * len(steps)) / slack) if slack else 1.0
    spaced = [NARROWEST_STRIP + (step - NARROWEST_STRIP) * squeeze for step in steps]
    left = area.cx - (sum(spaced) + CARD_W) / 2
    return [Box(left + sum(spaced[:at]), y, CARD_W, CARD_H) for at in range(len(cards))]


def _row_break(cards: Sequence[Card], order: Order, area: Box) -> int:
    """How many cards go in the upper row: the evenest split between suits, if the rows then fit."""
    if len(cards) <= _ONE_ROW_CARDS:
        return 0
    most = (area.w - CARD_W) // _STEPS[0]
    breaks = [at for at in range(1, len(cards)) if order.suit[cards[at - 1]] != order.suit[cards[at]]]
    fitting = [at for at in breaks if max(at, len(cards) - at) <= most]
    return min(fitting, key=lambda at: abs(len(cards) - 2 * at), default=len(cards) // 2)


def hand_places(cards: Sequence[Card], order: Order, area: Box) -> list[Box]:
    """A place for each of the arranged cards. Later cards lie over earlier ones."""
    upper = _row_break(cards, order, area)
    lower_y = area.bottom - CARD_H if upper else area.cy - CARD_H / 2
    return _row(cards[:upper], order, area, area.y) + _row(cards[upper:], order, area, lower_y)
