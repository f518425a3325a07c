"""Kill the game at random moments of play, in every game, and check what it finds on restarting.

No more than the action in progress may be lost, and every deal and event must be credited exactly once.
"""

import argparse
import contextlib
import json
import multiprocessing
import random
import shutil
import sqlite3
import tempfile
import time
from collections import Counter
from contextlib import closing
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from engine.guandan.rules import Rules as GuandanRules
from engine.niuniu.rules import Mode
from engine.niuniu.rules import Rules as NiuniuRules
from engine.shengji.presets import PRESETS
from game.app import WIRING
from game.career import events
from game.career.career import Career
from game.games import GAMES
from game.guandan.matches import GuandanSetup
from game.guandan.plugin import GUANDAN
from game.niuniu.matches import NiuniuSetup
from game.niuniu.plugin import NIUNIU
from game.players import AGAINST_COMPUTER, Player, against_computers, for_seats
from game.rooms import messages
from game.rooms.thinking import Thinker
from game.scenes.history.saves import unfinished
from game.scenes.manager import SceneManager
from game.shengji.matches import ShengjiSetup
from game.shengji.plugin import SHENGJI
from game.storage.saved_match import SavedMatch
from game.storage.troubles import Trouble

_LONGEST_LIFE = 0.9
_DEALS_TALLY = {SHENGJI.name: "deals", GUANDAN.name: "guandan_deals", NIUNIU.name: "niuniu_rounds"}


def _next_match(manager: SceneManager, chance: random.Random) -> SavedMatch:
    career = manager.services.career
    for listed in career.store.page(unfinished(manager.services), 0, 1):
        if not isinstance(saved := career.store.load(listed.file), Trouble):
            return saved
    cups = career.latest_events("cup", 1)
    if not cups or cups[0].place is not None:
        for_four = chance.choice([rules for rules in PRESETS.values() if rules.is_two_pairs])
        game, rules = chance.choice(((SHENGJI, for_four), (GUANDAN, GuandanRules())))
        career.enter(events.new_cup(game, career.me, rules, "regular", 1))
    event, scores, _place = career.latest_events("cup", 1)[0]
    career.play_other_tables()
    own = events.own_fixture(event, scores)
    if own and None not in own.teams and chance.random() < 0.5:
        return events.table_for(GAMES[event.game], event, own, career.me)
    return _new_match(career.me.player, chance)


def _new_match(me: Player, chance: random.Random) -> SavedMatch:
    four, rules = against_computers(me), chance.choice(list(PRESETS.values()))
    players = against_computers(me, usual=for_seats(AGAINST_COMPUTER, rules.seats))
    matches: list[SavedMatch] = [
        SHENGJI.new_match(ShengjiSetup(players=players, rules=rules, max_deals=2)),
        GUANDAN.new_match(GuandanSetup(players=four, max_deals=2)),
        NIUNIU.new_match(NiuniuSetup(players=four, rules=NiuniuRules(chance.choice(list(Mode))))),
    ]
    return chance.choice(matches)


def _play(home: Path, seed: int, pipe: "Connection[Any, Any]") -> None:
    """With the game's own threads. It tells the pipe how far each match has got on the screen."""
    manager, chance = SceneManager(home, WIRING, thinker=partial(Thinker, think_ms=1)), random.Random(seed)
    while True:
        manager.tables.sit_down(saved := _next_match(manager, chance))
        assert manager.tables.session is not None
        client, told = manager.tables.session.client, 0
        while not saved.is_over:
            if client.view.is_over:
                client.send(messages.NextDeal())
            if not client.state.auto:
                client.send(messages.SetAuto(0, True))
            client.send(messages.Hurry())
            manager.advance(0.5)
            if told != (made := sum(len(deal.actions) for deal in saved.deals)):
                pipe.send((saved.id, told := made))
            time.sleep(0.0005)
        manager.nav.show_lobby()


def _check(home: Path, shown: dict[str, int]) -> tuple[int, Counter[str]]:
    """How many actions were lost, and the cups and deals finished. Raises AssertionError."""
    with closing(Career(home, GAMES)) as career:
        career.maintain()
        troubles = [news for news in career.news if isinstance(news, Trouble)]
        assert not troubles, troubles
        assert len(career.profiles) == 1
        tallies = career.tallies(career.me)
    paths = [*home.glob("saves/*.json"), *home.glob("records/*.json")]
    assert len({path.stem for path in paths}) == len(paths), "a match is stored twice"
    stored, finished = Counter[str](), Counter[str]()
    for path in paths:
        record = json.loads(path.read_bytes())
        game = next(it for it in GAMES.values() if it.record_format == record["format"])
        stored[path.stem] = sum(len(deal["actions"]) for deal in record[game.deals_key])
        finished[game.name] += sum(deal["result"] is not None for deal in record[game.deals_key])
    lost = sum(max(0, made - stored[name]) for name, made in shown.items())
    assert lost <= 1, f"{lost} actions were lost"
    with closing(sqlite3.connect(home / "profiles.db")) as database:
        paid, credits, prizes, results, placed = database.execute(
            """SELECT total(experience), total(key LIKE 'deal:%' OR key LIKE 'round:%'),
            total(key LIKE 'event:%'), (SELECT count(*) FROM results), (SELECT count(place) FROM events)
            FROM credits"""
        ).fetchone()
    counted = Counter({game: tallies[tally] for game, tally in _DEALS_TALLY.items()})
    assert finished == counted and finished.total() == credits == results, (
        finished,
        counted,
        credits,
        results,
    )
    assert (paid, prizes) == (tallies["experience"], placed), (paid, prizes, placed, tallies)
    return lost, Counter({**counted, "cups": placed})


def run_kills(folder: Path, kills: int, seed: int, method: str | None = None) -> tuple[int, Counter[str]]:
    """How many of the kills lost an action, and what was finished by the end."""
    chance, context, home = random.Random(seed), multiprocessing.get_context(method), folder / "home"
    losses, tallies = 0, Counter[str]()
    for number in range(kills):
        ours, theirs = context.Pipe(duplex=False)
        game = context.Process(target=_play, args=(home, seed + number, theirs))  # type: ignore[attr-defined]
        game.start()
        theirs.close()
        # Most lives are timed from the first action. The rest may end while the game is starting.
        if chance.random() < 0.8:
            ours.poll(30)
        time.sleep(chance.uniform(0, _LONGEST_LIFE) * chance.choice((0.05, 1, 1, 1)))
        assert game.is_alive(), "the game stopped by itself"
        game.kill()
        game.join()
        shown = {}
        # No end of file is waited for: on Windows none comes if the child died before it took its pipe.
        with closing(ours), contextlib.suppress(EOFError, OSError):
            while ours.poll():
                name, made = ours.recv()
                shown[name] = made
        # The check works on a copy, so that the next run must do its own recovering.
        home.mkdir(exist_ok=True)
        lost, tallies = _check(shutil.copytree(home, folder / "copy"), shown)
        shutil.rmtree(folder / "copy")
        losses += lost
    return losses, tallies


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        losses, tallies = run_kills(Path(folder), args.kills, args.seed)
    print(f"{args.kills} kills: {losses} lost the action in progress, and none lost more.")
    print("Finished, and each credited once:", ", ".join(f"{name} {it}" for name, it in tallies.items()))


if __name__ == "__main__":
    main()
