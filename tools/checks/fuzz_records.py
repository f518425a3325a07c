"""Mangle a record at random and give it to the game. It must be refused in words, or open and work."""

import argparse
import copy
import json
import random
from collections import Counter
from typing import Any

import msgspec
import pygame

from engine.niuniu import match as niuniu
from engine.niuniu.player import NiuniuBot
from engine.niuniu.round import apply
from engine.shengji.match import Match, Start, numbered_deal
from engine.shengji.presets import PRESETS
from engine.shengji.rules import Rules
from game.guandan.plugin import GUANDAN
from game.niuniu.plugin import NIUNIU
from game.players import AGAINST_COMPUTER, Player, against_computers, for_seats
from game.scenes.news import TroubleDialog
from game.shengji.plugin import SHENGJI
from game.storage.records import record_of
from game.storage.saved_match import EventTable, SavedMatch
from tests.support.guandan import match_with
from tests.support.positions import played_until
from tests.support.rig import Rig, scratch_rig

_ODD: list[Any] = [
    *(None, True, False, 0, 1, -1, 3, 4, 160, 161, 2**63, -(10**30), 1.5, float("nan"), float("inf")),
    *(
        "",
        " ",
        "AS",
        "2S",
        "bj",
        "A",
        "S",
        "play",
        "pass",
        "cup",
        "person",
        "{0}%s",
        "\ud800",
        "\x00",
        "牛" * 999,
    ),
    *([], {}, [[]], [None], ["AS"] * 200, [0, 1, 2, 3], [{}] * 4, {"hint": [9]}, {"\ud800": [0]}),
]


def _shengji_specimen(rules: Rules, me: Player) -> SavedMatch[Match]:
    """A finished deal, and another under way."""
    players = against_computers(me, usual=for_seats(AGAINST_COMPUTER, rules.seats))
    start = Start(tuple("79"[side % 2] for side in range(rules.sides)), 1)
    first = played_until(numbered_deal(Match(rules=rules, start=start), 1), lambda deal: deal.outcome)
    match = played_until(first, lambda deal: deal.tricks and not deal.outcome)
    event = EventTable("an-event", "cup", "1-1") if rules.is_two_pairs else None
    return SavedMatch(SHENGJI, "specimen", match, players, False, 4, {0: {"hint": [0]}}, {0: players}, event)


def _specimens(rig: Rig) -> list[dict[str, Any]]:
    """One of each preset, and a fifth each of Niuniu and Guandan."""
    players = against_computers(rig.career.me.player)
    saved: list[SavedMatch[Any]] = [
        _shengji_specimen(rules, rig.career.me.player) for rules in PRESETS.values()
    ]
    table, chance = niuniu.Match(), random.Random(0)
    for _ in range(20):
        table = table if table.rounds and table.round.to_act else niuniu.next_round(table, 1)
        action = NiuniuBot(chance).choose(niuniu.view_of(table, table.round.to_act[0]))
        table = niuniu.with_round(table, apply(table.round, action))
    other = SavedMatch(NIUNIU, "specimen", table, players, assists={0: {"hint": [0]}})
    bots = [GUANDAN.make_bot("beginner", None, None)] * 4
    steps = GUANDAN.self_play(match_with({}, (0, 2), ("5", "2")), bots, 1)
    match = next(it for it in steps if it.deals[1:] and it.deal.table.plays)
    third = SavedMatch(
        GUANDAN, "specimen", match, players, seated={0: players}, groups={0: (match.deal.hands[0][:5],)}
    )
    saved += [other, third] * (len(saved) // 3)
    return [msgspec.json.decode(msgspec.json.encode(record_of(each))) for each in saved]


def _mangled(record: dict[str, Any], chance: random.Random) -> bytes:
    data = copy.deepcopy(record)
    for _ in range(chance.choice((0, 1, 1, 1, 1, 2, 4))):
        holder: Any = data
        while True:
            key = chance.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
            if not (isinstance(holder[key], dict | list) and holder[key] and chance.random() < 0.8):
                break
            holder = holder[key]
        kind = chance.random()
        if kind < 0.2:
            del holder[key]
        elif kind < 0.3 and isinstance(holder, list):
            holder.insert(chance.randrange(len(holder)), holder[key])
        else:
            holder[key] = copy.deepcopy(chance.choice(_ODD))
    raw = json.dumps(data).encode()
    if data == record:
        at = chance.randrange(len(raw))
        return raw[:at] + chance.randbytes(chance.randrange(3)) + raw[at + chance.choice((1, 40, len(raw))) :]
    return raw


def try_mangled(rig: Rig, tries: int, chance: random.Random) -> Counter[str]:
    """Counts the outcomes by cause. Whatever opens is also put among the saves, and played on from there."""
    outcomes, specimens, manager = Counter[str](), _specimens(rig), rig.manager
    path = manager.services.folders.home / "saves" / "mangled.json"
    path.parent.mkdir(exist_ok=True)
    for _ in range(tries):
        path.write_bytes(_mangled(chance.choice(specimens), chance))
        manager.nav.dialogs.clear()
        rig.send(pygame.DROPFILE, file=str(path))
        if isinstance(manager.nav.top, TroubleDialog):
            assert manager.nav.top.trouble.detail
            outcomes[manager.nav.top.trouble.cause] += 1
            continue
        outcomes["opened"] += 1
        manager.nav.show_lobby()
        manager.tables.continue_match("saves/mangled.json")
        rig.wait(3)
        manager.nav.show_lobby()
    return outcomes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tries", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    with scratch_rig(pixels=False) as rig:
        outcomes = try_mangled(rig, args.tries, random.Random(args.seed))
    print(
        f"{args.tries} records and no crash:",
        ", ".join(f"{count} {name}" for name, count in outcomes.items()),
    )


if __name__ == "__main__":
    main()
