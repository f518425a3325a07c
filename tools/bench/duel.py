"""Duplicate deals inside the kernel, between two networks or two amounts of search."""

import argparse
import os
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from engine.duplicate import mean_and_margin
from engine.search.network import Network
from engine.shengji.bots.master.goals import USUAL_WEIGHTS
from engine.shengji.bots.master.settings import SEARCH, Search
from engine.shengji.kernel.bridge import LAYOUT, empty_table, trained_network
from engine.shengji.kernel.player import Player
from engine.shengji.kernel.selfplay import SelfPlay
from engine.shengji.presets import PRESETS
from engine.shengji.rules import Rules


def kernel_player(network: Network, work: int, seed: int, search: Search = SEARCH, decks: int = 4) -> Player:
    player = Player(network, seed)
    player.work, player.width, player.reach = work, search.width, search.reach
    player.trials.weights = [20.0 * decks * weight for weight in USUAL_WEIGHTS]
    player.trials.horizon, player.trials.ending = search.horizon(work), search.ending
    search.set_up(player.race, decks)
    return player


def duel(rules: Rules, first: Player, second: Player, seeds: Iterable[int]) -> list[tuple[float, float]]:
    """The first's lead in points and in levels, on each seed's deal."""
    table = empty_table(rules)
    return [SelfPlay(seed * 0x9E3779B97F4A7C15 % 2**62).duel(table, first, second) for seed in seeds]


def _player(words: str, decks: int) -> Player:
    given = dict(pair.split("=") for pair in words.split(",") if pair)
    path, work = given.pop("network", ""), int(given.pop("work", 0))
    search = SEARCH._replace(**{key: type(getattr(SEARCH, key))(value) for key, value in given.items()})
    return kernel_player(
        Network(Path(path).read_bytes(), LAYOUT) if path else trained_network(), work, 1, search, decks
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("first", help="such as network=FILE,work=2000,doubt=3; empty for the policy alone")
    parser.add_argument("second")
    parser.add_argument("--pairs", type=int, default=2000)
    parser.add_argument("--rules", choices=PRESETS, nargs="+", default=["standard"])
    parser.add_argument("--seed", type=int, default=0)
    args, cores = parser.parse_args(), os.cpu_count() or 1

    def share(rules: Rules, core: int) -> list[tuple[float, float]]:
        seeds = range(args.seed + core, args.seed + args.pairs, cores)
        return duel(rules, _player(args.first, rules.decks), _player(args.second, rules.decks), seeds)

    with ThreadPoolExecutor(cores) as pool:
        for name in args.rules:
            results = [it for part in pool.map(share, [PRESETS[name]] * cores, range(cores)) for it in part]
            points, levels = map(mean_and_margin, zip(*results, strict=True))
            print("{}: {:+.2f} ± {:.2f} points, {:+.3f} ± {:.3f} levels".format(name, *points, *levels))


if __name__ == "__main__":
    main()
