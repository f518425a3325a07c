"""A host's tables on disk, so that it can take them up again after a restart."""

import contextlib
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from engine.cards import InputError
from engine.jsondata import check_format, convert
from game.net.protocol import WATCHERS, Terms
from game.net.shuffling import Shuffling
from game.players import Player
from game.plugin import Games
from game.storage.files import read_json, remove, write_json
from game.storage.records import read_record, record_of
from game.storage.saved_match import SavedMatch
from game.storage.troubles import Report, set_aside, trouble_with, unwritable

FORMAT, VERSION = "tieniu-table", 3
_REPORT_SECONDS = 60


class KeptSeat(msgspec.Struct):
    seat: int
    player: Player
    digest: str
    left: bool = False
    phone: bool = False
    ready: bool = False
    auto: bool = False
    wants: int | None = None
    admitted: bool = False


class KeptTable(msgspec.Struct):
    """`shuffles` are the latest two deals'. `record` is None in the waiting room.

    `unattended_since` is in seconds of Unix time, or None while someone is there. `match` counts the
    table's earlier matches.
    """

    terms: Terms
    seats: list[KeptSeat]
    shuffles: list[Shuffling]
    record: Any = None
    unattended_since: float | None = None
    match: int = 0


class TableFiles:
    """`unsaved` are the codes of the tables whose latest write failed."""

    def __init__(self, folder: Path, games: Games, report: Report) -> None:
        self._folder, self._games, self._report = folder, games, report
        self.unsaved: set[str] = set()
        self._report_at = 0.0

    def write(self, code: str, table: KeptTable, saved: SavedMatch | None) -> None:
        """Raises OSError."""
        record = record_of(saved) if saved else None
        content = {**msgspec.structs.asdict(table), "terms": table.terms.to_json(), "record": record}
        try:
            write_json(self._folder / f"{code}.json", {"format": FORMAT, "version": VERSION, **content})
        except OSError as error:
            self.unsaved.add(code)
            if time.monotonic() >= self._report_at:
                self._report_at = time.monotonic() + _REPORT_SECONDS
                self._report(unwritable("table", self._folder, error))
            raise
        self.unsaved.discard(code)

    def remove(self, code: str) -> None:
        with contextlib.suppress(OSError):
            remove(self._folder / f"{code}.json")

    def exists(self, code: str) -> bool:
        return any(self._folder.glob(f"{code}.json"))

    def read_all(self) -> Iterator[tuple[str, KeptTable, SavedMatch | None]]:
        for path in sorted(self._folder.glob("[0-9]*.json")):
            try:
                data = check_format(read_json(path), "table", FORMAT, VERSION)
                table: KeptTable = convert(
                    data, KeptTable, lambda _, terms: Terms.from_json(self._games, terms)
                )
                saved = read_record(table.record, path.stem, self._games) if table.record else None
                if any(
                    each.seat not in range(WATCHERS[-1], len(table.terms.setup.players))
                    for each in table.seats
                ):
                    raise InputError("a seat is not at the table")
                if saved and saved.game is not table.terms.game:
                    raise InputError("its record is of another game")
            except (OSError, InputError) as error:
                self._report(set_aside(trouble_with("match", path, error)))
            else:
                yield path.stem, table, saved
