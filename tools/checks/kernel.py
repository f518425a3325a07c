"""Play seeded deals on the engine, the oracle and the kernel, and compare them after each move.

Half are of the presets in turn, and half under random mixes of all the rules. The moves come from the
kernel's list and from a random player of the engine's, so each judges the other's.
"""

import argparse
import multiprocessing

from engine.shengji.presets import PRESETS
from tests.engine.test_kernel import check_deal


def _plays_compared(seed: int) -> int:
    deal = check_deal(seed, list(PRESETS.values())[seed // 4 % len(PRESETS)] if seed % 4 < 2 else None)
    return len(deal.tricks) * deal.rules.seats


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=20_000)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    args = parser.parse_args()
    with multiprocessing.Pool() as pool:
        plays = sum(pool.imap_unordered(_plays_compared, range(args.first, args.first + args.deals), 50))
    print(f"{args.deals} deals and {plays} plays: the engine, the oracle and the kernel agree")


if __name__ == "__main__":
    main()
