"""The playout policy: a network with one hidden layer scores each of the moves."""

from engine.kernel.features import Features
from engine.kernel.moves import Moves
from engine.kernel.network import Network
from engine.kernel.table import Table

try:
    import cython
except ImportError:
    from engine.kernel import no_cython as cython  # type: ignore[no-redef]

if not cython.compiled:
    from engine.kernel.inline import (
        HEADS,
        MAX_MOVES,
        ROWS,
        SCALE,
        SUITS,
        UNITS,
        exp,
        fraction,
        next_state,
        rectified_dot,
        sum_rows,
        zeros,
    )


class Policy:
    """After `rate`, `scores` holds each move's log-odds, times SCALE squared."""

    def __init__(self, network: Network, seed: int) -> None:
        self.network = network
        self.state = seed
        self.moves = Moves()
        self.features = Features()
        self.position = zeros(UNITS)
        self.hidden = zeros(UNITS)
        self.scores = zeros(MAX_MOVES)
        self.chances = zeros(MAX_MOVES)

    def rate(self, table: Table) -> int:
        """List and score the moves, and return the best."""
        self.moves.generate(table)
        if self.moves.count == 1:
            self.scores[0] = 0
            return 0
        self.features.describe(table, self.moves)
        shared, slots = self.features.shared, self.features.slots
        first = self.features.rows[0][0]
        sum_rows(self.position, self.network.rows[first], self.network.rows, self.features.rows[0], 1, shared)
        output = ROWS - HEADS + self.features.head
        best = 0
        for move in range(self.moves.count):
            sum_rows(self.hidden, self.position, self.network.rows, self.features.rows[move], shared, slots)
            self.scores[move] = rectified_dot(self.hidden, self.network.rows[output])
            if self.scores[move] > self.scores[best]:
                best = move
        return best

    def sample(self, table: Table) -> int:
        """Rate the moves, fill in `chances`, and draw one."""
        best = self.rate(table)
        total = 0.0
        for move in range(self.moves.count):
            self.chances[move] = exp((self.scores[move] - self.scores[best]) / (1.0 * SCALE * SCALE))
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
        if not table.to_bury:
            table.make_calls()
        while table.cards_left:
            self.make(table, self.rate(table))
        return table.total()
