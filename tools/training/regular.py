"""Tune the rule-based player's weights by self-play, and print them for engine/shengji/bots/weights.py.

Each round nudges every weight up or down at random, plays the two mirror-image players against each
other on duplicate deals, and moves toward the winner (simultaneous perturbation, or SPSA).
"""

import argparse
import multiprocessing
import random
import statistics

from engine.shengji.bots.players import Regular
from engine.shengji.bots.weights import Weights
from engine.shengji.duplicate import DUPLICATE
from engine.shengji.rules import STANDARD, TRACTOR

_CHANCES = {"trump_effort", "trump_effort_for_points", "ruff_effort", "extra_part_ruffed", "throw_risk"}
_PAIRS_A_ROUND = 4
_RATE = 0.0035


def _nudge_size(name: str, value: float) -> float:
    return 0.12 if name in _CHANCES else 0.4 * abs(value) or 1.0


def _moved(weights: Weights, direction: list[float], distance: float) -> Weights:
    values = (value + distance * way for value, way in zip(weights, direction, strict=True))
    named = zip(Weights._fields, values, strict=True)
    return Weights(*(min(1.0, max(0.0, value)) if name in _CHANCES else value for name, value in named))


def _gain(seed: str, weights: Weights, direction: list[float]) -> float:
    up, down = Regular(_moved(weights, direction, 1)), Regular(_moved(weights, direction, -1))
    return statistics.fmean(
        DUPLICATE.play_pair(f"{seed}/{n}", rules, up, down).points
        for n, rules in enumerate((STANDARD, TRACTOR))
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1000)
    parser.add_argument("--seed", default="tune")
    args = parser.parse_args()
    chance, weights = random.Random(args.seed), Weights()
    sizes = [_nudge_size(name, value) for name, value in weights._asdict().items()]
    with multiprocessing.Pool() as pool:
        for number in range(1, args.rounds + 1):
            directions = [[chance.choice((-size, size)) for size in sizes] for _ in range(_PAIRS_A_ROUND)]
            jobs = [(f"{args.seed}/{number}/{n}", weights, way) for n, way in enumerate(directions)]
            for direction, gain in zip(directions, pool.starmap(_gain, jobs), strict=True):
                weights = _moved(weights, direction, _RATE * gain * (1 - 0.8 * number / args.rounds) / 2)
            if number % 50 == 0 or number == args.rounds:
                print(
                    number, {name: round(value, 2) for name, value in weights._asdict().items()}, flush=True
                )


if __name__ == "__main__":
    main()
