"""A quick plan of a hand: the best few runs to keep, with the other cards as sets of one rank."""

import cython

from engine.guandan.kernel.orders import Orders
from engine.guandan.kernel.table import Table

if not cython.compiled:
    from engine.guandan.kernel.constants import (
        ACE,
        BIG,
        BOMB,
        LANE_PAIRS,
        LITTLE,
        MAX_PLANS,
        MAX_RUNS,
        STRAIGHT,
        STRAIGHT_FLUSH,
        SUITS,
        TURN,
        WILD,
    )
    from engine.guandan.kernel.inline import (
        at_least,
        copies,
        exactly,
        highest,
        holds,
        lowest,
        one,
        size,
        without_jokers,
    )
    from engine.search.inline import zeros


class Planner:
    """`list_runs` finds each run that a hand can make, and `plan` the combinations of them worth weighing.

    A straight flush also has the bit of its suit in each of its natural lanes. After `cost_without`, `best`
    is the combination chosen, and `sets` the cards that it leaves, with the wild ones put to use.
    """

    def __init__(self, orders: Orders) -> None:
        self.orders = orders
        self.level = self.best = self.run_count = self.count = 0
        self.hand = self.sets = self.last_sets = 0
        self.run_cards = zeros(MAX_RUNS)
        self.run_flushes = zeros(MAX_RUNS)
        self.run_kinds = zeros(MAX_RUNS)
        self.run_ranks = zeros(MAX_RUNS)
        self.cards = zeros(MAX_PLANS)
        self.flushes = zeros(MAX_PLANS)
        self.run_costs = zeros(MAX_PLANS)
        self.totals = zeros(MAX_PLANS)
        self.last_runs = zeros(MAX_PLANS)
        self.plain_counts = zeros(MAX_PLANS)
        self.flush_counts = zeros(MAX_PLANS)

    def list_runs(self, table: Table, seat: int) -> None:
        self.level, self.hand, self.run_count = table.level, table.hands[seat], 0
        for suit in range(SUITS):
            self._list_kind(STRAIGHT_FLUSH, table.faces[seat][suit], 1, suit)
        for kind in range(STRAIGHT, BOMB):
            self._list_kind(kind, self.hand, kind - STRAIGHT + 1, 0)

    def _list_kind(self, kind: int, cards: int, width: int, suit: int) -> None:
        usable, wilds = 0, copies(self.hand, WILD)
        for count in range(1, width + 1):
            usable += without_jokers(at_least(cards, count))
        length = 5 if width == 1 else 6
        if size(usable) + wilds < length:
            return
        for rank in range(ACE + 1):
            natural = usable & 15 * self.orders.runs[kind][rank]
            lacking = length - size(natural)
            if lacking <= wilds:
                at = self.run_count
                self.run_cards[at] = natural + lacking * one(WILD)
                self.run_flushes[at] = natural << suit if kind == STRAIGHT_FLUSH else 0
                self.run_kinds[at], self.run_ranks[at] = kind, rank
                self.run_count += 1

    def plan(self, table: Table, seat: int) -> int:
        """Returns the cost of the whole hand."""
        self.list_runs(table, seat)
        return self.plan_listed_runs()

    def plan_listed_runs(self) -> int:
        self.cards[0] = self.flushes[0] = 0
        self.run_costs[0] = self.last_runs[0] = self.plain_counts[0] = self.flush_counts[0] = 0
        self.totals[0], self.count, at = self._cost_as_sets(self.hand), 1, 0
        while at < self.count:
            for run in range(self.last_runs[at], self.run_count):
                if self.count < MAX_PLANS:
                    self._try_adding(at, run)
            at += 1
        return self.cost_without(0, 0)

    def _try_adding(self, at: int, run: int) -> None:
        """A natural run that costs a little may yet pay, with another beside it."""
        left, cards, kind = self.hand - self.cards[at], self.run_cards[run], self.run_kinds[run]
        if not holds(left, cards) or self.flushes[at] & self.run_flushes[run]:
            return
        cost = self.run_costs[at] + self.orders.run_costs[kind][self.run_ranks[run]]
        total, new = cost + self._cost_as_sets(left - cards), self.count
        if total < self.totals[at] + (0 if copies(cards, WILD) else TURN + TURN // 2):
            self.cards[new], self.flushes[new] = (
                self.cards[at] + cards,
                self.flushes[at] | self.run_flushes[run],
            )
            self.run_costs[new], self.totals[new], self.last_runs[new] = cost, total, run
            self.plain_counts[new] = self.plain_counts[at] + (kind != STRAIGHT_FLUSH)
            self.flush_counts[new] = self.flush_counts[at] + (kind == STRAIGHT_FLUSH)
            self.count += 1

    def cost_without(self, cards: int, flush: int) -> int:
        """Of the hand after a play. `flush` is the play's, if it is a straight flush."""
        left, least = self.hand - cards, 100 * TURN
        for at in range(self.count):
            if holds(left, self.cards[at]) and not flush & self.flushes[at]:
                cost = self.run_costs[at] + self._cost_as_sets(left - self.cards[at])
                if cost < least:
                    least, self.best, self.sets = cost, at, self.last_sets
        return least

    def _with_wilds_used(self, cards: int) -> int:
        """They make a bomb if they can, or else a full house, and are otherwise level cards."""
        while copies(cards, WILD):
            triples, pairs = exactly(cards, 3), without_jokers(exactly(cards, 2))
            if triples:
                lane = lowest(triples)
            elif pairs and copies(cards, WILD) == 2:
                lane = lowest(pairs)
            elif size(pairs) > 1:
                lane = highest(pairs)
            else:
                lane = self.level
            cards = cards - one(WILD) + one(lane)
        return cards

    def _cost_as_sets(self, cards: int) -> int:
        cards = self._with_wilds_used(cards)
        self.last_sets, cost = cards, 0
        for at in range(LANE_PAIRS):
            cost += self.orders.byte_costs[self.level][at][cards >> 8 * at & 255]
        if copies(cards, LITTLE) + copies(cards, BIG) == 4:
            cost += self.orders.jokers_cost - self.orders.set_costs[self.level][2][LITTLE]
            cost -= self.orders.set_costs[self.level][2][BIG]
        riders = self.riders(cards)
        while riders:
            cost -= max(0, self.orders.set_costs[self.level][2][lowest(riders)])
            riders &= riders - 1
        return cost

    def riders(self, cards: int) -> int:
        """Flags for the lowest pairs, one for each triple that can carry it."""
        pairs, found = without_jokers(exactly(cards, 2)) & ~one(self.level), 0
        for _triple in range(size(exactly(cards, 3))):
            if pairs:
                found += one(lowest(pairs))
                pairs &= pairs - 1
        return found
