"""`tieniu selfplay` and `tieniu check`: writing and verifying match records."""

from pathlib import Path
from typing import Any

from engine.bots import make_bot
from engine.cards import InputError, quoted
from engine.jsondata import parse_json
from engine.selfplay import play_deal
from engine.shengji.match import Match, next_deal
from engine.shengji.presets import PRESETS
from engine.shengji.record import to_record
from engine.shengji.rules import Rules, parse_rules
from game.games import GAMES
from game.shengji.plugin import SHENGJI
from game.storage.files import read_json, write_json
from game.storage.records import read_record
from game.storage.saved_match import SavedMatch


def rules_argument(text: str) -> Rules:
    """A preset's name, or a JSON object."""
    name = text.strip().lower()
    if name in PRESETS:
        return PRESETS[name]
    try:
        if name[:1].isalpha():
            raise InputError(
                f"{quoted(text)} is no preset: use a JSON object, or one of {', '.join(PRESETS)}"
            )
        data = parse_json(text.encode(errors="replace"))
        if not isinstance(data, dict):
            raise InputError("it must be a JSON object")
        return parse_rules(data)
    except InputError as error:
        raise InputError(f"--rules: {error}") from None


def selfplay(deals: int, seed: int, level: str, think_ms: int | None, rules: str, out: Path) -> None:
    match = Match(rules=rules_argument(rules), max_deals=deals)
    # A bot's seed is its seat, and so tells it nothing of the cards.
    bots = [make_bot(level, seat, think_ms) for seat in range(match.rules.seats)]
    while match.winner is None:
        match = play_deal(next_deal(match, seed), bots)
    players = [
        {"name": f"Seat {seat}", "kind": "computer", "level": level} for seat in range(match.rules.seats)
    ]
    try:
        write_json(out, {**to_record(match), "players": players}, public=True)
    except OSError as error:
        raise InputError(f"cannot write {out}: {error.strerror}") from None
    print(*SHENGJI.report(match), sep="\n")


def open_record(path: Path) -> tuple[dict[str, Any], SavedMatch]:
    try:
        record = read_json(path)
        return record, read_record(record, path.stem, GAMES)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def check(path: Path) -> None:
    saved = open_record(path)[1]
    print(*saved.game.report(saved.match), sep="\n")
