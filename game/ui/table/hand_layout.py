"""Where the cards of a hand lie: one row or two, suits apart, identical cards closer."""

from collections import Counter, deque
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from engine.cards import Card, CardOrder, Cards
from game.ui.kit.box import Box
from game.ui.table.cards import CARD_H, CARD_W

# Measures are for a card of ordinary size.
_NARROWEST_STRIP = 28
ONE_ROW_CARDS, _MOST_HANDS = 22, 8
# Steps to the next card: the same card, the same suit, another suit.
_STEPS = (30, 40, CARD_W + 12)
_LARGE_ZOOM = 1.19
# Where a full hand is no more than this, it has one row of larger cards, even with the kitty in it.
SMALL_HAND = 25
_SMALL_HAND_ZOOM, _SMALL_HAND_LARGE_ZOOM = 1.35, 1.4


def hand_zoom(*, large: bool, small_hand: bool) -> float:
    """The size of the hand's cards where they have room, and so of the cards played."""
    if small_hand:
        return _SMALL_HAND_LARGE_ZOOM if large else _SMALL_HAND_ZOOM
    return _LARGE_ZOOM if large else 1


def _steps(cards: Sequence[Card], order: CardOrder) -> list[int]:
    return [
        _STEPS[0 if a == b else 1 if order.group_of(a) == order.group_of(b) else 2]
        for a, b in pairwise(cards)
    ]


def _row(cards: Sequence[Card], order: CardOrder, area: Box, y: float, zoom: float) -> list[Box]:
    steps = _steps(cards, order)
    slack = sum(steps) - _NARROWEST_STRIP * len(steps)
    squeeze = min(1.0, (area.w / zoom - CARD_W - _NARROWEST_STRIP * len(steps)) / slack) if slack else 1.0
    spaced = [zoom * (_NARROWEST_STRIP + (step - _NARROWEST_STRIP) * squeeze) for step in steps]
    left = area.cx - (sum(spaced) + CARD_W * zoom) / 2
    return [Box(left + sum(spaced[:at]), y, CARD_W * zoom, CARD_H * zoom) for at in range(len(cards))]


def upper_row(cards: Cards, order: CardOrder, area: Box, *, large: bool) -> Cards:
    return cards[: _row_break(cards, order, area.w / hand_zoom(large=large, small_hand=False))]


def _row_break(cards: Sequence[Card], order: CardOrder, width: float) -> int:
    """How many cards go in the upper row: the evenest split between suits, if the rows then fit."""
    if len(cards) <= ONE_ROW_CARDS:
        return 0
    most = (width - CARD_W) // _STEPS[0]
    breaks = [at for at in range(1, len(cards)) if order.group_of(cards[at - 1]) != order.group_of(cards[at])]
    fitting = [at for at in breaks if max(at, len(cards) - at) <= most]
    return min(fitting, key=lambda at: abs(len(cards) - 2 * at), default=len(cards) // 2)


@lru_cache(maxsize=4)
def hand_places(
    cards: Cards,
    order: CardOrder,
    area: Box,
    *,
    large: bool = False,
    dealt: int = 0,
    upper: int | None = None,
) -> list[Box]:
    """A place for each of the sorted cards. Later cards lie over earlier ones.

    `upper` is how many go in the upper of two rows. By default they are split afresh, if there are many.
    """
    if 0 < dealt <= SMALL_HAND:
        fitting = area.w / (CARD_W + _NARROWEST_STRIP * (max(len(cards), dealt) - 1))
        zoom = min(fitting, hand_zoom(large=large, small_hand=True))
        return _row(cards, order, area, area.cy - CARD_H * zoom / 2, zoom)
    zoom = hand_zoom(large=large, small_hand=False)
    has_two_rows = upper is not None or len(cards) > ONE_ROW_CARDS
    upper = _row_break(cards, order, area.w / zoom) if upper is None else upper
    lower_y = area.bottom - CARD_H * zoom if has_two_rows else area.cy - CARD_H * zoom / 2
    return _row(cards[:upper], order, area, area.y, zoom) + _row(cards[upper:], order, area, lower_y, zoom)


class RowMemory:
    """How each hand was split between the rows, so that no suit changes rows as cards are played."""

    def __init__(self) -> None:
        self._splits: deque[tuple[object, Counter[Card], Counter[Card]]] = deque(maxlen=_MOST_HANDS)

    def forget(self) -> None:
        self._splits.clear()

    def upper(self, cards: Cards, order: CardOrder, area: Box, *, large: bool) -> int | None:
        """How many of the cards lie in the upper row. None for a hand that has always had one row."""
        held, looks = Counter(cards), (order, area, large)
        row = next((row for seen, whole, row in self._splits if seen == looks and held <= whole), None)
        if row is None and (fresh := upper_row(cards, order, area, large=large)):
            self._splits.appendleft((looks, held, row := Counter(fresh)))
        return None if row is None else (held & row).total()
