"""Choosing cards from a hand in columns."""

from collections import Counter
from collections.abc import Callable, Iterable
from itertools import islice

from engine.cards import Card, Cards
from engine.guandan.order import rank_of
from engine.guandan.plays import Combination, Kind
from game.guandan.columns import Column
from game.table.selection import Selection, Slot

_SMALL_SETS = (Kind.SINGLE, Kind.PAIR, Kind.TRIPLE)


class ColumnSelection(Selection):
    """A click takes a card, or a whole group. `stacks` has the slots of each of the `columns`.

    `against` is the play that the person must beat now. While it `takes_one`, each card replaces the last.
    """

    def __init__(self, on_change: Callable[[], None]) -> None:
        super().__init__(on_change)
        self.columns: tuple[Column, ...] = ()
        self.stacks: list[list[Slot]] = []
        self.against: Combination | None = None
        self.takes_one = False

    def hold_columns(self, columns: tuple[Column, ...]) -> None:
        if columns != self.columns:
            self.hold(tuple(card for column in columns for card in column.cards))
            slots = iter(self.slots)
            self.columns, self.stacks = columns, [list(islice(slots, len(it.cards))) for it in columns]

    def _column_of(self, slot: Slot) -> tuple[Column, list[Slot]]:
        return next(it for it in zip(self.columns, self.stacks, strict=True) if slot in it[1])

    def slots_for(self, cards: Iterable[Card]) -> set[Slot]:
        """Of two identical cards, it takes the one that breaks up less."""
        wanted, found = Counter(cards), set[Slot]()

        def harm(column: Column) -> tuple[bool, bool, int]:
            is_whole = Counter(column.cards) <= wanted
            return not is_whole, column.is_group != is_whole, -len(column.cards) * is_whole

        for _column, stack in sorted(zip(self.columns, self.stacks, strict=True), key=lambda it: harm(it[0])):
            for slot in reversed(stack):
                if wanted[slot[0]] > 0:
                    wanted[slot[0]] -= 1
                    found.add(slot)
        return found

    def select(self, cards: Iterable[Card]) -> None:
        """Even while it `takes_one`, so that a straight flush can be shown before a card is given."""
        self._risen = set()
        super().choose(self.slots_for(cards))

    def mark(self, cards: Iterable[Card], *, every_copy: bool = False) -> None:
        if every_copy:
            super().mark(cards, every_copy=True)
        else:
            self.marked = self.slots_for(cards)

    def choose(self, chosen: set[Slot]) -> None:
        is_too_many = self.takes_one and len(chosen) > 1
        super().choose({min(chosen - self.chosen or chosen)} if is_too_many else chosen)

    def set_of(self, slot: Slot) -> set[Slot]:
        return {slot} if self.takes_one else set(self._column_of(slot)[1])

    def _chosen_after(self, slot: Slot) -> set[Slot]:
        """Against a single, a pair or a triple, a first click takes just as many, unless from a bomb."""
        column, stack = self._column_of(slot)
        alike = sorted((it for it in stack if rank_of(it[0]) == rank_of(slot[0])), key=slot.__ne__)
        count = len(self.against.cards) if self.against and self.against.kind in _SMALL_SETS else 0
        is_bomb = column.play is not None and column.play.is_bomb
        if self.takes_one:
            return {slot}
        if 0 < count <= len(alike) and not self.chosen and not is_bomb:
            return set(alike[:count])
        is_whole = column.is_group and self.chosen.isdisjoint(stack)
        return self.chosen | (set(stack) if is_whole else {slot})

    def _going_with(self, slot: Slot) -> set[Slot]:
        """A card for the tribute is only ever changed for another, so a click on it leaves it chosen."""
        if self.takes_one:
            return self.chosen - {slot}
        column, stack = self._column_of(slot)
        return set(stack) if column.is_group and self.chosen.issuperset(stack) else {slot}

    def groups_left(self) -> list[tuple[Cards, bool]]:
        """Each group without the chosen cards, and whether it is whole."""
        pairs = zip(self.columns, self.stacks, strict=True)
        return [
            (tuple(slot[0] for slot in stack if slot not in self.chosen), self.chosen.isdisjoint(stack))
            for column, stack in pairs
            if column.is_group
        ]
