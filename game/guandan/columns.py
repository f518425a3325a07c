"""A hand in columns: one for each rank, and one for each group that the person has made."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from engine.cards import Cards, missing_from, without
from engine.guandan.order import Order, rank_of
from engine.guandan.plays import SETS, Combination, in_order, power, readings

Groups = tuple[Cards, ...]


class Column(NamedTuple):
    """`play` is its strongest reading, if it has one."""

    cards: Cards
    is_group: bool
    play: Combination | None


def _column(cards: Cards, order: Order, *, is_group: bool) -> Column:
    play = next(iter(readings(cards, order)), None)
    return Column(in_order(play, order) if play else order.arranged(cards), is_group, play)


@lru_cache(maxsize=8)
def columns_of(hand: Cards, groups: Groups, order: Order, *, low_first: bool = False) -> tuple[Column, ...]:
    """Grouped bombs come first, then the ranks, and then the other groups. Wild cards stand apart."""

    def place(column: Column) -> tuple[int, float, int]:
        cards, is_group, play = column
        if play is None:
            return 3, 0, 0
        sort, height = power(play, order)
        if is_group and play.is_bomb:
            return 0, -sort, -height
        return (
            1 if play.kind in SETS.values() else 2,
            height if low_first else -height,
            cards[0] != order.wild,
        )

    loose = order.arranged(without(hand, (card for group in groups for card in group)))
    ranks = groupby(loose, lambda card: (rank_of(card), card == order.wild))
    columns = [_column(tuple(cards), order, is_group=False) for _rank, cards in ranks]
    return tuple(sorted((*(_column(it, order, is_group=True) for it in groups), *columns), key=place))


def still_a_group(rest: Cards, order: Order) -> bool:
    """Whether what is left of a broken group stays together."""
    return len(rest) > 1 and bool(readings(rest, order))


class Grouping:
    """One seat's groups through a deal. It remembers those of each hand, so that Undo brings them back."""

    def __init__(self, order: Order, groups: Iterable[Cards] = ()) -> None:
        self._order, self._latest = order, tuple(groups)
        self._by_hand: dict[Cards, Groups] = {}

    def groups_in(self, hand: Cards) -> Groups:
        if (key := tuple(sorted(hand))) not in self._by_hand:
            self._by_hand[key] = self._fitted(hand)
        self._latest = self._by_hand[key]
        return self._latest

    def set_groups(self, hand: Cards, groups: Iterable[Cards]) -> None:
        """The hand may be one that is yet to come, after a play."""
        self._by_hand[tuple(sorted(hand))] = tuple(groups)

    def _fitted(self, hand: Cards) -> Groups:
        """After cards have gone that the person did not choose. Whole groups have the first claim."""
        kept, free = [], hand
        for group in sorted(self._latest, key=lambda it: bool(missing_from(hand, it))):
            rest = without(group, missing_from(free, group))
            if len(group) > 1 and (rest == group or still_a_group(rest, self._order)):
                kept.append(rest)
                free = without(free, rest)
        return tuple(kept)
