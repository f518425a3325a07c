"""Candidate moves, each played out in the same sampled worlds."""

from engine.kernel.policy import Policy
from engine.kernel.table import Table
from engine.kernel.worlds import Worlds

try:
    import cython
except ImportError:
    from engine.kernel import no_cython as cython  # type: ignore[no-redef]

if not cython.compiled:
    from engine.kernel.inline import LANES, MAX_CANDIDATES, SUITS, TOTALS, zeros


class Trials:
    """`worth[ending * TOTALS + points // 5]` is what each result means to the searching `seat`.

    A candidate with no cards stands for playing on as things are, after any kitty that waits is picked up.
    While calls are due, a candidate holds one number for each: its copy, suit and lane.
    """

    def __init__(self, policy: Policy, worlds: Worlds, seat: int, worth: list[float]) -> None:
        self.policy, self.worlds, self.seat, self.worth = policy, worlds, seat, worth
        self.table = Table()
        self.moves = [[0] * SUITS for _ in range(MAX_CANDIDATES)]
        self.results = zeros(MAX_CANDIDATES)
        self.sums = zeros(MAX_CANDIDATES)
        self.products = [[0.0] * MAX_CANDIDATES for _ in range(MAX_CANDIDATES)]

    def run(self, moves: list[list[int]], rounds: int) -> tuple[list[float], list[list[float]]]:
        """Each move's results summed over new worlds, and the sums of their products two by two.

        Other threads run meanwhile.
        """
        count = min(len(moves), MAX_CANDIDATES)
        for move in range(count):
            self.sums[move] = 0.0
            for suit in range(SUITS):
                self.moves[move][suit] = moves[move][suit]
            for other in range(count):
                self.products[move][other] = 0.0
        with cython.nogil:
            for _round in range(rounds):
                self._try_all(count)
        products = [[self.products[move][other] for other in range(count)] for move in range(count)]
        return [self.sums[move] for move in range(count)], products

    def _try_all(self, count: int) -> None:
        self.worlds.draw()
        for move in range(count):
            self.table.copy_from(self.worlds.world)
            cards = 0
            for suit in range(SUITS):
                self.table.move[suit] = self.moves[move][suit]
                cards |= self.moves[move][suit]
            if cards and self.table.made < self.table.calls and not self.table.to_bury:
                self._call(move)
            elif cards:
                self.table.play()
            elif self.table.kitty_waits:
                self.table.pick_up_kitty()
            total = min(self.policy.play_out(self.table) // 5, TOTALS - 1)
            self.results[move] = self.worth[self.table.ending(self.seat) * TOTALS + total]
        for move in range(count):
            self.sums[move] += self.results[move]
            for other in range(count):
                self.products[move][other] += self.results[move] * self.results[other]

    def _call(self, move: int) -> None:
        for call in range(self.table.calls):
            code = self.moves[move][call]
            self.table.add_call(code // LANES % SUITS, code % LANES, code // LANES // SUITS)
