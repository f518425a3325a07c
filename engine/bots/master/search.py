"""Spending a budget on a race, on one core or several."""

import math
import multiprocessing
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

from engine.kernel.race import Race
from engine.kernel.trials import Trials

# Runs of the network that a slow machine makes in a millisecond.
WORK_A_MS = 100
_MOST_WORK_A_ROUND = 1200
_MOST_THREADS = 4


def spare_cores() -> int:
    """One is left for the window. A worker process is one of many already."""
    if multiprocessing.parent_process():
        return 1
    return max(1, min(_MOST_THREADS, multiprocessing.cpu_count() - 1))


class Budget:
    """Time to think.

    A `repeatable` budget is a fixed amount of work, which the clock cuts short if `timed`.
    """

    def __init__(
        self, milliseconds: float, *, repeatable: bool, stopped: Callable[[], bool], timed: bool = True
    ) -> None:
        self._began, self._stopped = time.perf_counter(), stopped
        self._seconds = milliseconds / 1000 if timed else math.inf
        self.work, self._repeatable, self._spent = milliseconds * WORK_A_MS, repeatable, 0

    def spend(self, work: int) -> None:
        self._spent += work

    @property
    def used(self) -> float:
        """From 0 to 1."""
        elapsed = (time.perf_counter() - self._began) / self._seconds
        if self._stopped() or elapsed >= 1:
            return 1.0
        return min(1.0, self._spent / self.work) if self._repeatable else elapsed


def run_race(race: Race, trials: Sequence[Trials], budget: Budget) -> int:
    """The move to make. Each of the trials gets a thread."""
    rounds = 1
    with ThreadPoolExecutor(len(trials)) as pool:
        while race.alive > 1 and budget.used < 1:
            before = sum(each.work() for each in trials)
            others = [pool.submit(each.run, race, rounds) for each in trials[1:]]
            trials[0].run(race, rounds)
            for other in others:
                other.result()
            for each in trials:
                each.report(race)
            budget.spend(work := sum(each.work() for each in trials) - before)
            race.prune(budget.used)
            affordable = min(_MOST_WORK_A_ROUND, budget.work / 12) * rounds * len(trials) / work
            rounds = max(1, min(4 + race.worlds // 6, int(affordable)))
    return race.leader()
