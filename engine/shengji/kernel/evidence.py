"""Earlier plays that a guess at the hidden hands must agree with."""

import cython

from engine.shengji.kernel.shapes import Shapes
from engine.shengji.kernel.table import Table

if not cython.compiled:
    from engine.search.inline import copy_fields, zeros
    from engine.shengji.kernel.constants import MAX_EVIDENCE, MAX_SEATS


class Evidence:
    """Follows, which must have been legal, and throws, which must have stood or failed as they did.

    Item i is `seat[i]` putting down `played[i]` on the lead `led[i]`, which for a throw is what
    was tried. `since[i]` has the cards of that suit which each seat has played from then on.
    """

    def __init__(self) -> None:
        self.count = 0
        self.is_throw = zeros(MAX_EVIDENCE)
        self.seat = zeros(MAX_EVIDENCE)
        self.suit = zeros(MAX_EVIDENCE)
        self.led: list[int] = zeros(MAX_EVIDENCE)
        self.played: list[int] = zeros(MAX_EVIDENCE)
        self.since = [[0] * MAX_SEATS for _ in range(MAX_EVIDENCE)]
        self.then = Table()
        self.duty = Shapes()

    def add(self, is_throw: bool, seat: int, suit: int, led: int, played: int, since: list[int]) -> None:
        item = self.count
        if item < MAX_EVIDENCE:
            self.is_throw[item], self.seat[item], self.suit[item] = is_throw, seat, suit
            self.led[item], self.played[item] = led, played
            for each in range(min(MAX_SEATS, len(since))):
                self.since[item][each] = since[each]
            self.count += 1

    def conflicts(self, world: Table) -> int:
        """How many of the items could not have happened in the world."""
        copy_fields(self.then.rules, world.rules)
        copy_fields(self.then.order, world.order)
        found = 0
        for item in range(self.count):
            if not self._agrees(item, world):
                found += 1
        return found

    def _agrees(self, item: int, world: Table) -> bool:
        suit = self.suit[item]
        for seat in range(world.rules.seats):
            self.then.hands[seat][suit] = world.hands[seat][suit] + self.since[item][seat]
        self.then.lead.split(world.order, self.led[item], world.rules.tractors)
        if not self.is_throw[item]:
            held = self.then.hands[self.seat[item]][suit]
            return self.then.is_bomb(self.played[item]) or self.duty.paid_by(
                world.order,
                self.then.lead,
                held,
                self.played[item],
                world.rules.protect_sets,
                world.rules.short_tractors,
            )
        self.then.turn = self.seat[item]
        forced = self.then.forced_part(suit)
        return self.played[item] == (self.led[item] if forced < 0 else self.then.lead.cards[forced])
