"""Time and memory with a usual history and record, and with ten times as much. It needs an X display."""

import argparse
import statistics
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from engine.bots import make_bot
from engine.selfplay import play_deal
from engine.shengji.match import Match, next_deal
from engine.shengji.presets import PRESETS
from game.career.career import Career
from game.games import GAMES
from game.players import AGAINST_COMPUTER, against_computers, for_seats
from game.scenes.career.career import CareerScene
from game.scenes.history.history import HistoryScene
from game.scenes.lobby.lobby import LobbyScene
from game.shengji.plugin import SHENGJI
from game.storage.saved_match import SavedMatch
from tests.support.rig import Rig
from tools.bench.launch import FROM_SOURCE, launch
from tools.bench.long_matches import long_match

_BOTS = [make_bot("regular")] * 8
_A_MATCH, _RUNS, _TIMES = 4, 5, 10
# Milliseconds and megabytes, by what was done.
Costs = dict[str, tuple[float, float]]


def _fill(home: Path, deals: int) -> None:
    """Real deals, all different, in short matches of every preset. Half of those are left unfinished."""
    with closing(Career(home, GAMES)) as career:
        for number in range(deals // _A_MATCH):
            rules = list(PRESETS.values())[number // 2 % len(PRESETS)]
            players = against_computers(career.me.player, usual=for_seats(AGAINST_COMPUTER, rules.seats))
            match = Match(rules=rules, max_deals=_A_MATCH if number % 2 else None)
            saved = SavedMatch(SHENGJI, f"match-{number}", match, players)
            while len(saved.match.deals) < _A_MATCH and not saved.is_over:
                saved.match = play_deal(next_deal(saved.match), _BOTS)
                saved.note_seated()
            career.store.save(saved)


def _cost(work: Callable[[], object]) -> tuple[float, float]:
    times = []
    for _ in range(_RUNS):
        began = time.perf_counter()
        work()
        times.append(1000 * (time.perf_counter() - began))
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return statistics.median(times), peak / 1e6


def _costs(home: Path, history: int, record: int) -> Costs:
    _fill(home, history)
    seconds, megabytes = map(
        statistics.median, zip(*(launch(FROM_SOURCE, home) for _ in range(_RUNS)), strict=True)
    )
    with closing(Rig(home)) as rig:

        def show(scene: type[HistoryScene | CareerScene | LobbyScene]) -> None:
            rig.career.database.forget_answers()
            rig.nav.show(scene(rig.services))
            rig.wait(0)

        costs = {
            "launch": (1000 * seconds, megabytes),
            "show the lobby": _cost(partial(show, LobbyScene)),
            "show History": _cost(partial(show, HistoryScene)),
            "show My record": _cost(partial(show, CareerScene)),
        }
        for name in GAMES:
            costs |= _record_costs(rig, name, record)
        return costs


def _record_costs(rig: Rig, name: str, deals: int) -> Costs:
    saved = SavedMatch(GAMES[name], f"long-{name}", long_match(name, deals), AGAINST_COMPUTER)

    def sit_down() -> None:
        rig.tables.sit_down(saved.snapshot())
        rig.wait(0)

    return {
        f"save {name}": _cost(partial(rig.career.store.save, saved)),
        f"load {name}": _cost(partial(rig.career.store.load, f"saves/{saved.id}.json")),
        f"show its table of {name}": _cost(sit_down),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--history", type=int, default=200, help="a usual number of stored deals")
    parser.add_argument("--record", type=int, default=10, help="a usual number of deals in a match")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        usual, large = (
            _costs(Path(folder) / str(it), it * args.history, it * args.record) for it in (1, _TIMES)
        )
    for name in usual:
        print("{:26} {:7.1f} ms {:6.2f} MB;".format(name, *usual[name]), end="")
        print(" at ten times: {:7.1f} ms {:6.2f} MB".format(*large[name]))


if __name__ == "__main__":
    main()
