"""The choices made in self-play, written into buffers for the trainer."""

from typing import Any

import cython

from engine.search.bags import Bags
from engine.shengji.kernel.branches import Branches
from engine.shengji.kernel.features import Features
from engine.shengji.kernel.policy import Policy
from engine.shengji.kernel.table import Table

if not cython.compiled:
    from engine.search.constants import POINTS, RESULTS
    from engine.shengji.kernel.constants import BAGS, MAX_SEATS


class Log:
    """`buffers` has the arrays, which tools/training/shengji/batch.py describes. They must have room."""

    def __init__(self, buffers: Any, branches: Branches) -> None:
        self.own, self.face_up, self.moves = Bags(*buffers.own), Bags(*buffers.face_up), Bags(*buffers.moves)
        self.deal, self.step, self.turn = buffers.deal, buffers.step, buffers.turn
        self.seats, self.decks, self.led = buffers.seats, buffers.decks, buffers.led
        self.move_count, self.chosen, self.points = buffers.move_count, buffers.chosen, buffers.points
        self.move_suit, self.tried, self.branch_gain = buffers.move_suit, buffers.tried, buffers.branch_gain
        self.results = buffers.results
        self.branches = branches
        self.features = Features()
        self.clear()

    def clear(self) -> None:
        self.deals = self.choices = self.steps = 0
        self.own.count = self.own.size = 0
        self.face_up.count = self.face_up.size = 0
        self.moves.count = self.moves.size = 0

    def begin_deal(self, other_styles: int) -> None:
        self.steps = 0
        self.features.other_styles = other_styles
        self.branches.trials.critic.features.other_styles = other_styles

    def end_deal(self, table: Table) -> None:
        """A deal without a choice is left out."""
        for seat in range(MAX_SEATS):
            for kind in range(RESULTS):
                self.results[self.deals, seat, kind] = table.result(seat, kind) * (seat < table.rules.seats)
        self.deals += self.steps > 0

    def _add_bags(self, bags: Bags) -> None:
        for bag in range(BAGS):
            bags.add(self.features.rows, self.features.starts[bag], self.features.starts[bag + 1])

    def add_choice(self, table: Table, policy: Policy, best: int, chosen: int) -> None:
        self.branches.run(table, policy, best)
        at = self.choices
        self.deal[at] = self.deals
        self.step[at] = self.steps
        self.turn[at] = table.turn
        self.seats[at] = table.rules.seats
        self.decks[at] = table.rules.decks
        self.led[at] = table.led_suit if table.played else -1
        self.move_count[at] = policy.moves.count
        self.chosen[at] = chosen
        for seat in range(MAX_SEATS):
            self.points[at, seat] = table.result(seat, POINTS) * (seat < table.rules.seats)
        self.features.describe_own(table)
        self._add_bags(self.own)
        self.features.describe_all(table)
        self._add_bags(self.face_up)
        for move in range(policy.moves.count):
            at = self.moves.count
            self.move_suit[at] = policy.move_features.suit[move]
            self.tried[at] = self.branches.tried[move]
            self.branch_gain[at] = self.branches.results[move] - self.branches.results[best]
            self.moves.add(
                policy.move_features.rows,
                policy.move_features.starts[move],
                policy.move_features.starts[move + 1],
            )
        self.choices += 1
        self.steps += 1
