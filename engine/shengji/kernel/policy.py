"""The policy: it scores each move from what the seat to move knows."""

import cython

from engine.search.network import Network
from engine.shengji.kernel.features import Features
from engine.shengji.kernel.move_features import MoveFeatures
from engine.shengji.kernel.moves import Moves
from engine.shengji.kernel.suit_cache import SuitCache
from engine.shengji.kernel.table import Table
from engine.shengji.kernel.trunk import Trunk

if not cython.compiled:
    from engine.search.constants import UNITS
    from engine.search.inline import exp, fraction, next_state, zeros
    from engine.search.vectors import dense, encode, gated_score, half_sum
    from engine.shengji.kernel.constants import LOGIT, MAX_MOVES, SUITS, TRUMPS
    from engine.shengji.kernel.inline import copy_suits
    from engine.shengji.kernel.layout import Layer


class Policy:
    """After `rate`, `scores` holds each move's log-odds, times LOGIT. `runs` counts the network's runs."""

    def __init__(self, network: Network, seed: int) -> None:
        self.network = network
        self.state = seed
        self.runs = 0
        self.moves = Moves()
        self.features = Features()
        self.move_features = MoveFeatures()
        self.trunk = Trunk("POLICY")
        self.cache = SuitCache()
        self.slots = zeros(SUITS)
        self.nothing = zeros(UNITS)
        self.state_code = zeros(UNITS)
        self.base = zeros(UNITS)
        self.gate = zeros(UNITS)
        self.scores = zeros(MAX_MOVES)
        self.chances = zeros(MAX_MOVES)

    def use(self, network: Network) -> None:
        self.network = network
        self.cache.clear()

    def rate(self, table: Table) -> int:
        """List and score the moves, and return the best."""
        self.moves.generate(table)
        if self.moves.count == 1:
            self.scores[0] = 0
            return 0
        return self.run(table)

    def run(self, table: Table) -> int:
        """Score the moves that are listed, and return the best."""
        self.runs += 1
        self._run_trunk(table)
        self.move_features.describe(table, self.moves)
        bits, weights, layers = self.network.bits, self.network.weights, self.network.layers
        dense(bits, layers, self.base, self.nothing, self.trunk.total, Layer.POLICY_MOVE_BASE.first)
        dense(bits, layers, self.gate, self.nothing, self.trunk.total, Layer.POLICY_MOVE_GATE.first)
        best = 0
        for move in range(self.moves.count):
            slot = self.slots[self.move_features.suit[move]]
            self.cache.need_for_moves(self.network, slot)
            self.scores[move] = gated_score(
                bits,
                weights,
                self.base,
                self.cache.for_moves[slot],
                self.gate,
                self.move_features.rows,
                self.move_features.starts[move],
                self.move_features.starts[move + 1],
            )
        for move in range(1, self.moves.count):
            best = move if self.scores[move] > self.scores[best] else best
        return best

    def _run_trunk(self, table: Table) -> None:
        bits, weights = self.network.bits, self.network.weights
        self.features.begin_own(table)
        self.features.note_own_state(table)
        encode(bits, weights, self.state_code, self.nothing, self.features.rows, 0, self.features.count)
        for suit in range(SUITS):
            self.slots[suit] = self.cache.find(self.network, self.features, table, suit)
        self.cache.need_for_trunk(self.network, self.slots[TRUMPS])
        first, second, third, fourth = self.slots[0], self.slots[1], self.slots[2], self.slots[3]
        half_sum(
            self.trunk.sides,
            self.cache.codes[first],
            self.cache.codes[second],
            self.cache.codes[third],
            self.cache.codes[fourth],
        )
        trumps, led = self.slots[TRUMPS], self.slots[table.led_suit]
        self.trunk.run(
            self.network,
            self.cache.for_trunk[trumps],
            self.state_code,
            self.cache.codes[led],
            table.played > 0,
        )

    def next_best(self, last: int) -> int:
        """The move that ranks just after another, or first after -1. After the worst comes -1."""
        best = -1
        for move in range(self.moves.count):
            is_after = last < 0 or self.scores[move] < self.scores[last]
            is_after = is_after or (self.scores[move] == self.scores[last] and move > last)
            if is_after and (best < 0 or self.scores[move] > self.scores[best]):
                best = move
        return best

    def log_odds(self, move: int, other: int) -> float:
        odds: float = (1.0 * self.scores[move] - self.scores[other]) / LOGIT
        return odds

    def weigh(self, best: int, temperature: float) -> None:
        """Fill in the `chances` of the moves just scored."""
        total = 0.0
        for move in range(self.moves.count):
            self.chances[move] = exp(self.log_odds(move, best) / temperature)
            total += self.chances[move]
        for move in range(self.moves.count):
            self.chances[move] /= total

    def draw(self, best: int, temperature: float) -> int:
        self.weigh(best, temperature)
        self.state = next_state(self.state)
        left = fraction(self.state)
        for move in range(self.moves.count):
            left -= self.chances[move]
            if left < 0:
                return move
        return best

    def make(self, table: Table, move: int) -> None:
        copy_suits(table.move, self.moves.cards[move])
        table.play()

    def play_out(self, table: Table) -> int:
        """Play the best-rated moves to the end of the deal, and return the attackers' total."""
        while table.cards_left:
            self.make(table, self.rate(table))
        return table.total()
