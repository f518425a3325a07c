"""Measure Guandan's master: in duplicate, in its slips, and one network against another inside the kernel."""

import argparse
import multiprocessing
from collections import Counter
from functools import partial
from pathlib import Path
from typing import Any

from engine.duplicate import PairResult, mean_and_margin
from engine.games import Bot
from engine.guandan.actions import Action, Pass, Play
from engine.guandan.bots.master import Master
from engine.guandan.bots.memory import Memory
from engine.guandan.bots.question import SEARCH
from engine.guandan.bots.slips import Slip, slip_of
from engine.guandan.duplicate import DUPLICATE
from engine.guandan.game import Guandan
from engine.guandan.kernel.bridge import LAYOUT, orders
from engine.guandan.kernel.policy import Policy
from engine.guandan.kernel.selfplay import SelfPlay
from engine.guandan.rules import Rules
from engine.guandan.view import SeatView
from engine.search.network import Network


def _player(words: str) -> Bot:
    """A level, and for master any settings, such as master,think_ms=20,horizon=1."""
    level, *settings = words.split(",")
    given = dict(it.split("=") for it in settings)
    think_ms = int(given.pop("think_ms", 100))
    search = SEARCH._replace(**{key: type(getattr(SEARCH, key))(value) for key, value in given.items()})
    return (
        Master(None, think_ms, bool, search) if level == "master" else Guandan().make_bot(level, None, None)
    )


class _Watched:
    """A player whose slips are counted."""

    def __init__(self, bot: Bot) -> None:
        self._bot, self.slips = bot, Counter[Slip]()

    def choose(self, view: SeatView) -> Action:
        action: Action = self._bot.choose(view)
        if isinstance(action, Play | Pass) and (slip := slip_of(action, Memory(view))):
            self.slips[slip] += 1
        return action


class _Partnership:
    """The first player has seats 0 and 1, and its partner the others."""

    def __init__(self, first: Bot, partner: Bot) -> None:
        self._bots = first, partner

    def choose(self, view: SeatView) -> Any:
        return self._bots[view.seat not in (0, 1)].choose(view)


def _pair(args: argparse.Namespace, number: int) -> tuple[PairResult, Counter[Slip]]:
    watched = _Watched(_player(args.first))
    first, second = (
        _Partnership(it, _player(args.partners) if args.partners else it)
        for it in (watched, _player(args.second))
    )
    return DUPLICATE.play_pair(f"{args.seed}/{number}", Rules(), first, second), watched.slips


def _duel(args: argparse.Namespace) -> None:
    with multiprocessing.Pool(args.jobs) as pool:
        results, slips = zip(*pool.map(partial(_pair, args), range(args.pairs), chunksize=1), strict=True)
    _points, levels, won = map(mean_and_margin, zip(*results, strict=True))
    print("{:+.2f} ± {:.2f} levels a deal, {:.1%} ± {:.1%} of deals won".format(*levels, *won))
    print(", ".join(f"{it.replace('_', ' ')} {sum(each[it] for each in slips)}" for it in Slip))
    print(
        "{:.2f} ± {:.2f} slips a deal by the first's side".format(
            *mean_and_margin([it.total() / 2 for it in slips])
        )
    )


def _networks(args: argparse.Namespace) -> None:
    first, second = (Policy(Network(it.read_bytes(), LAYOUT), orders()) for it in args.files)
    leads = [SelfPlay().duel(first, second, args.seed + number) for number in range(args.pairs)]
    print("{:+.3f} ± {:.3f} levels a deal, without search".format(*mean_and_margin(leads)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    duel = commands.add_parser("duel", help="whole players, with the first's slips")
    duel.add_argument("first", help=_player.__doc__)
    duel.add_argument("second")
    duel.add_argument("--partners", help="the player who partners each of the two")
    duel.add_argument("--pairs", type=int, default=300)
    duel.add_argument("--seed", default="duel")
    duel.add_argument("--jobs", type=int)
    duel.set_defaults(run=_duel)
    networks = commands.add_parser("networks", help="two network.bin files, inside the kernel")
    networks.add_argument("files", type=Path, nargs=2)
    networks.add_argument("--pairs", type=int, default=20_000)
    networks.add_argument("--seed", type=int, default=1_000_000)
    networks.set_defaults(run=_networks)
    args = parser.parse_args()
    args.run(args)


if __name__ == "__main__":
    main()
