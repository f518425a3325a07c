"""The policy: it scores each move from what the seat to move knows."""

from engine.kernel.features import Features
from engine.kernel.move_features import MoveFeatures
from engine.kernel.moves import Moves
from engine.kernel.network import Network
from engine.kernel.table import Table
from engine.kernel.trunk import Trunk

try:
    import cython
except ImportError:
    from engine.kernel import no_cython as cython  # type: ignore[no-redef]

if not cython.compiled:
    from engine.kernel.inline import (
        GROUP_ROWS,
        LOGIT,
        MAX_MOVES,
        SUITS,
        UNITS,
        exp,
        fraction,
        next_state,
        zeros,
    )
    from engine.kernel.vectors import add_block, clear, gated_score


class Policy:
    """After `rate`, `scores` holds each move's log-odds, times LOGIT. `runs` counts the network's runs."""

    def __init__(self, network: Network, seed: int) -> None:
        self.network = network
        self.state = seed
        self.runs = 0
        self.moves = Moves()
        self.features = Features()
        self.move_features = MoveFeatures()
        self.trunk = Trunk(network, 0, 0)
        self.base = zeros(UNITS)
        self.gate = zeros(UNITS)
        self.by_suit = [[0] * UNITS for _ in range(SUITS)]
        self.scores = zeros(MAX_MOVES)
        self.chances = zeros(MAX_MOVES)

    def use(self, network: Network) -> None:
        self.network = self.trunk.network = network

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
        self.features.describe_own(table)
        self.move_features.describe(table, self.moves)
        self.trunk.run(self.features)
        bits = self.network.bits
        clear(self.base)
        clear(self.gate)
        add_block(bits, self.base, self.trunk.hidden, self.network.blocks, 6)
        add_block(bits, self.gate, self.trunk.hidden, self.network.blocks, 7)
        best = ready = 0
        for move in range(self.moves.count):
            suit = self.move_features.suit[move]
            if not ready >> suit & 1:
                ready |= 1 << suit
                clear(self.by_suit[suit])
                add_block(bits, self.by_suit[suit], self.trunk.codes[suit], self.network.blocks, 8)
            self.scores[move] = gated_score(
                bits,
                self.base,
                self.by_suit[suit],
                self.gate,
                self.network.rows,
                3 * GROUP_ROWS,
                self.move_features.rows[move],
                self.move_features.sizes[move],
            )
            if self.scores[move] > self.scores[best]:
                best = move
        return best

    def log_odds(self, move: int, other: int) -> float:
        odds: float = (1.0 * self.scores[move] - self.scores[other]) / LOGIT
        return odds

    def draw(self, best: int, temperature: float) -> int:
        """Of the moves just scored, fill in `chances` and draw one."""
        total = 0.0
        for move in range(self.moves.count):
            self.chances[move] = exp(self.log_odds(move, best) / temperature)
            total += self.chances[move]
        self.state = next_state(self.state)
        left = fraction(self.state)
        drawn = best
        for move in range(self.moves.count):
            self.chances[move] /= total
            if 0 <= left < self.chances[move]:
                drawn = move
            left -= self.chances[move]
        return drawn

    def make(self, table: Table, move: int) -> None:
        for suit in range(SUITS):
            table.move[suit] = self.moves.cards[move][suit]
        table.play()

    def play_out(self, table: Table) -> int:
        """Play the best-rated moves to the end of the deal, and return the attackers' total."""
        while table.cards_left:
            self.make(table, self.rate(table))
        return table.total()
