"""Saved matches: unfinished ones in saves/, finished ones in records/, each a match record."""

import contextlib
import secrets
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any, Literal, NamedTuple

import msgspec

from engine.cards import InputError
from engine.jsondata import convert
from engine.shengji.match import Match, Start
from engine.shengji.record import NewerFormat, Result, Seat, check_format, from_record, to_record
from engine.shengji.rules import SEATS, Levels, parse_levels
from game.storage.files import read_json, set_aside, write_json
from game.table_setup import AGAINST_COMPUTER, FIRST_LEVELS, Players, TableSetup

Assist = Literal["undo", "hint", "auto"]


@dataclass
class SavedMatch:
    """A match with its table. `planned_deals` is the agreed length, before any deal was made the last."""

    id: str
    match: Match
    players: Players
    open_hands: bool = False
    planned_deals: int | None = None
    assists: dict[int, dict[str, list[int]]] = field(default_factory=dict)

    @classmethod
    def new(cls, setup: TableSetup) -> "SavedMatch":
        start = None
        if setup.levels != FIRST_LEVELS or setup.dealer is not None:
            start = Start(setup.levels, secrets.randbelow(SEATS) if setup.dealer is None else setup.dealer)
        match = Match(rules=setup.rules, start=start, max_deals=setup.max_deals)
        name = f"{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(3)}"
        return cls(name, match, setup.players, setup.open_hands, setup.max_deals)

    @property
    def setup(self) -> TableSetup:
        """The set-up for another match like this one."""
        start = self.match.start
        return TableSetup(
            players=self.players,
            rules=self.match.rules,
            levels=start.levels if start else FIRST_LEVELS,
            dealer=start.dealer if start else None,
            max_deals=self.planned_deals,
            open_hands=self.open_hands,
        )

    def note_assist(self, kind: Assist, seat: int) -> None:
        seats = self.assists.setdefault(len(self.match.deals) - 1, {}).setdefault(kind, [])
        if seat not in seats:
            seats.append(seat)


class Summary(NamedTuple):
    """Enough of an unfinished match to list it, read without replaying it."""

    path: Path
    saved_at: datetime
    players: Players
    deal_number: int
    levels: Levels
    open_hands: bool
    finished_deals: int


class Unreadable(NamedTuple):
    """A file that cannot be opened. `path` is where it is now."""

    path: Path
    reason: str


class _DealExtras(msgspec.Struct):
    result: Result | None = None
    assists: dict[str, list[Seat]] = {}


class _Extras(msgspec.Struct):
    deals: list[_DealExtras]
    start: Start | None = None
    open_hands: bool = False
    planned_deals: int | None = None


def _players(record: dict[str, Any]) -> Players:
    """Records from other programs describe players in their own way, or not at all."""
    try:
        players: Players = convert(record.get("players"), Players)
    except InputError:
        return AGAINST_COMPUTER
    return players if len(players) == SEATS else AGAINST_COMPUTER


class MatchStore:
    def __init__(self, home: Path) -> None:
        self._unfinished, self._finished = home / "saves", home / "records"

    def save(self, saved: SavedMatch) -> None:
        """Raises OSError, leaving the previous save whole."""
        record = to_record(saved.match)
        record.update(
            id=saved.id, players=saved.players, open_hands=saved.open_hands, planned_deals=saved.planned_deals
        )
        for index, assists in saved.assists.items():
            record["deals"][index]["assists"] = assists
        name = f"{saved.id}.json"
        if saved.match.winner is None:
            write_json(self._unfinished / name, record)
        else:
            write_json(self._finished / name, record)
            (self._unfinished / name).unlink(missing_ok=True)

    def load(self, path: Path) -> SavedMatch | Unreadable:
        try:
            record = read_json(path)
            match = from_record(record)
            extras: _Extras = convert(record, _Extras)
        except (OSError, InputError) as error:
            return _unreadable(path, error)
        assists = {index: deal.assists for index, deal in enumerate(extras.deals) if deal.assists}
        planned = extras.planned_deals if "planned_deals" in record else match.max_deals
        if planned is not None and planned < max(1, len(match.deals)):
            planned = match.max_deals
        # The file's name is the id, so that an id inside a record never chooses where to write.
        return SavedMatch(path.stem, match, _players(record), extras.open_hands, planned, assists)

    def unfinished(self) -> tuple[list[Summary], list[Unreadable]]:
        """The matches that can be continued, latest first, and the files that cannot be read."""
        found, unreadable = [], []
        for path in sorted(self._unfinished.glob("*.json")):
            try:
                found.append(_summary(path))
            except (OSError, InputError) as error:
                unreadable.append(_unreadable(path, error))
        return sorted(found, key=lambda summary: summary.saved_at, reverse=True), unreadable

    def past(self) -> list[Path]:
        """Every stored match, finished or not, latest first."""
        dated = []
        for path in (*self._finished.glob("*.json"), *self._unfinished.glob("*.json")):
            with contextlib.suppress(OSError):
                dated.append((path.stat().st_mtime, path))
        return [path for _time, path in sorted(dated, reverse=True)]

    def summary(self, path: Path) -> Summary | None:
        """None for a file that cannot be read, which is left as it is."""
        try:
            return _summary(path)
        except (OSError, InputError):
            return None

    def abandon(self, path: Path) -> None:
        """Take a match off the list, keeping its record. Raises OSError."""
        self._finished.mkdir(parents=True, exist_ok=True)
        path.replace(self._finished / path.name)


def _summary(path: Path) -> Summary:
    record = check_format(read_json(path))
    extras: _Extras = convert(record, _Extras)
    results = [deal.result for deal in extras.deals if deal.result]
    levels = results[-1].levels if results else extras.start.levels if extras.start else FIRST_LEVELS
    saved_at = datetime.fromtimestamp(path.stat().st_mtime)
    return Summary(
        path,
        saved_at,
        _players(record),
        max(1, len(extras.deals)),
        parse_levels(levels),
        extras.open_hands,
        len(results),
    )


def _unreadable(path: Path, error: OSError | InputError) -> Unreadable:
    if isinstance(error, OSError):
        return Unreadable(path, error.strerror or str(error))
    try:
        return Unreadable(path if isinstance(error, NewerFormat) else set_aside(path), str(error))
    except OSError:
        return Unreadable(path, str(error))
