"""What cards can be read as, and which play beats which."""

from collections import Counter
from collections.abc import Iterator
from enum import StrEnum, auto
from functools import cache
from typing import NamedTuple

from engine.cards import BIG_JOKER, JOKERS, LITTLE_JOKER, RANKS, Cards
from engine.guandan.order import Order, rank_of

LONGEST_BOMB = 10


class Kind(StrEnum):
    SINGLE = auto()
    PAIR = auto()
    TRIPLE = auto()
    FULL_HOUSE = auto()
    STRAIGHT = auto()
    TUBE = auto()
    PLATE = auto()
    BOMB = auto()
    STRAIGHT_FLUSH = auto()
    JOKERS = auto()


BOMB_KINDS = (Kind.BOMB, Kind.STRAIGHT_FLUSH, Kind.JOKERS)
SETS = {1: Kind.SINGLE, 2: Kind.PAIR, 3: Kind.TRIPLE} | dict.fromkeys(range(4, LONGEST_BOMB + 1), Kind.BOMB)
# Each run's number of ranks, and of cards in each.
RUNS = {Kind.STRAIGHT: (5, 1), Kind.TUBE: (3, 2), Kind.PLATE: (2, 3), Kind.STRAIGHT_FLUSH: (5, 1)}
_RUN_RANKS = ("A", *RANKS)


class Combination(NamedTuple):
    """Cards with one of their readings."""

    cards: Cards
    kind: Kind
    rank: str

    @property
    def is_bomb(self) -> bool:
        return self.kind in BOMB_KINDS


class Pattern(NamedTuple):
    """A reading, with the rank that each of its cards has or stands for."""

    kind: Kind
    rank: str
    ranks: tuple[str, ...]


def _patterns() -> Iterator[Pattern]:
    for size, kind in SETS.items():
        allowed = (*RANKS, *JOKERS) if size <= 2 else RANKS
        yield from (Pattern(kind, rank, (rank,) * size) for rank in allowed)
    for rank in RANKS:
        pairs = (pair for pair in (*RANKS, *JOKERS) if pair != rank)
        yield from (Pattern(Kind.FULL_HOUSE, rank, (rank,) * 3 + (pair,) * 2) for pair in pairs)
    for kind, (length, width) in RUNS.items():
        for top in range(length, len(_RUN_RANKS) + 1):
            ranks = tuple(rank for rank in _RUN_RANKS[top - length : top] for _copy in range(width))
            yield Pattern(kind, ranks[-1], ranks)
    yield Pattern(Kind.JOKERS, BIG_JOKER, (LITTLE_JOKER,) * 2 + (BIG_JOKER,) * 2)


PATTERNS = tuple(_patterns())


@cache
def _fitting(ranks: tuple[str, ...], wilds: int) -> tuple[tuple[Kind, str], ...]:
    """The readings of some natural cards and some wild ones, whatever their suits."""
    held, found = Counter(ranks), []
    for pattern in (it for it in PATTERNS if len(it.ranks) == len(ranks) + wilds):
        lacking = Counter(pattern.ranks) - held
        if lacking.total() == wilds and not lacking.keys() & JOKERS:
            found.append((pattern.kind, pattern.rank))
    return tuple(dict.fromkeys(found))


def readings(cards: Cards, order: Order) -> list[Combination]:
    """Strongest first. There are none if the cards are no play."""
    natural = [card for card in cards if card != order.wild]
    if not cards or len(cards) > LONGEST_BOMB:
        return []
    if not natural:
        return [Combination(cards, SETS[len(cards)], order.level)]
    wilds, is_flush = len(cards) - len(natural), len({card[1] for card in natural}) == 1
    barred = Kind.STRAIGHT_FLUSH if not is_flush else None if wilds else Kind.STRAIGHT
    fitting = _fitting(tuple(sorted(map(rank_of, natural))), wilds)
    found = (Combination(cards, kind, rank) for kind, rank in fitting if kind is not barred)
    return sorted(found, key=lambda it: power(it, order), reverse=True)


@cache
def power_of(kind: Kind, rank: str, size: int, order: Order) -> tuple[float, int]:
    """Its sort of bomb, or 0 for a plain play, and then its height among its own kind."""
    sort = {Kind.BOMB: size, Kind.STRAIGHT_FLUSH: 5.5, Kind.JOKERS: LONGEST_BOMB + 1}.get(kind, 0)
    return sort, RANKS.index(rank) if kind in RUNS else order.strength[rank]


def power(play: Combination, order: Order) -> tuple[float, int]:
    return power_of(play.kind, play.rank, len(play.cards), order)


def beats(play: Combination, other: Combination, order: Order) -> bool:
    return (play.is_bomb or play.kind is other.kind) and power(play, order) > power(other, order)


def whole_hand(hand: Cards, order: Order, against: Combination | None) -> Combination | None:
    """Its strongest reading, if that can be played."""
    return next((it for it in readings(hand, order) if not against or beats(it, against, order)), None)


def in_order(play: Combination, order: Order) -> Cards:
    """As they are laid on the table: runs from low to high, and each wild card where it stands in."""
    natural = [card for card in order.arranged(play.cards) if card != order.wild]
    held = Counter(map(rank_of, natural))
    fitting = (it for it in PATTERNS if it[:2] == play[1:] and len(it.ranks) == len(play.cards))
    laid = []
    for rank in next(it for it in fitting if held <= Counter(it.ranks)).ranks:
        laid.append(card := next((it for it in natural if rank_of(it) == rank), order.wild))
        if card != order.wild:
            natural.remove(card)
    return tuple(laid)
