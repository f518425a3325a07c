"""A whole player inside the kernel, for duels and training: the policy, with or without a search."""

from engine.kernel.network import Network
from engine.kernel.policy import Policy
from engine.kernel.race import Race
from engine.kernel.table import Table
from engine.kernel.trials import Trials
from engine.kernel.worlds import Worlds


class Player:
    """It searches while `work` is above 0, as master does but with plainer guesses at the hidden cards."""

    def __init__(self, network: Network, seed: int) -> None:
        self.policy = Policy(network, seed)
        self.race = Race()
        self.trials = Trials(network, Worlds(Table(), seed))
        self.work = self.width = 0
        self.reach = 0.0

    def use(self, network: Network) -> None:
        self.policy.use(network)
        self.trials.policy.use(network)
        self.trials.critic.network = network

    def choose(self, table: Table) -> int:
        """The place of its move among the policy's."""
        best = self.policy.rate(table)
        if not self.work or table.to_bury or self.policy.moves.count == 1:
            return best
        self.race.clear()
        self.race.enter_best(self.policy, self.width, self.reach)
        self.trials.seat = table.turn
        self.trials.worlds.hide_all(table)
        began = self.trials.work()
        while self.race.alive > 1 and self.trials.work() < began + self.work:
            self.trials.try_all(self.race, 4 + self.race.worlds // 8)
            self.trials.report(self.race)
            self.race.prune(min(1.0, (self.trials.work() - began) / (1.0 * self.work)))
        leader = self.race.leader()
        return self.policy.moves.find(self.race.moves[leader])
