"""Whether cards of one suit can supply several shapes at once.

A holding is one integer with four bits for each face of the suit, so taking a tractor out is one
subtraction. Tractors are placed by search; the loose sets that remain are settled by counting.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from engine.cards import Card
from engine.shengji.order import Order
from engine.shengji.shapes import Shape

ANY = 4
# Trumps with constant twos: eleven plain faces, four twos, four level cards and two jokers.
_LANES = 21
_ONES = int("1" * _LANES, 16)
# The top bit of each lane is borrowed when a subtraction takes more copies than there are.
_GUARDS = _ONES * 8


class Need(NamedTuple):
    """A shape to supply from cards that the hand held at most `cap` times."""

    width: int
    length: int = 1
    cap: int = ANY

    @property
    def shape(self) -> Shape:
        return Shape(self.width, self.length)


class Stock(NamedTuple):
    """How many faces have 2, 3 or 4 copies left, by how many copies the hand held."""

    two_of_two: int
    two_of_three: int
    three_of_three: int
    two_of_four: int
    three_of_four: int
    four_of_four: int


class Demand(NamedTuple):
    """Loose sets to supply, counted by width and cap."""

    quads: int
    triples: int
    triples_cap3: int
    pairs: int
    pairs_cap3: int
    pairs_cap2: int


# The set that each field of a Demand counts.
LOOSE_SETS = (Need(4), Need(3), Need(3, cap=3), Need(2), Need(2, cap=3), Need(2, cap=2))


def demand_of(needs: Sequence[Need]) -> Demand:
    return Demand._make(map(needs.count, LOOSE_SETS))


def meets(stock: Stock, demand: Demand) -> bool:
    """Place the most constrained sets first, each from the cards that are least use to the others."""
    twos = stock.two_of_two - demand.pairs_cap2
    threes = stock.three_of_three - demand.triples_cap3
    if twos < 0:
        return False
    twos += stock.two_of_three - demand.pairs_cap3
    threes += min(twos, 0)
    if threes < 0:
        return False
    threes += stock.three_of_four - demand.triples
    fours = stock.four_of_four - demand.quads + min(threes, 0)
    return fours >= 0 and max(twos, 0) + stock.two_of_four + max(threes, 0) + 2 * fours >= demand.pairs


@cache
def _lanes(order: Order, suit: str) -> dict[Card, int]:
    return {face: 1 << 4 * lane for lane, face in enumerate(order.faces[suit])}


@cache
def _runs(order: Order, suit: str, length: int) -> tuple[tuple[int, int], ...]:
    """Every run of faces on consecutive steps, highest first, as (lowest step, one copy of each)."""
    by_step: dict[int, list[int]] = {}
    for face, lane in _lanes(order, suit).items():
        by_step.setdefault(order.step[face], []).append(lane)
    return tuple(
        (low, sum(lanes))
        for low in range(max(by_step) - length + 1, min(by_step) - 1, -1)
        for lanes in product(*(by_step[step] for step in range(low, low + length)))
    )


def _at_least(packed: int, copies: int) -> int:
    """A one in each lane that has so many copies."""
    return ((packed | _GUARDS) - copies * _ONES) >> 3 & _ONES


def lane_counts(packed: int) -> list[int]:
    return [packed >> 4 * lane & 7 for lane in range(_LANES)]


class Holding:
    """The cards of one suit in a hand, against whose counts caps are measured."""

    def __init__(self, cards: Iterable[Card], order: Order, suit: str) -> None:
        self._order, self._suit = order, suit
        self._lanes = _lanes(order, suit)
        self.whole = self.pack(cards)
        self._found: dict[Need, list[int]] = {}
        self._held4 = _at_least(self.whole, 4)
        self._held3 = _at_least(self.whole, 3) ^ self._held4

    def pack(self, cards: Iterable[Card]) -> int:
        return sum(map(self._lanes.__getitem__, cards))

    def placements(self, need: Need, packed: int) -> Iterator[tuple[int, int]]:
        """Each way to take the shape out of `packed`, highest first, as (step, what is left)."""
        usable = _at_least(packed, need.width) & ~_at_least(self.whole, need.cap + 1)
        for step, run in _runs(self._order, self._suit, need.length):
            if run & usable == run:
                yield step, packed - run * need.width

    def _takes(self, need: Need) -> list[int]:
        if need not in self._found:
            self._found[need] = [self.whole - rest for _, rest in self.placements(need, self.whole)]
        return self._found[need]

    def after_tractors(self, needs: Iterable[Need], packed: int) -> Iterator[int]:
        """What may be left when all the tractors among the needs are taken out, found as it is asked for."""
        tractors = [need for need in needs if need.length > 1]
        takes = list(map(self._takes, tractors))
        seen: set[tuple[int, int]] = set()

        def place(index: int, first: int, left: int) -> Iterator[int]:
            if index == len(tractors):
                yield left
                return
            options, guarded = takes[index], left | _GUARDS
            # Equal tractors are placed in order, so that no arrangement is tried twice.
            repeats = tractors[index + 1 : index + 2] == tractors[index : index + 1]
            for at in range(first, len(options)):
                rest = left - options[at]
                if (guarded - options[at]) & _GUARDS == _GUARDS and (index, rest) not in seen:
                    seen.add((index, rest))
                    yield from place(index + 1, at * repeats, rest)

        return place(0, 0, packed)

    def stock(self, packed: int) -> Stock:
        four = packed >> 2 & _ONES
        two_or_three = packed >> 1 & _ONES
        three = two_or_three & packed
        two = two_or_three ^ three
        return Stock(
            (two & ~(self._held3 | self._held4)).bit_count(),
            (two & self._held3).bit_count(),
            (three & self._held3).bit_count(),
            (two & self._held4).bit_count(),
            (three & self._held4).bit_count(),
            four.bit_count(),
        )

    def stocks(self, needs: Iterable[Need], packed: int) -> Iterator[Stock]:
        """The different stocks that the tractors among the needs may leave."""
        seen = set()
        for stock in map(self.stock, self.after_tractors(needs, packed)):
            if stock not in seen:
                seen.add(stock)
                yield stock

    def may_supply(self, needs: Sequence[Need], packed: int) -> bool:
        """With tractors counted as loose sets, which rules most failures out without a search."""
        as_sets = [Need(width, 1, cap) for width, length, cap in needs for _ in range(length)]
        return meets(self.stock(packed), demand_of(as_sets))

    def supplies(self, needs: Sequence[Need], packed: int) -> bool:
        """Whether `packed` holds all the needs at once. Singles are left to the caller's card count."""
        demand = demand_of(needs)
        return self.may_supply(needs, packed) and any(meets(it, demand) for it in self.stocks(needs, packed))
