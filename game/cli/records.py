"""`tieniu selfplay` and `tieniu check`: writing and verifying match records."""

from pathlib import Path
from typing import Any

from engine.cards import InputError, quoted
from engine.jsondata import parse_json
from game.cli.commands import GameCommands
from game.games import GAMES
from game.storage.files import read_json, write_json
from game.storage.records import read_record
from game.storage.saved_match import SavedMatch


def rules_argument(commands: GameCommands, text: str) -> Any:
    """A preset's name, or a JSON object."""
    name = text.strip().lower()
    if name in commands.presets:
        return commands.presets[name]
    try:
        if name[:1].isalpha():
            raise InputError(
                f"{quoted(text)} is no preset: use a JSON object, or one of {', '.join(commands.presets)}"
            )
        data = parse_json(text.encode(errors="replace"))
        if not isinstance(data, dict):
            raise InputError("it must be a JSON object")
        return commands.parse_rules(data)
    except InputError as error:
        raise InputError(f"--rules: {error}") from None


def selfplay(
    commands: GameCommands, deals: int, seed: int, level: str, think_ms: int | None, rules: str, out: Path
) -> None:
    game, match = commands.game, commands.new_match(rules_argument(commands, rules), deals)
    seats = range(game.seats(match))
    # A bot's seed is its seat, and so tells it nothing of the cards.
    bots = [game.make_bot(level, seat, think_ms) for seat in seats]
    while not game.is_over(match):
        match = game.play_deal(game.next_deal(match, seed), bots)
    players = [{"name": f"Seat {seat}", "kind": "computer", "level": level} for seat in seats]
    try:
        write_json(out, {**game.to_record(match), "players": players}, public=True)
    except OSError as error:
        raise InputError(f"cannot write {out}: {error.strerror}") from None
    print(*game.report(match), sep="\n")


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
