"""Candidate moves, each played on in the same guessed worlds."""

import cython

from engine.guandan.kernel.critic import Critic
from engine.guandan.kernel.orders import Orders
from engine.guandan.kernel.policy import Policy
from engine.guandan.kernel.table import Table
from engine.guandan.kernel.worlds import Worlds
from engine.search.network import Network
from engine.search.race import Race
from engine.search.tally import Tally

if not cython.compiled:
    from engine.guandan.kernel.constants import GIVE, LANES, OUTCOMES, SUITS
    from engine.search.constants import LEVELS, POINTS, RESULTS, WIN
    from engine.search.inline import zeros


class Trials:
    """After a move, the policy plays to the end of `horizon` tricks, and the critic judges for `seat`.

    `worths` says what each outcome is worth. A move in a race is its cards by suit, and then its kind plus
    LANES times its power. A card that is given has its receiver in place of a power.
    """

    def __init__(self, network: Network, orders: Orders, worlds: Worlds) -> None:
        self.policy, self.critic, self.worlds = Policy(network, orders), Critic(network, orders), worlds
        self.table, self.tally = Table(), Tally()
        self.seat, self.horizon, self.drawn = 0, 1, 0
        self.worths = [-3.0, -2.0, -1.0, 1.0, 2.0, 3.0]
        self.results = zeros(RESULTS)

    def work(self) -> int:
        """So far, in runs of the network."""
        return self.policy.runs + 2 * self.critic.runs + self.drawn

    def run(self, race: Race, rounds: int) -> None:
        """Try the live moves in so many new worlds. Other threads run meanwhile, and may share the race."""
        with cython.nogil:
            self.try_all(race, rounds)

    def try_all(self, race: Race, rounds: int) -> None:
        self.tally.clear(race.alive)
        for _round in range(rounds):
            self.drawn += 1
            self.worlds.draw()
            for at in range(race.alive):
                self.make(race, race.live[at])
                self.play_on(self.worlds.world.tricks + self.horizon)
                self.tally.add(at, self.results[POINTS], self.results)
            self.tally.end_world()

    def report(self, race: Race) -> None:
        self.tally.report(race)

    def make(self, race: Race, move: int) -> None:
        """Set `table` to the present world, just after a move."""
        self.table.copy_from(self.worlds.world)
        for suit in range(SUITS):
            self.table.move[suit] = race.moves[move][suit]
        kind, power = race.moves[move][SUITS] % LANES, race.moves[move][SUITS] // LANES
        if kind == GIVE:
            self.table.give(self.seat, power)
        else:
            self.table.play(kind, power)

    def play_on(self, tricks: int) -> None:
        """Until the table has had so many tricks. The worth is left in `results`, as their points."""
        while not self.table.rise and self.table.tricks < tricks:
            self.policy.make(self.table, self.policy.rate(self.table))
        self.critic.judge(self.table, self.seat)
        for kind in range(RESULTS):
            self.results[kind] = 0.0
        for outcome in range(OUTCOMES):
            chance, is_won = self.critic.chances[outcome], outcome >= OUTCOMES // 2
            self.results[WIN] += chance * is_won
            self.results[LEVELS] += chance * (outcome - 3 + is_won)
            self.results[POINTS] += chance * self.worths[outcome]
