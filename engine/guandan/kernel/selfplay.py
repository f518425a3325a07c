"""Random deals, played by the policy: for training, for fitting the beliefs, and for duels."""

import cython

from engine.guandan.kernel.policy import Policy
from engine.guandan.kernel.table import Table
from engine.guandan.kernel.worlds import Worlds

if not cython.compiled:
    from engine.guandan.kernel.constants import (
        DECK_SIZE,
        LANES,
        LEVELS_PLAYED,
        LITTLE,
        MAX_MOVES,
        SEATS,
        SUITS,
        WILD,
    )
    from engine.search.inline import below, exp, fraction, next_state, zeros


class SelfPlay:
    """`temperature` is in levels. At 0 the best move is always played."""

    def __init__(self, temperature: float = 0.0) -> None:
        self.state, self.temperature = 0, temperature
        self.table = Table()
        self.deck = zeros(DECK_SIZE)
        self.odds = zeros(MAX_MOVES)

    def chance(self) -> float:
        self.state = next_state(self.state)
        return fraction(self.state)

    def _below(self, bound: int) -> int:
        self.state = next_state(self.state)
        return below(self.state, bound)

    def deal(self, seed: int) -> None:
        """A first deal at a random level. The same seed gives the same one."""
        self.state = next_state(next_state(seed) >> 11)
        level = self._below(LEVELS_PLAYED)
        self.table.begin(level, self._below(SEATS))
        for at in range(DECK_SIZE):
            suit, lane = at // 2 // LEVELS_PLAYED, at // 2 % LEVELS_PLAYED
            is_wild = suit == 1 and lane == level
            other = self._below(at + 1)
            self.deck[at] = self.deck[other]
            self.deck[other] = LITTLE + lane if suit == SUITS else WILD if is_wild else suit * LANES + lane
        for at in range(DECK_SIZE):
            self.table.add(at % SEATS, self.deck[at])

    def weigh(self, policy: Policy, best: int, temperature: float) -> float:
        """Fill in the `odds` of the moves just rated, and return their sum."""
        total = 0.0
        for move in range(policy.moves.count):
            self.odds[move] = exp((policy.scores[move] - policy.scores[best]) / temperature)
            total += self.odds[move]
        return total

    def draw(self, policy: Policy, best: int) -> int:
        if not self.temperature:
            return best
        left = self.weigh(policy, best, self.temperature) * self.chance()
        for move in range(policy.moves.count):
            left -= self.odds[move]
            if left < 0:
                return move
        return best

    def duel(self, first: Policy, second: Policy, seed: int) -> float:
        """The first's levels a deal, over one deal that is played from both sides."""
        won = 0
        for side in range(2):
            self.deal(seed)
            while not self.table.rise:
                if self.table.turn % 2 == side:
                    first.make(self.table, first.rate(self.table))
                else:
                    second.make(self.table, second.rate(self.table))
            won += self.table.levels_won(side)
        return won / 2.0

    def train_beliefs(self, policy: Policy, worlds: Worlds, seed: int, rate: float) -> None:
        """Play a deal, and have the beliefs learn from a quarter of its positions."""
        self.deal(seed)
        while not self.table.rise:
            if not self._below(4):
                worlds.learn(self.table, rate)
            policy.make(self.table, self.draw(policy, policy.rate(self.table)))
