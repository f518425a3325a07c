"""Candidate moves, each played on in the same sampled worlds."""

import cython

from engine.search.network import Network
from engine.search.race import Race
from engine.search.tally import Tally
from engine.shengji.kernel.critic import Critic
from engine.shengji.kernel.dealing import Dealing
from engine.shengji.kernel.policy import Policy
from engine.shengji.kernel.table import Table
from engine.shengji.kernel.worlds import Worlds

if not cython.compiled:
    from engine.search.constants import RESULTS
    from engine.search.inline import zeros
    from engine.shengji.kernel.constants import LANES, SUITS


class Trials:
    """After a move, the policy plays `horizon` tricks and the critic judges the rest for `seat`.

    With `ending` cards or fewer in hand, the deal is played out. `weights` turn the results into points.
    While calls are due, a candidate holds one number for each: its copy, suit and lane. With no cards, it
    stands for playing on, after any kitty that waits is picked up. While `dealing` is under way, it is the
    declaration that stands: its seat, face and number of cards.
    """

    def __init__(self, network: Network, worlds: Worlds, dealing: Dealing | None = None) -> None:
        self.policy, self.critic, self.worlds = Policy(network, 0), Critic(network), worlds
        self.is_dealing = dealing is not None
        self.dealing = dealing or Dealing(worlds.world, 0)
        self.table = Table()
        self.seat = self.horizon = self.ending = self.drawn = 0
        self.weights = zeros(RESULTS)
        self.tally = Tally()

    def work(self) -> int:
        """So far, in runs of the network."""
        return self.policy.runs + self.critic.runs + self.drawn + self.worlds.work()

    def run(self, race: Race, rounds: int) -> None:
        """Try the live moves in so many new worlds. Other threads run meanwhile, and may share the race."""
        with cython.nogil:
            self.try_all(race, rounds)

    def try_all(self, race: Race, rounds: int) -> None:
        self.tally.clear(race.alive)
        for _round in range(rounds):
            self.drawn += 1
            if self.is_dealing:
                self.dealing.shuffle()
            else:
                self.worlds.draw()
            for at in range(race.alive):
                self.make(race, race.live[at])
                self.tally.add(at, self.play_on(), self.critic.results)
            self.tally.end_world()

    def report(self, race: Race) -> None:
        self.tally.report(race)

    def make(self, race: Race, move: int) -> None:
        """Set `table` to the present world, just after a move."""
        if self.is_dealing:
            self.dealing.deal(self.table, race.moves[move][0], race.moves[move][1], race.moves[move][2])
            return
        self.table.copy_from(self.worlds.world)
        cards = 0
        for suit in range(SUITS):
            self.table.move[suit] = race.moves[move][suit]
            cards |= race.moves[move][suit]
        if not cards and self.table.kitty_waits:
            self.table.pick_up_kitty()
        elif not cards:
            self.table.make_calls()
        elif self.table.made < self.table.rules.calls and not self.table.to_bury:
            for call in range(self.table.rules.calls):
                code = race.moves[move][call]
                self.table.add_call(code // LANES % SUITS, code % LANES, code // LANES // SUITS)
        else:
            self.table.play()

    def play_on(self) -> float:
        tricks = 0
        while self.table.cards_left and (tricks < self.horizon or self.table.cards_left <= self.ending):
            self.policy.make(self.table, self.policy.rate(self.table))
            tricks += not self.table.played and not self.table.to_bury
        self.critic.judge(self.table, self.seat)
        worth = 0.0
        for kind in range(RESULTS):
            worth += self.weights[kind] * self.critic.results[kind]
        return worth
