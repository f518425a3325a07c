"""Candidate moves, their results over shared worlds, and which are still worth trying."""

import cython

if not cython.compiled:
    from math import sqrt

    from engine.search.constants import MAX_CANDIDATES, MOVE_WORDS, RESULTS

COMPILED: bool = cython.compiled


class Race:
    """Moves may drop out of `live`, but none may join later. Results are in points.

    The policy's log-odds, times `trust`, are a first guess at what each move is worth, good to within
    `doubt`. Results correct that guess, as far as their noise and the critic's own `bias` allow.
    A move leads only if it is better by more than its entry in `margins`.
    `behind` is each move's distance from the leader when it was last pruned, and `results` sums each kind.
    """

    def __init__(self) -> None:
        self.trust = self.doubt = self.bias = self.caution = 0.0
        self.count = self.alive = self.worlds = 0
        self.moves = [[0] * MOVE_WORDS for _ in range(MAX_CANDIDATES)]
        self.live = list(range(MAX_CANDIDATES))
        self.priors = [0.0 for _ in range(MAX_CANDIDATES)]
        self.margins = [0.0 for _ in range(MAX_CANDIDATES)]
        self.sums = [0.0 for _ in range(MAX_CANDIDATES)]
        self.behind = [0.0 for _ in range(MAX_CANDIDATES)]
        self.results = [[0.0] * MAX_CANDIDATES for _ in range(RESULTS)]
        self.products = [[0.0] * MAX_CANDIDATES for _ in range(MAX_CANDIDATES)]

    def clear(self) -> None:
        self.count = self.alive = self.worlds = 0

    def begin(self, log_odds: float, margin: float) -> None:
        """Enter the move that has been written to `moves` at `count`."""
        move = self.count
        self.live[move] = move
        self.priors[move] = log_odds
        self.margins[move] = margin
        self.sums[move] = 0.0
        self.behind[move] = 0.0
        for kind in range(RESULTS):
            self.results[kind][move] = 0.0
        for other in range(move + 1):
            self.products[move][other] = 0.0
            self.products[other][move] = 0.0
        self.count = self.alive = move + 1

    def enter(self, words: list[int], log_odds: float, margin: float = 0.0) -> None:
        if self.count < MAX_CANDIDATES:
            for at in range(MOVE_WORDS):
                self.moves[self.count][at] = words[at]
            self.begin(log_odds, margin)

    def gain(self, move: int, other: int) -> float:
        """The mean gain of one live move over another."""
        gained: float = (self.sums[move] - self.sums[other]) / max(1, self.worlds)
        return gained

    def error(self, move: int, other: int) -> float:
        """The standard error of `gain`. It allows for a rare large swing that has yet to turn up."""
        worlds = max(1, self.worlds)
        squares = self.products[move][move] + self.products[other][other] - 2 * self.products[move][other]
        mean = self.gain(move, other)
        return sqrt(
            (max(0.0, squares / worlds - mean * mean) + 25.0 * self.doubt * self.doubt / worlds) / worlds
        )

    def spread(self, move: int) -> float:
        """The standard error of a move's own mean."""
        mean = self.sums[move] / self.worlds
        return sqrt(max(0.0, self.products[move][move] / self.worlds - mean * mean) / self.worlds)

    def _weight(self, error: float) -> float:
        return self.doubt * self.doubt / (self.doubt * self.doubt + error * error + self.bias * self.bias)

    def edge(self, move: int, other: int) -> float:
        """The best estimate of the gain, from the policy and the results together, less the margins."""
        weight = self._weight(self.error(move, other))
        guess: float = self.trust * (self.priors[move] - self.priors[other])
        margin: float = self.margins[move] - self.margins[other]
        return weight * self.gain(move, other) + (1 - weight) * guess - margin

    def leader(self) -> int:
        best: int = self.live[0]
        for at in range(1, self.alive):
            if self.edge(self.live[at], best) > 0:
                best = self.live[at]
        return best

    def prune(self, progress: float) -> None:
        """Drop the moves that more worlds would hardly save, and more of them as time runs down."""
        best, kept = self.leader(), 0
        for at in range(self.alive):
            move = self.live[at]
            error = self.error(move, best)
            reach = self.caution * (1 - 0.75 * progress) * sqrt(self._weight(error)) * error
            self.behind[move] = self.edge(best, move)
            if move == best or self.behind[move] + 0.04 * self.doubt < reach:
                self.live[kept] = move
                kept += 1
        self.alive = kept
