"""A hand in the order that it is held, and the cards chosen in it."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Protocol

from engine.cards import Card, Cards, without

# A card, and which of its copies.
Slot = tuple[Card, int]
# Someone used to clicking both cards of a pair must not put it back with the second click.
_SAME_GESTURE_SECONDS = 2.5


def _slots(cards: Iterable[Card]) -> list[Slot]:
    seen: Counter[Card] = Counter()
    slots = []
    for card in cards:
        slots.append((card, seen[card]))
        seen[card] += 1
    return slots


class Follower(Protocol):
    """Which cards must go together, in answer to what is on the table."""

    def after_click(self, selected: Cards, card: Card) -> Cards: ...
    def required(self, selected: Cards = ()) -> Cards: ...
    def can_grow(self, selected: Cards) -> bool: ...


class Selection:
    """`on_change` is called when the player changes it. `marked` cards are pointed out.

    While there is a `follower`, a click also takes the cards that must go with the one clicked. `now` is
    the controller's clock.
    """

    def __init__(self, on_change: Callable[[], None]) -> None:
        self._on_change = on_change
        self.slots: list[Slot] = []
        self.chosen: set[Slot] = set()
        self.follower: Follower | None = None
        self.marked: set[Slot] = set()
        self._held: Cards = ()
        self._risen: set[Slot] = set()
        self.now = self._clicked_at = 0.0

    @property
    def selected(self) -> Cards:
        return tuple(slot[0] for slot in self.slots if slot in self.chosen)

    def hold(self, cards: Cards) -> None:
        if cards != self._held:
            self._held, self.slots, self._risen = cards, _slots(cards), set()
            self.chosen = self.chosen & set(self.slots)

    def select(self, cards: Iterable[Card]) -> None:
        self._risen = set()
        self.choose(set(_slots(cards)) & set(self.slots))

    def mark(self, cards: Iterable[Card], *, every_copy: bool = False) -> None:
        slots = set(_slots(cards))
        self.marked = {each for slot in slots for each in self.copies(slot[0])} if every_copy else slots

    def raise_required(self, cards: Cards) -> None:
        """Unless the player has begun choosing. Nobody clicked, so nobody is told."""
        if not self.chosen:
            self.chosen = set(_slots(cards))

    def click(self, slot: Slot) -> None:
        if self.now > self._clicked_at + _SAME_GESTURE_SECONDS:
            self._risen = set()
        self._clicked_at = self.now
        if slot in self._risen:
            self._risen.remove(slot)
        elif slot in self.chosen:
            self.choose(self.chosen - self._going_with(slot))
        else:
            chosen = self._chosen_after(slot)
            self._risen = (self._risen | (chosen - self.chosen)) & chosen - {slot}
            self.choose(chosen)

    def _chosen_after(self, slot: Slot) -> set[Slot]:
        """A click on a card that is not chosen."""
        if self.follower is None:
            return self.chosen | {slot}
        wanted, chosen = Counter(self.follower.after_click(self.selected, slot[0])), set[Slot]()
        for each in sorted(self.slots, key=lambda it: (it != slot, it not in self.chosen)):
            if wanted[each[0]] > 0:
                wanted[each[0]] -= 1
                chosen.add(each)
        return chosen

    def _going_with(self, slot: Slot) -> set[Slot]:
        """A set that is owed goes back whole."""
        rest = without(self.selected, slot[:1])
        owed = (
            self.follower
            and slot[0] in rest
            and self.follower.required(rest).count(slot[0]) > rest.count(slot[0])
        )
        return self.copies(slot[0]) if owed else {slot}

    def choose(self, chosen: set[Slot]) -> None:
        if chosen != self.chosen:
            self.chosen = chosen
            self._risen &= chosen
            self._on_change()

    def copies(self, card: Card) -> set[Slot]:
        return {slot for slot in self.slots if slot[0] == card}

    def set_of(self, slot: Slot) -> set[Slot]:
        """What a double click takes."""
        return self.copies(slot[0])
