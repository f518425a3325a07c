"""What training learns from: choices with the worth of a few moves, and leads with how the deal went."""

from typing import Any

import cython

from engine.guandan.kernel.policy import Policy
from engine.guandan.kernel.selfplay import SelfPlay
from engine.guandan.kernel.trials import Trials
from engine.search.bags import Bags

if not cython.compiled:
    from engine.guandan.kernel.constants import DECK_SIZE, OUTCOMES, PASS, SEATS
    from engine.search.constants import POINTS
    from engine.search.inline import zeros


class Log:
    """At a `share` of the choices, the best move and a few others are each played on in the true deal.

    Their results go in `gains`, and their number in `counts`. About so many `branches` are drawn by their
    odds at a `temperature`. A lead's `targets` are the chances of each outcome for its leader, by TD(λ).
    """

    def __init__(self, play: SelfPlay, policy: Policy, trials: Trials, buffers: Any) -> None:
        self.play, self.policy, self.trials = play, policy, trials
        self.table, self.critic = play.table, trials.critic
        self.states, self.moves, self.hands = (
            Bags(*buffers.states),
            Bags(*buffers.moves),
            Bags(*buffers.hands),
        )
        self.counts, self.gains, self.targets = buffers.counts, buffers.gains, buffers.targets
        self.share, self.temperature, self.branches, self.td_lambda = 0.4, 0.2, 3.0, 0.7
        self.choices = self.leads = 0
        self.leaders = zeros(DECK_SIZE)
        self.later = zeros(OUTCOMES)

    def fill(self, choices: int, seed: int) -> None:
        """With whole deals, until it has so many choices. Other threads run meanwhile."""
        with cython.nogil:
            self.choices = self.leads = 0
            self.states.clear()
            self.moves.clear()
            self.hands.clear()
            while self.choices < choices:
                seed += 1
                self._add_deal(seed)

    def _add_deal(self, seed: int) -> None:
        first_lead = self.leads
        self.play.deal(seed)
        while not self.table.rise:
            if self.table.top_kind == PASS:
                self._add_lead(self.leads - first_lead)
            best = self.policy.rate(self.table)
            if self.policy.moves.count > 1 and self.play.chance() < self.share:
                self._add_choice(best)
            self.policy.make(self.table, self.play.draw(self.policy, best))
        self._set_targets(first_lead)

    def _add_lead(self, number: int) -> None:
        """For now its target holds the critic's own forecast, for side 0."""
        self.critic.judge(self.table, 0)
        for bag in range(SEATS):
            self.hands.add(self.critic.features.rows, self.critic.starts[bag], self.critic.starts[bag + 1])
        for outcome in range(OUTCOMES):
            self.targets[self.leads, outcome] = self.critic.chances[outcome]
        self.leaders[number] = self.table.turn
        self.leads += 1

    def _set_targets(self, first_lead: int) -> None:
        self.critic.judge(self.table, 0)
        for lead in range(self.leads - 1, first_lead - 1, -1):
            for outcome in range(OUTCOMES):
                self.later[outcome] = self.critic.chances[outcome]
                forecast = self.targets[lead, outcome]
                self.critic.chances[outcome] = forecast + self.td_lambda * (self.later[outcome] - forecast)
            for outcome in range(OUTCOMES):
                own = OUTCOMES - 1 - outcome if self.leaders[lead - first_lead] & 1 else outcome
                self.targets[lead, own] = self.later[outcome]

    def _add_choice(self, best: int) -> None:
        others = self.play.weigh(self.policy, best, self.temperature) - 1
        before = self.moves.count
        for move in range(self.policy.moves.count):
            is_rated = self.policy.starts[move + 1] > self.policy.starts[move]
            wanted = self.branches * self.play.odds[move] / (others + 0.3) + 0.02
            if move != best and is_rated and self.play.chance() < wanted:
                self._try(move)
        if self.moves.count > before:
            self._try(best)
            self.states.add(self.policy.features.rows, 0, self.policy.starts[0])
            self.counts[self.choices] = self.moves.count - before
            self.choices += 1

    def _try(self, move: int) -> None:
        self.trials.table.copy_from(self.table)
        self.trials.seat = self.table.turn
        self.policy.make(self.trials.table, move)
        self.trials.play_on(self.table.tricks + self.trials.horizon)
        self.gains[self.moves.count] = self.trials.results[POINTS]
        self.moves.add(self.policy.features.rows, self.policy.starts[move], self.policy.starts[move + 1])
