"""For training: several of a seat's moves, each played on in the true deal, so that the luck cancels."""

import cython

from engine.shengji.kernel.policy import Policy
from engine.shengji.kernel.table import Table
from engine.shengji.kernel.trials import Trials

if not cython.compiled:
    from engine.search.inline import exp, fraction, next_state, zeros
    from engine.shengji.kernel.constants import MAX_MOVES


class Branches:
    """Up to `count` moves are drawn by the policy's odds at a `temperature`. Those `tried` get `results`."""

    def __init__(self, trials: Trials, count: int, temperature: float, seed: int) -> None:
        self.trials, self.count, self.temperature, self.state = trials, count, temperature, seed
        self.odds = zeros(MAX_MOVES)
        self.tried = zeros(MAX_MOVES)
        self.results = zeros(MAX_MOVES)

    def run(self, table: Table, policy: Policy, best: int) -> None:
        """The policy has just rated the table."""
        total = 0.0
        for move in range(policy.moves.count):
            self.tried[move] = False
            self.odds[move] = exp(policy.log_odds(move, best) / self.temperature)
            total += self.odds[move] * (move != best)
        others = 0
        for move in range(policy.moves.count):
            self.state = next_state(self.state)
            if move != best and fraction(self.state) * (total + 0.2) < (self.count - 1) * self.odds[move]:
                self._try(table, policy, move)
                others += 1
        if others:
            self._try(table, policy, best)

    def _try(self, table: Table, policy: Policy, move: int) -> None:
        self.trials.table.copy_from(table)
        self.trials.seat = table.turn
        policy.make(self.trials.table, move)
        self.tried[move] = True
        self.results[move] = self.trials.play_on()
