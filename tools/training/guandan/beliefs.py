"""Fit Guandan's beliefs to the policy's own play, by contrastive divergence. It takes under a minute."""

import argparse
from array import array
from pathlib import Path

from engine.guandan.kernel.bridge import CLUE_LAYOUT, CLUE_SCALE, orders, trained_network
from engine.guandan.kernel.policy import Policy
from engine.guandan.kernel.selfplay import SelfPlay
from engine.guandan.kernel.worlds import Worlds
from engine.search.weights_file import weights_file

_FIRST_RATE = 0.004
# People and other programs play less alike than the policy does, so it is made to vary.
_TEMPERATURE = 0.06


def fitted(deals: int) -> list[list[float]]:
    play, policy, worlds = SelfPlay(_TEMPERATURE), Policy(trained_network(), orders()), Worlds(orders(), 0)
    for deal in range(deals):
        play.train_beliefs(policy, worlds, deal, _FIRST_RATE * (1 - deal / deals))
    return worlds.weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="the beliefs.bin to write")
    parser.add_argument("--deals", type=int, default=20_000)
    args = parser.parse_args()
    words = array("h", (round(CLUE_SCALE * it) for row in fitted(args.deals) for it in row))
    args.file.write_bytes(weights_file(CLUE_LAYOUT, words.tobytes()))


if __name__ == "__main__":
    main()
