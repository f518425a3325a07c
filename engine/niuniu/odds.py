"""What four cards may become, and how they fare against another hand.

The chances of one's own hand are exact. The rival's hand is taken from a full deck, which makes the odds
against it near rather than exact.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement
from math import comb, prod

import msgspec

from engine.cards import SUITS, Cards
from engine.niuniu.hands import RANK_ORDER, Kind, kind_of_ranks, strength
from engine.niuniu.rules import DECK, HAND_SIZE

# The least edge that is worth each bid from 1 up. The banker meets the highest stakes from the best hands.
_EDGES_TO_BID = (0.28, 0.45, 0.65, 0.9)
# How far a stranger's bid is believed, and how many of their bids are remembered.
_FIRST_TRUST, _REMEMBERED = 0.75, 20
_COPIES = len(SUITS)
# A class of hand, and the rank of its deciding card.
_Grade = tuple[Kind, int]


class Odds(msgspec.Struct, frozen=True):
    """`chances` are by class. `edge` is the mean gain from one rival, for a bid and a stake of 1."""

    chances: tuple[float, ...]
    win: float
    edge: float


class _Rival:
    """A spread of hands, by their share of each grade."""

    def __init__(self, weights: dict[_Grade, float]) -> None:
        total, below = sum(weights.values()), 0.0
        above = sum(weight * kind.multiplier for (kind, _rank), weight in weights.items()) / total
        self._table: dict[_Grade, tuple[float, float, float]] = {}
        for grade in ((kind, rank) for kind in Kind for rank in range(len(RANK_ORDER))):
            level = weights.get(grade, 0) / total
            above -= level * grade[0].multiplier
            self._table[grade] = below, level, above
            below += level

    def meet(self, grade: _Grade, suit_wins: float = 0.5) -> tuple[float, float]:
        """A hand's chance of winning, and its edge. `suit_wins` is its chance against the same grade."""
        below, level, cost = self._table[grade]
        win = below + level * suit_wins
        return win, (win - level * (1 - suit_wins)) * grade[0].multiplier - cost


def bid_for(edge: float) -> int:
    return bisect_right(_EDGES_TO_BID, edge)


@cache
def _starts(specials: bool) -> list[Counter[_Grade]]:
    """For each four ranks, the number of ways to be dealt them and end at each grade."""
    starts = []
    for four in combinations_with_replacement(RANK_ORDER, HAND_SIZE - 1):
        ways, endings = prod(comb(_COPIES, four.count(rank)) for rank in set(four)), Counter[_Grade]()
        for fifth in RANK_ORDER:
            if left := _COPIES - four.count(fifth):
                ranks = "".join(sorted((*four, fifth)))
                kind = kind_of_ranks(ranks, specials)
                top = max(map(RANK_ORDER.index, ranks[2] if kind is Kind.BOMB else ranks))
                endings[kind, top] += ways * left
        starts.append(endings)
    return starts


def _pooled(starts: list[Counter[_Grade]]) -> dict[_Grade, float]:
    pool = Counter[_Grade]()
    for endings in starts:
        pool.update(endings)
    total = pool.total()
    return {grade: ways / total for grade, ways in pool.items()}


@cache
def _bidders(specials: bool) -> list[list[Counter[_Grade]]]:
    """The starts on which a computer player makes each bid."""
    field = _Rival(_pooled(_starts(specials)))
    bands: list[list[Counter[_Grade]]] = [[] for _ in range(len(_EDGES_TO_BID) + 1)]
    for endings in _starts(specials):
        edge = sum(ways * field.meet(grade)[1] for grade, ways in endings.items()) / endings.total()
        bands[bid_for(edge)].append(endings)
    return bands


@cache
def _bid_shares(specials: bool) -> list[float]:
    ways = [sum(endings.total() for endings in band) for band in _bidders(specials)]
    return [each / sum(ways) for each in ways]


@cache
def _rival(specials: bool, bid: int, trust: float) -> _Rival:
    anybody, bidders = _pooled(_starts(specials)), _pooled(_bidders(specials)[bid])
    return _Rival({it: trust * bidders.get(it, 0) + (1 - trust) * share for it, share in anybody.items()})


def _trust(specials: bool, bids: Sequence[int]) -> float:
    """The chance, in tenths, that these bids follow the cards and not a habit."""
    shares, odds = _bid_shares(specials), _FIRST_TRUST / (1 - _FIRST_TRUST)
    for at, bid in enumerate(bids):
        by_habit = (bids[:at].count(bid) + 1) / (at + len(shares))
        odds *= shares[bid] / by_habit
    return round(odds / (1 + odds), 1)


def odds_for(four: Cards, specials: bool, rivals_bids: Sequence[int] = ()) -> Odds:
    """`rivals_bids` end with this round's. With no cards, they are the odds of any hand."""
    if not four:
        shares = _pooled(_starts(specials))
        return Odds(
            tuple(sum(it for grade, it in shares.items() if grade[0] is kind) for kind in Kind), 0.5, 0
        )
    bids = rivals_bids[-_REMEMBERED:]
    rival = _rival(specials, bids[-1], _trust(specials, bids)) if bids else _rival(specials, 0, 0)
    chances, win, edge = [0.0] * len(Kind), 0.0, 0.0
    share = 1 / (len(DECK) - len(four))
    for fifth in DECK:
        if fifth not in four:
            kind, rank, suit = strength((*four, fifth), specials)
            wins, gains = rival.meet((kind, rank), 1 + suit / (_COPIES - 1))
            chances[kind] += share
            win, edge = win + wins * share, edge + gains * share
    return Odds(tuple(chances), win, edge)
