"""The ladder in duplicate: a newcomer against the first rung, and each third rung against the last."""

import argparse
import multiprocessing
from functools import partial
from typing import Any

from engine.duplicate import PairResult, mean_and_margin
from engine.games import Game
from engine.guandan import duplicate as guandan
from engine.guandan.rules import Rules
from engine.shengji import duplicate as shengji
from engine.shengji.presets import PRESETS

_GAMES = {"shengji": (shengji.DUPLICATE, PRESETS["two-decks"]), "guandan": (guandan.DUPLICATE, Rules())}
_DUELS = ("beginner+master:rung-1", "rung-4:rung-1", "rung-7:rung-4", "rung-10:rung-7", "rung-12:rung-9")


class _Side:
    """One level in both seats, or two joined by a plus."""

    def __init__(self, game: Game, levels: str, seed: int, think_ms: int) -> None:
        self._bots = [game.make_bot(it, seed, think_ms) for it in levels.split("+")]

    def choose(self, view: Any) -> Any:
        return self._bots[view.seat // 2 % len(self._bots)].choose(view)


def _pair(args: argparse.Namespace, duel: str, number: int) -> PairResult:
    duplicate, rules = _GAMES[args.game]
    first, second = (_Side(duplicate.game, it, number, args.think_ms) for it in duel.split(":"))
    return duplicate.play_pair(f"{args.seed}/{duel}/{number}", rules, first, second)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=_GAMES)
    parser.add_argument("duels", nargs="*", default=_DUELS, metavar="LEVEL:LEVEL")
    parser.add_argument("--pairs", type=int, default=200)
    parser.add_argument("--think-ms", type=int, default=50)
    parser.add_argument("--seed", default="ladder")
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    with multiprocessing.Pool(args.jobs) as pool:
        for duel in args.duels:
            results = pool.map(partial(_pair, args, duel), range(args.pairs))
            _points, levels, won = map(mean_and_margin, zip(*results, strict=True))
            print(
                duel, "{:+.2f} ± {:.2f} levels a deal, {:.0%} ± {:.0%} won".format(*levels, *won), flush=True
            )


if __name__ == "__main__":
    main()
