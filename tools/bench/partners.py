"""Duplicate deals between two players, each of whom has a partner that it does not model."""

import argparse
import os
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import partial

from engine.bots import make_bot
from engine.duplicate import PairResult, mean_and_margin
from engine.games import BOT_LEVELS, Bot
from engine.shengji.actions import Action
from engine.shengji.duplicate import DUPLICATE, rules_for_pair
from engine.shengji.view import SeatView
from game.cli.contestants import Contestant
from game.cli.shengji import SHENGJI_COMMANDS

_TIMEOUT_SECONDS = 30


class Partnership:
    """The player takes a side's first seat, and the partner its second."""

    def __init__(self, player: Bot, partner: Bot) -> None:
        self._by_seat = (player, player, partner, partner)

    def choose(self, view: SeatView) -> Action:
        assert view.seat is not None
        action: Action = self._by_seat[view.seat].choose(view)
        return action


def _play(args: argparse.Namespace, numbers: range) -> list[PairResult]:
    contestant = partial(Contestant, SHENGJI_COMMANDS, think_ms=args.think_ms, timeout=_TIMEOUT_SECONDS)
    with closing(contestant(args.first)) as first, closing(contestant(args.second)) as second:
        sides = [Partnership(player, make_bot(args.partner)) for player in (first, second)]
        seeds = {number: f"{args.seed}/pair{number}" for number in numbers}
        return [
            DUPLICATE.play_pair(seed, rules_for_pair("presets", at, seed), *sides)
            for at, seed in seeds.items()
        ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("first", help="a level or a quoted command, as for `tieniu arena`")
    parser.add_argument("second")
    parser.add_argument("--partner", choices=BOT_LEVELS, default="regular")
    parser.add_argument("--pairs", type=int, default=400)
    parser.add_argument("--think-ms", type=int, default=50)
    parser.add_argument("--seed", type=int, default=0)
    args, cores = parser.parse_args(), os.cpu_count() or 1
    shares = [range(core, args.pairs, cores) for core in range(cores)]
    with ProcessPoolExecutor(cores) as pool:
        results = [each for part in pool.map(partial(_play, args), shares) for each in part]
    points, levels, _won = map(mean_and_margin, zip(*results, strict=True))
    print("{:+.1f} ± {:.1f} points, {:+.2f} ± {:.2f} levels".format(*points, *levels))


if __name__ == "__main__":
    main()
