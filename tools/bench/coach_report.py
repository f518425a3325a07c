"""Running and printing the benchmark of any game's coach."""

import argparse
import statistics
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor


def report_on_coach(
    description: str | None,
    measure: Callable[[int], tuple[Counter[str], dict[str, list[float]]]],
    graded: Sequence[str],
) -> None:
    """`measure` is given a seed. It counts the grades of each kind of choice in `graded`, and gives times."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--deals", type=int, default=40)
    parser.add_argument("--first", type=int, default=0, help="the first deal's seed")
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args()
    with ProcessPoolExecutor(args.jobs) as pool:
        rows = list(pool.map(measure, range(args.first, args.first + args.deals)))
    counts = sum((each for each, _times in rows), Counter[str]())
    for kind in graded:
        total = sum(count for name, count in counts.items() if name.startswith(f"{kind}:"))
        listed, close = (counts[f"{kind}: {name}"] for name in ("mistake", "close"))
        print(f"{kind}: {listed} of {total} listed as mistakes, {close} called close")
    for kind in ("hints", "reviews"):
        named, total = (counts[f"{kind} with a {it}"] for it in ("tactic", "reason"))
        print(f"{kind}: {named} of {total} reasons name a tactic")
    for name in rows[0][1]:
        seconds = [each for _counts, times in rows for each in times[name]]
        print(f"{name}: median {statistics.median(seconds):.2f} s, slowest {max(seconds):.2f} s")
