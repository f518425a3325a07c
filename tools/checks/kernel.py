"""Play seeded deals on the engine and the kernel, and compare them after each move.

The moves come from the kernel's list and from a random player of the engine's, so each judges the other's.
Half of Shengji's deals are of the presets in turn, and half under random mixes of all the rules.
"""

import argparse
import multiprocessing

from engine.shengji.presets import PRESETS
from tests.engine.guandan import test_kernel as guandan
from tests.engine.test_kernel import check_deal


def _plays_compared(seed: int) -> int:
    deal = check_deal(seed, list(PRESETS.values())[seed // 4 % len(PRESETS)] if seed % 4 < 2 else None)
    return len(deal.tricks) * deal.rules.seats


def _guandan_plays_compared(seed: int) -> int:
    return len(guandan.check_deal(seed).actions)


def main() -> None:
    compare = {"shengji": _plays_compared, "guandan": _guandan_plays_compared}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=20_000)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--game", choices=compare, default="shengji")
    args = parser.parse_args()
    with multiprocessing.Pool() as pool:
        plays = sum(pool.imap_unordered(compare[args.game], range(args.first, args.first + args.deals), 50))
    print(f"{args.deals} deals and {plays} plays: the engine and the kernel agree")


if __name__ == "__main__":
    main()
