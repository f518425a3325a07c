"""Spending a budget of playouts to find whether any candidate beats the first."""

import math
import time
from collections.abc import Callable, Sequence

from engine.kernel.trials import Trials

# Cards a hand played out in a millisecond by a slow machine.
WORK_A_MS = 260
_WORK_A_BATCH = 1000
_FEWEST_WORLDS = 12
_EXPLORING = 0.7
# In standard errors.
_DROP = 1.6
_CONFIRM = 0.8
_CERTAIN = 4.0
# In points. Smaller gains are not worth leaving the policy's move for.
_LEAST_GAIN = 0.15


class Budget:
    """Time to think. A `repeatable` budget is a fixed amount of work, cut by the clock only if need be."""

    def __init__(self, milliseconds: int, *, repeatable: bool, stopped: Callable[[], bool]) -> None:
        self._began, self._seconds, self._stopped = time.perf_counter(), milliseconds / 1000, stopped
        self._quota = milliseconds * WORK_A_MS if repeatable else None
        self._work = 0

    def spend(self, work: int) -> None:
        self._work += work

    @property
    def batch(self) -> int:
        return int(min(_WORK_A_BATCH, max(1.0, self._seconds * 1000 * WORK_A_MS / 16)))

    @property
    def used(self) -> float:
        """From 0 to 1."""
        elapsed = (time.perf_counter() - self._began) / self._seconds
        if self._stopped() or elapsed >= 1:
            return 1.0
        return elapsed if self._quota is None else self._work / self._quota


class Standings:
    """Results of moves over shared worlds. Moves may drop out, but none may join later."""

    def __init__(self, count: int) -> None:
        self.worlds = 0
        self.sums = [0.0] * count
        self._products = [[0.0] * count for _ in range(count)]

    def add(self, live: Sequence[int], worlds: int, sums: list[float], products: list[list[float]]) -> None:
        self.worlds += worlds
        for move, total, row in zip(live, sums, products, strict=True):
            self.sums[move] += total
            for other, product in zip(live, row, strict=True):
                self._products[move][other] += product

    def lead(self, move: int, other: int) -> tuple[float, float]:
        """The mean gain of one move over another, and its standard error."""
        mean = (self.sums[move] - self.sums[other]) / self.worlds
        squares = self._products[move][move] + self._products[other][other] - 2 * self._products[move][other]
        return mean, math.sqrt(max(0.0, squares / self.worlds - mean * mean) / max(1, self.worlds - 1))


def race(trials: Trials, moves: list[list[int]], cards_left: int, budget: Budget) -> int:
    """The index of the move to make. Move 0 stands unless a rival's gain holds on fresh worlds."""

    def run(live: list[int], *tallies: Standings) -> None:
        cost = len(live) * (cards_left + 1)
        worlds = max(1, budget.batch // cost)
        results = trials.run([moves[move] for move in live], worlds)
        budget.spend(worlds * cost)
        for tally in tallies:
            tally.add(live, worlds, *results)

    tally, rivals = Standings(len(moves)), list(range(1, len(moves)))
    while rivals and (tally.worlds == 0 or budget.used < _EXPLORING):
        run([0, *rivals], tally)
        rivals = _survivors(tally, rivals, budget.used / _EXPLORING, len(moves) - 1)
    if not rivals or tally.worlds < _FEWEST_WORLDS:
        return 0
    rival, fresh = max(rivals, key=tally.sums.__getitem__), Standings(len(moves))
    while budget.used < 1:
        run([0, rival], tally, fresh)
        gain, error = tally.lead(rival, 0)
        if abs(gain) > _CERTAIN * error and fresh.worlds >= _FEWEST_WORLDS:
            break
    gain, error = tally.lead(rival, 0)
    holds = fresh.worlds > 0 and fresh.lead(rival, 0)[0] > 0
    return rival if holds and gain > _LEAST_GAIN + _CONFIRM * error else 0


def _survivors(tally: Standings, rivals: list[int], progress: float, starters: int) -> list[int]:
    """Drop rivals that are clearly behind, and the worst of the rest as time runs down."""
    if tally.worlds < _FEWEST_WORLDS:
        return rivals
    leader = max([0, *rivals], key=tally.sums.__getitem__)
    kept = []
    for move in sorted(rivals, key=lambda move: -tally.sums[move]):
        behind, error = tally.lead(leader, move)
        doubt = _DROP * error * (1 + _FEWEST_WORLDS / tally.worlds)
        if move == leader or behind < doubt or (tally.worlds < 3 * _FEWEST_WORLDS and error == 0 == behind):
            kept.append(move)
    return kept[: max(2, math.ceil(starters * (1 - progress)))]
