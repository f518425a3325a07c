"""`tieniu arena`: duplicate deals between two sides, on all cores."""

import math
import multiprocessing
import queue
import signal
import sys
import time
from collections.abc import Iterator
from typing import Any, NamedTuple

from engine.cards import InputError
from engine.duplicate import PairResult, mean_and_margin
from game.cli.commands import GameCommands
from game.cli.contestants import Contestant
from game.rooms.thinking import usable_cores

_BAR_WIDTH = 30


class Contest(NamedTuple):
    """`rules` is one set, or the name of one of the game's mixes."""

    commands: GameCommands
    names: tuple[str, str]
    pairs: int
    seed: int
    rules: Any
    think_ms: int | None
    timeout: float


class _Report(NamedTuple):
    result: PairResult
    times: tuple[list[float], ...]


def _work(contest: Contest, numbers: range, reports: "multiprocessing.Queue[_Report | str]") -> None:
    # The parent takes Ctrl+C and then ends the workers, which must stop their programs on the way out.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    contestants: list[Contestant] = []
    duplicate, where = contest.commands.duplicate, ""
    try:
        for name in contest.names:
            contestants.append(Contestant(contest.commands, name, contest.think_ms, contest.timeout))
        for number in numbers:
            where, seed = f" (pair {number + 1} of seed {contest.seed})", f"{contest.seed}/pair{number}"
            result = duplicate.play_pair(
                seed, duplicate.rules_for_pair(contest.rules, number, seed), *contestants
            )
            reports.put(_Report(result, tuple(contestant.times for contestant in contestants)))
            for contestant in contestants:
                contestant.times = []
    except InputError as error:
        reports.put(f"{error}{where}")
    finally:
        for contestant in contestants:
            contestant.close()


def _reports(contest: Contest, jobs: int) -> Iterator[_Report]:
    inbox: multiprocessing.Queue[_Report | str] = multiprocessing.Queue()
    shares = [range(first, contest.pairs, jobs) for first in range(min(jobs, contest.pairs))]
    workers = [multiprocessing.Process(target=_work, args=(contest, share, inbox)) for share in shares]
    for worker in workers:
        worker.start()
    try:
        left = contest.pairs
        while left:
            try:
                report = inbox.get(timeout=1)
            except queue.Empty:
                if any(worker.exitcode for worker in workers):
                    raise InputError("a worker process died") from None
                continue
            if isinstance(report, str):
                raise InputError(report)
            left -= 1
            yield report
    finally:
        for worker in workers:
            worker.join(0.2)
            worker.terminate()
            worker.join()


def _show_progress(contest: Contest, results: list[PairResult], seconds: float) -> None:
    """A bar that redraws itself on a terminal; in a log, a line for each tenth."""
    pairs, done, on_terminal = contest.pairs, len(results), sys.stderr.isatty()
    if on_terminal or done * 10 // pairs > (done - 1) * 10 // pairs:
        bar = ("#" * (_BAR_WIDTH * done // pairs)).ljust(_BAR_WIDTH, "-")
        points, levels, _won = (sum(each) / done for each in zip(*results, strict=True))
        lead = f"{points:+.1f} points" if contest.commands.duplicate.has_points else f"{levels:+.2f} levels"
        left = seconds * (pairs - done) / done
        ending = "  \r" if on_terminal and done < pairs else "\n"
        print(
            f"[{bar}] {done}/{pairs} pairs, {lead}, {left:.0f} s left",
            end=ending,
            file=sys.stderr,
        )


def _interval(mean: float, margin: float, style: str) -> str:
    return f"{mean:{style}} ± {margin:{style.lstrip('+')}}" if math.isfinite(margin) else f"{mean:{style}}"


def _summary(contest: Contest, results: list[PairResult]) -> Iterator[str]:
    sides = " against ".join(contest.names)
    moved = (
        not isinstance(contest.rules, str) and len(contest.commands.duplicate.seatings(contest.rules)[0]) == 1
    )
    count = len(results)
    kind = "deal{s}, with the first player in every seat in turn" if moved else "duplicate pair{s}"
    played = f"{sides}: {count} {kind.format(s='' if count == 1 else 's')}, seed {contest.seed}"
    yield f"{played}, too few for intervals" if count == 1 else f"{played}, 95% intervals"
    points, levels, won = map(mean_and_margin, zip(*results, strict=True))
    if contest.commands.duplicate.has_points:
        yield f"points a deal  {_interval(*points, '+.1f')}"
    yield f"levels a deal  {_interval(*levels, '+.2f')}"
    yield f"deals won      {_interval(*won, '.1%')}"


def _timing(name: str, seconds: list[float]) -> str:
    median, slow, most = (1000 * sorted(seconds)[int(part * (len(seconds) - 1))] for part in (0.5, 0.99, 1))
    return f"{name}: median {median:.0f} ms a decision, 99% within {slow:.0f} ms, slowest {most:.0f} ms"


def run(contest: Contest, jobs: int | None) -> None:
    results: list[PairResult] = []
    times: tuple[list[float], ...] = ([], [])
    began = time.monotonic()
    try:
        for report in _reports(contest, jobs or usable_cores()):
            results.append(report.result)
            for so_far, more in zip(times, report.times, strict=True):
                so_far += more
            _show_progress(contest, results, time.monotonic() - began)
    finally:
        # The pairs finished before a failure or Ctrl+C still count.
        if results:
            print(*_summary(contest, results), sep="\n")
            print(*map(_timing, contest.names, times), sep="\n")
