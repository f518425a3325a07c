"""Spending a budget on a race, on one core or several."""

import hashlib
import math
import multiprocessing
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple, Protocol

from engine.search.race import COMPILED, Race

# Runs of the network that a slow machine makes in a millisecond, and that a usual one does.
WORK_A_MS, FULL_WORK_A_MS = 100, 350
_CLOCK_COUNTS_FROM = 0.6
_SHARE_FOR_RACE = 0.7
_MOST_WORK_A_ROUND = 1200
_MOST_THREADS = 4
_WORLDS_A_ROUND = 8
_UNCOMPILED_SLOWNESS = 1000


class Trials(Protocol):
    """One thread's playouts: each live move of a race, tried in the same guesses at the hidden cards."""

    def work(self) -> int: ...
    def run(self, race: Race, rounds: int) -> None: ...
    def report(self, race: Race) -> None: ...


def seed_from(key: str) -> int:
    return int.from_bytes(hashlib.sha256(key.encode()).digest()[:7])


def _spare_cores() -> int:
    """One is left for the window. A worker process is one of many already."""
    if multiprocessing.parent_process():
        return 1
    return max(1, min(_MOST_THREADS, multiprocessing.cpu_count() - 1))


class Budget:
    """Time to think, as a fixed amount of work. If it is `timed`, the clock may cut it short."""

    def __init__(
        self, milliseconds: float, stopped: Callable[[], bool], *, pace: float = WORK_A_MS, timed: bool = True
    ) -> None:
        self._began, self._stopped = time.perf_counter(), stopped
        self._seconds = milliseconds / 1000 if timed else math.inf
        self.work, self.spent = milliseconds * pace, 0

    def spend(self, work: int) -> None:
        self.spent += work

    @property
    def used(self) -> float:
        """From 0 to 1. The clock counts only near its end, so that it seldom changes a choice."""
        elapsed = (time.perf_counter() - self._began) / self._seconds
        late = (elapsed - _CLOCK_COUNTS_FROM) / (1 - _CLOCK_COUNTS_FROM)
        return 1.0 if self._stopped() else min(1.0, max(late, self.spent / self.work))


class Effort(NamedTuple):
    """What a searching player was asked for. A seed means less work, which even a slow computer finishes."""

    seed: int | None
    think_ms: int | None
    stopped: Callable[[], bool]

    @property
    def threads(self) -> int:
        """Only a search that the caller has not limited takes more than one core."""
        return _spare_cores() if self.seed is None and self.think_ms is None else 1

    def budget(self, milliseconds: float, threads: int) -> Budget:
        pace = FULL_WORK_A_MS if self.seed is None else WORK_A_MS
        return Budget(milliseconds, self.stopped, pace=pace * threads)

    def thread_seeds(self, seed: int) -> list[int]:
        return [seed + thread * 0x9E3779B97F4A7C1 for thread in range(self.threads)]


def run_race(race: Race, trials: Sequence[Trials], budget: Budget, share: float = 1.0) -> int:
    """The leader, by the time that a share of the budget is used. Each of the trials gets a thread."""
    rounds = 1
    with ThreadPoolExecutor(len(trials)) as pool:
        while race.alive > 1 and budget.used < share:
            before = sum(each.work() for each in trials)
            others = [pool.submit(each.run, race, rounds) for each in trials[1:]]
            trials[0].run(race, rounds)
            for other in others:
                other.result()
            for each in trials:
                each.report(race)
            budget.spend(work := sum(each.work() for each in trials) - before)
            race.prune(min(1.0, budget.spent / (share * budget.work)))
            affordable = min(_MOST_WORK_A_ROUND, budget.work / 12) * rounds * len(trials) / work
            rounds = max(1, min(4 + race.worlds // 6, int(affordable)))
    return race.leader()


def confirmed_leader(race: Race, trials: Sequence[Trials], budget: Budget) -> int:
    """The first move, unless another leads the race and then beats it again on fresh worlds."""
    leader = run_race(race, trials, budget, _SHARE_FOR_RACE)
    if not leader:
        return 0
    final = Race()
    final.doubt, final.bias, final.caution = race.doubt, race.bias, race.caution
    for move in (0, leader):
        final.enter(race.moves[move], 0.0, race.margins[move])
    return leader * run_race(final, trials, budget)


def run_all(race: Race, trials: Trials, budget: Budget) -> Race:
    """Try every move in the same worlds until the budget is used, with none pruned."""
    while not race.worlds or budget.used < 1:
        before = trials.work()
        trials.run(race, _WORLDS_A_ROUND if COMPILED else 1)
        trials.report(race)
        budget.spend(trials.work() - before)
    return race


def fixed_budget(milliseconds: float, stopped: Callable[[], bool]) -> Budget:
    """For a coach, who must give the same answer on any computer with a compiled kernel."""
    return Budget(milliseconds / (1 if COMPILED else _UNCOMPILED_SLOWNESS), stopped, timed=False)
