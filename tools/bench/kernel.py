"""Time whole-deal playouts on one core, for each preset."""

import argparse
import statistics
import subprocess
import sys
import time

from engine.search.race import COMPILED
from engine.shengji.kernel.bridge import empty_table, trained_network
from engine.shengji.kernel.policy import Policy
from engine.shengji.kernel.selfplay import SelfPlay
from engine.shengji.presets import PRESETS

_RUNS = 9


def _deals_a_second(preset: str) -> float:
    player, policy, deals = SelfPlay(1), Policy(trained_network(), 1), 2000 if COMPILED else 1
    began = time.perf_counter()
    player.play(empty_table(PRESETS[preset]), policy, deals)
    return deals / (time.perf_counter() - began)


def _timed_by(python: str, preset: str) -> float:
    """This file, run with the engine that is installed for that Python."""
    return float(subprocess.check_output([python, "-I", __file__, "--once", "--rules", preset]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", choices=PRESETS, nargs="+", default=PRESETS)
    parser.add_argument("--beside", metavar="PYTHON", help="of another installed Tieniu, to time in turn")
    parser.add_argument("--once", action="store_true", help="print one run's figure alone")
    args = parser.parse_args()
    for name in args.rules:
        if args.once:
            print(_deals_a_second(name))
            continue
        pythons = list(filter(None, (sys.executable, args.beside)))
        rates = list(zip(*([_timed_by(it, name) for it in pythons] for _ in range(_RUNS)), strict=True))
        ours, *others = map(statistics.median, rates)
        spread = f"median of {_RUNS} runs, {min(rates[0]):,.0f} to {max(rates[0]):,.0f}"
        beside = "".join(f"; {ours / other:.2f} times the other's {other:,.0f}" for other in others)
        print(f"{name}: {ours:,.0f} deals a second ({spread}){beside}")


if __name__ == "__main__":
    main()
