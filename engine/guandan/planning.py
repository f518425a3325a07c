"""Arranging a hand as the fewest and strongest plays.

A play's cost is roughly the turns that it takes to be rid of it: 1 for a low card, and less than 0 for one
that wins the lead. Suits matter only to straight flushes, so those are chosen first, and the rest by rank.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from engine.cards import BIG_JOKER, JOKERS, LITTLE_JOKER, RANKS, SUITS, Card, Cards, missing_from, without
from engine.guandan.order import Order, rank_of
from engine.guandan.plays import PATTERNS, RUNS, SETS, Combination, Kind, power, power_of, readings

_RANKS = (*RANKS, *JOKERS)
_PLACES = {rank: at for at, rank in enumerate(_RANKS)}
_FLUSHES = [
    (it.rank, tuple(rank + suit for rank in it.ranks))
    for suit in SUITS
    for it in PATTERNS
    if it.kind is Kind.STRAIGHT_FLUSH
]
# The cost of a kind's lowest play and of its highest, and how late in the ranks the fall comes.
_COSTS = {
    Kind.SINGLE: (1.0, -0.7, 6),
    Kind.PAIR: (1.0, -0.8, 4),
    Kind.TRIPLE: (1.0, -0.9, 3),
    Kind.STRAIGHT: (1.0, -0.1, 2),
    Kind.TUBE: (0.8, -0.1, 1),
    Kind.PLATE: (0.7, -0.1, 1),
}
_BOMB_COST, _FOR_EACH_CARD, _FOR_EACH_RANK = -1.1, -0.2, -0.012
_MOST_FLUSH_CHOICES = 8
_Counts = tuple[int, ...]


class _Part(NamedTuple):
    """A play by ranks: the places in `_RANKS` of its natural cards. A pair may ride on a triple."""

    kind: Kind
    rank: str
    places: tuple[int, ...]
    wilds: int
    rides: bool = False


class Plan(NamedTuple):
    """The plays come weakest first."""

    cost: float
    plays: tuple[Combination, ...]

    @property
    def bombs(self) -> list[Combination]:
        return [it for it in self.plays if it.is_bomb]


@cache
def cost_of(kind: Kind, rank: str, size: int, order: Order) -> float:
    sort, height = power_of(kind, rank, size, order)
    if sort:
        return _BOMB_COST + _FOR_EACH_CARD * (sort - 4) + _FOR_EACH_RANK * height
    low, high, lateness = _COSTS[Kind.TRIPLE if kind is Kind.FULL_HOUSE else kind]
    share = height / (len(RANKS) - 1 if kind in RUNS else len(_RANKS) - 1)
    return float(low + (high - low) * share**lateness - 0.1 * share)


@cache
def _runs_through(place: int) -> list[tuple[Kind, str, tuple[int, ...]]]:
    plain = (it for it in PATTERNS if it.kind in RUNS and it.kind is not Kind.STRAIGHT_FLUSH)
    runs = ((it.kind, it.rank, tuple(map(_PLACES.__getitem__, it.ranks))) for it in plain)
    return [run for run in runs if place in run[2]]


def _parts(counts: _Counts, low: int, wilds: int) -> Iterator[tuple[_Part, _Counts]]:
    """Each way to use the lowest rank, with what is left. A plain run takes one wild card at most."""
    rank, rest = _RANKS[low], (*counts[:low], 0, *counts[low + 1 :])
    if rank == LITTLE_JOKER and counts[low:] == (2, 2):
        yield _Part(Kind.JOKERS, BIG_JOKER, (low, low, low + 1, low + 1), 0), (0,) * len(counts)
    for extra in range(1 if rank in JOKERS else wilds + 1):
        part = _Part(SETS[counts[low] + extra], rank, (low,) * counts[low], extra)
        yield part, rest
        if part.kind is Kind.PAIR:
            yield _Part(part.kind, rank, part.places, extra, rides=True), rest
    for kind, top, places in _runs_through(low):
        left, held, lacking = list(counts), [], 0
        for place in places:
            if left[place]:
                left[place] -= 1
                held.append(place)
            elif (lacking := lacking + 1) > min(wilds, 1):
                break
        else:
            yield _Part(kind, top, tuple(held), lacking), tuple(left)


# A larger cache saves little, and makes the garbage collector's pauses long.
@lru_cache(maxsize=5_000)
def _options(counts: _Counts, wilds: int, order: Order) -> dict[int, tuple[float, tuple[_Part, ...]]]:
    """The cheapest parts, for each number of triples less riding pairs."""
    low = next((at for at, count in enumerate(counts) if count), None)
    if low is None:
        if not wilds:
            return {0: (0.0, ())}
        return {
            0: (
                cost_of(SETS[wilds], order.level, wilds, order),
                (_Part(SETS[wilds], order.level, (), wilds),),
            )
        }
    best: dict[int, tuple[float, tuple[_Part, ...]]] = {}
    for part, left in _parts(counts, low, wilds):
        own = 0.0 if part.rides else cost_of(part.kind, part.rank, len(part.places) + part.wilds, order)
        change = (part.kind is Kind.TRIPLE) - part.rides
        for spare, (cost, parts) in _options(left, wilds - part.wilds, order).items():
            if (total := spare + change) not in best or own + cost < best[total][0]:
                best[total] = own + cost, (part, *parts)
    return best


def forget_plans() -> None:
    _options.cache_clear()


def straight_flushes(hand: Cards, order: Order) -> list[Combination]:
    """Each that the hand can make, with as few wild cards as it needs."""
    natural, wilds, found = set(hand) - {order.wild}, hand.count(order.wild), []
    for top, whole in _FLUSHES:
        if (lacking := len(whole) - len(natural.intersection(whole))) <= wilds:
            cards = tuple(card for card in whole if card in natural)
            found.append(Combination(cards + (order.wild,) * lacking, Kind.STRAIGHT_FLUSH, top))
    return found


def _flush_choices(
    hand: Cards, flushes: list[Combination]
) -> Iterator[tuple[Cards, tuple[Combination, ...]]]:
    """Each set of them that can be held at once, with the rest of the hand."""
    yield hand, ()
    for at, flush in enumerate(flushes):
        if not missing_from(hand, flush.cards):
            for rest, others in _flush_choices(without(hand, flush.cards), flushes[at:]):
                yield rest, (flush, *others)


def _costed(
    hand: Cards, order: Order
) -> Iterator[tuple[float, Cards, tuple[Combination, ...], tuple[_Part, ...]]]:
    def promise(choice: tuple[Cards, tuple[Combination, ...]]) -> float:
        """Flushes are worth trying if they leave wild cards and bombs."""
        ranks = [rank_of(card) for card in choice[0] if card != order.wild]
        counts = list(map(ranks.count, set(ranks)))
        return (
            len(choice[1])
            + 0.8 * choice[0].count(order.wild)
            + sum(it > 3 for it in counts)
            - 0.3 * counts.count(1)
        )

    plain, *flushed = _flush_choices(hand, straight_flushes(hand, order))
    for rest, flushes in (plain, *sorted(flushed, key=promise, reverse=True)[:_MOST_FLUSH_CHOICES]):
        ranks = [rank_of(card) for card in rest if card != order.wild]
        options = _options(tuple(map(ranks.count, _RANKS)), rest.count(order.wild), order)
        fixed = sum(cost_of(it.kind, it.rank, len(it.cards), order) for it in flushes)
        yield from (
            (fixed + cost, rest, flushes, parts) for spare, (cost, parts) in options.items() if spare >= 0
        )


def _with_cards(hand: Cards, parts: tuple[_Part, ...], order: Order) -> Iterator[Combination]:
    held: list[list[Card]] = [[] for _rank in _RANKS]
    for card in hand:
        if card != order.wild:
            held[_PLACES[rank_of(card)]].append(card)

    def take(part: _Part) -> Cards:
        return (*(held[place].pop() for place in part.places), *(order.wild,) * part.wilds)

    riders = [part for part in parts if part.rides]
    for part in (part for part in parts if not part.rides):
        kind, cards = part.kind, take(part)
        if kind is Kind.TRIPLE and riders:
            kind, cards = Kind.FULL_HOUSE, cards + take(riders.pop(0))
        play, possible = Combination(cards, kind, part.rank), readings(cards, order)
        # A straight may turn out to be of one suit.
        yield play if play in possible else possible[0]


def plans(hand: Cards, order: Order) -> Iterator[Plan]:
    """Good arrangements that differ, the cheapest first."""
    seen = set()
    for cost, rest, flushes, parts in sorted(_costed(order.arranged(hand), order), key=lambda it: it[0]):
        plays = tuple(sorted((*flushes, *_with_cards(rest, parts, order)), key=lambda it: power(it, order)))
        if (outline := tuple(sorted((it.kind, it.rank) for it in plays))) not in seen:
            seen.add(outline)
            yield Plan(cost, plays)


def best_plan(hand: Cards, order: Order) -> Plan:
    return next(plans(hand, order))


def spare_first(plan: Plan) -> Cards:
    """The hand, with the cards of bombs and flushes last, so that a listed play takes others if it can."""
    return tuple(card for play in plan.plays for card in play.cards)
