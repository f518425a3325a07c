"""Tribute (进贡) and its return (还贡)."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.cards import BIG_JOKER, RANKS, Cards
from engine.guandan.order import Order, rank_of
from engine.guandan.rules import COPIES, Rules, seats_after

_UP_TO_TEN = RANKS[: RANKS.index("T") + 1]


class Exchange(NamedTuple):
    """`gives` has each giver and receiver, the first player's first. `resisted` has each joker's seat."""

    gives: tuple[tuple[int, int], ...]
    resisted: tuple[int, ...]
    leader: int


def givers(last_order: Sequence[int]) -> tuple[int, ...]:
    """The last player, or both losers, beginning with the one who plays after the first player."""
    losers = tuple(seat for seat in seats_after(last_order[0]) if seat not in last_order)
    return losers or (last_order[-1],)


def givable(hand: Cards, order: Order) -> Cards:
    """One of each card that may be given."""
    cards = order.arranged(set(hand) - {order.wild})
    return tuple(card for card in cards if rank_of(card) == rank_of(cards[0]))


def returnable(hand: Cards, order: Order, rules: Rules) -> Cards:
    """One of each card that may be returned."""
    cards = order.arranged(set(hand))
    if rules.return_card == "any":
        return cards
    low = tuple(card for card in cards if rank_of(card) in _UP_TO_TEN and card[0] != order.level)
    return low or tuple(card for card in cards if rank_of(card) == rank_of(cards[-1]))


def exchange(hands: Sequence[Cards], last_order: Sequence[int], order: Order, rules: Rules) -> Exchange:
    seats = givers(last_order) if rules.tribute else ()
    shown = tuple(seat for seat in sorted(seats) for _joker in range(hands[seat].count(BIG_JOKER)))
    if not seats or len(shown) == COPIES:
        return Exchange((), shown, last_order[0])
    ranked = sorted(seats, key=lambda seat: -order.strength_of(givable(hands[seat], order)[0]))
    return Exchange(tuple(zip(ranked, last_order, strict=False)), (), ranked[0])
