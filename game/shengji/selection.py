"""A hand in the order that it is held, and the cards chosen in it."""

import math
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import groupby
from typing import Literal

from engine.cards import Card, Cards, without
from engine.shengji.order import Order
from engine.shengji.selection import Follower

SortOrder = Literal["high", "low", "sets"]
# A card, and which of its copies.
Slot = tuple[Card, int]


def sorted_hand(cards: Cards, order: Order, sort: SortOrder) -> Cards:
    """Trumps first and suits together. `sort` orders the cards within a suit.

    Sets first still leaves the jokers, level cards and any constant twos at the head of the trumps.
    """
    copies, result = Counter(cards), []
    for _suit, run in groupby(order.arranged(cards), order.suit.__getitem__):
        suit = list(run)
        if sort == "sets":
            suit.sort(key=lambda card: -(math.inf if card in order.constant else copies[card]))
        result += suit[::-1] if sort == "low" else suit
    return tuple(result)


def _slots(cards: Iterable[Card]) -> list[Slot]:
    seen: Counter[Card] = Counter()
    slots = []
    for card in cards:
        slots.append((card, seen[card]))
        seen[card] += 1
    return slots


class Selection:
    """`on_change` is called when the player changes it.

    While there is a `follower`, a click also takes the cards that must go with the one clicked.
    """

    def __init__(self, on_change: Callable[[], None]) -> None:
        self._on_change = on_change
        self.slots: list[Slot] = []
        self.chosen: set[Slot] = set()
        self.follower: Follower | None = None
        self._held: object = None
        self._risen: set[Slot] = set()

    @property
    def selected(self) -> Cards:
        return tuple(slot[0] for slot in self.slots if slot in self.chosen)

    def hold(self, cards: Cards, order: Order, sort: SortOrder) -> None:
        if (cards, order, sort) != self._held:
            self._held = cards, order, sort
            self._set_slots(_slots(sorted_hand(cards, order, sort)))

    def _set_slots(self, slots: list[Slot]) -> None:
        self.slots, self.chosen, self._risen = slots, self.chosen & set(slots), set()

    def select(self, cards: Iterable[Card]) -> None:
        self._risen = set()
        self.choose(set(_slots(cards)) & set(self.slots))

    def raise_required(self, cards: Cards) -> None:
        """Unless the player has begun choosing. Nobody clicked, so nobody is told."""
        if not self.chosen:
            self.chosen, self._risen = set(_slots(cards)), set(_slots(cards))

    def click(self, slot: Slot) -> None:
        if slot in self._risen:
            # Someone used to clicking both cards of a pair must not put it back with the second click.
            self._risen.remove(slot)
        elif slot in self.chosen:
            self.choose(self.chosen - self._going_with(slot))
        elif self.follower is None:
            self.choose(self.chosen | {slot})
        else:
            wanted, chosen = Counter(self.follower.after_click(self.selected, slot[0])), set[Slot]()
            for each in sorted(self.slots, key=lambda it: (it != slot, it not in self.chosen)):
                if wanted[each[0]] > 0:
                    wanted[each[0]] -= 1
                    chosen.add(each)
            self._risen = (self._risen | (chosen - self.chosen)) & chosen - {slot}
            self.choose(chosen)

    def _going_with(self, slot: Slot) -> set[Slot]:
        """A set that is owed goes back whole."""
        rest = without(self.selected, slot[:1])
        owed = (
            self.follower
            and slot[0] in rest
            and self.follower.required(rest).count(slot[0]) > rest.count(slot[0])
        )
        return self._copies(slot[0]) if owed else {slot}

    def choose(self, chosen: set[Slot]) -> None:
        if chosen != self.chosen:
            self.chosen = chosen
            self._risen &= chosen
            self._on_change()

    def _copies(self, card: Card) -> set[Slot]:
        return {slot for slot in self.slots if slot[0] == card}
