"""Every play that a hand can make."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations

from engine.cards import JOKERS, RANKS, SUITS, Card, Cards
from engine.guandan.order import Order, rank_of
from engine.guandan.plays import (
    BOMB_KINDS,
    LONGEST_BOMB,
    PATTERNS,
    Combination,
    Kind,
    Pattern,
    power,
    power_of,
)

# How many natural cards of each rank a play takes.
_Need = tuple[tuple[str, int], ...]
_SHIFTS = {rank: at * LONGEST_BOMB for at, rank in enumerate((*RANKS, *JOKERS))}


def _bits(counts: Iterable[tuple[str, int]]) -> int:
    """A bit for each card of each rank, so that one test says whether a hand has enough."""
    return sum(((1 << count) - 1) << _SHIFTS[rank] for rank, count in counts)


@cache
def _needs(pattern: Pattern, wilds: int) -> tuple[tuple[int, _Need], ...]:
    """For each way to put so many wild cards into the pattern, with its bits."""
    ways = dict.fromkeys(combinations([it for it in pattern.ranks if it not in JOKERS], wilds))
    counts = Counter(pattern.ranks).items()
    needs = (tuple((it, left) for it, count in counts if (left := count - way.count(it))) for way in ways)
    return tuple((_bits(need), need) for need in needs)


def _choices(kind: Kind, need: _Need, held: dict[str, list[Card]], *, has_wild: bool) -> Iterator[Cards]:
    """The natural cards for it. Only a straight flush has more than one choice, by suit."""
    if kind is Kind.STRAIGHT_FLUSH:
        suits = (suit for suit in SUITS if all(rank + suit in held[rank] for rank, _count in need))
        yield from (tuple(rank + suit for rank, _count in need) for suit in suits)
        return
    cards = tuple(card for rank, count in need for card in held[rank][:count])
    if kind is not Kind.STRAIGHT or has_wild or len({card[1] for card in cards}) > 1:
        yield cards
    elif other := next((it for card in cards for it in held[card[0]] if it != card), None):
        yield tuple(other if card[0] == other[0] else card for card in cards)


@cache
def _beating(kind: Kind, rank: str, size: int, order: Order) -> tuple[Pattern, ...]:
    able = (it for it in PATTERNS if it.kind is kind or it.kind in BOMB_KINDS)
    least = power_of(kind, rank, size, order)
    return tuple(it for it in able if power_of(it.kind, it.rank, len(it.ranks), order) > least)


def _plays(hand: Cards, order: Order, patterns: Iterable[Pattern]) -> Iterator[Combination]:
    held: dict[str, list[Card]] = defaultdict(list)
    for card in (card for card in hand if card != order.wild):
        held[rank_of(card)].append(card)
    wild_counts = range(hand.count(order.wild) + 1)
    lacking = ~_bits((rank, len(cards)) for rank, cards in held.items())
    for pattern in patterns:
        for wilds in wild_counts:
            for bits, need in _needs(pattern, wilds):
                # Wild cards on their own are level cards.
                if not bits & lacking and (need or pattern.rank == order.level):
                    for cards in _choices(pattern.kind, need, held, has_wild=wilds > 0):
                        yield Combination(cards + (order.wild,) * wilds, pattern.kind, pattern.rank)


def list_plays(hand: Cards, order: Order, against: Combination | None = None) -> list[Combination]:
    """Weakest first. With `against`, only those that beat it.

    Plays that differ only in suits are listed once, with the cards that come first in the hand.
    """
    patterns = _beating(against.kind, against.rank, len(against.cards), order) if against else PATTERNS
    found = dict.fromkeys(_plays(hand, order, patterns))
    return sorted(found, key=lambda it: (power(it, order), it.cards.count(order.wild)))


def can_beat_in_kind(hand: Cards, order: Order, play: Combination) -> bool:
    patterns = (it for it in _beating(play.kind, play.rank, len(play.cards), order) if it.kind is play.kind)
    return any(_plays(hand, order, patterns))
