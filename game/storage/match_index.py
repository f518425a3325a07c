"""The list of stored matches, kept in the database so that showing it reads no record."""

from datetime import datetime
from typing import Any, NamedTuple

from game.storage.saved_match import EventTable, Summary
from game.storage.tables import Tables, as_json

OPEN_FOLDER, DONE_FOLDER = "saves", "records"


class Stamp(NamedTuple):
    """What tells that a file has changed."""

    modified: int
    size: int


class Listed(NamedTuple):
    """`file` is the path from the data folder, with a forward slash."""

    file: str
    saved_at: datetime
    summary: Summary

    @property
    def name(self) -> str:
        """The match's id."""
        return self.file.partition("/")[2].removesuffix(".json")

    @property
    def is_open(self) -> bool:
        return self.file.startswith(OPEN_FOLDER)


class Filter(NamedTuple):
    """A profile's matches include those at which no profile sat. With none named, everyone's are listed."""

    profile: str = ""
    open_only: bool = False

    @property
    def sql(self) -> str:
        clause = "FROM matches WHERE (people = '' OR instr(people, ?))"
        return f"{clause} AND is_open = 1" if self.open_only else clause


def count(tables: Tables, wanted: Filter) -> int:
    return tables.column(int, f"SELECT count(*) {wanted.sql}", wanted.profile)[0]


def page(tables: Tables, kind: Any, wanted: Filter, first: int, most: int) -> list[Listed]:
    """Latest first."""
    query = f"SELECT file, modified {wanted.sql} ORDER BY modified DESC LIMIT ? OFFSET ?"
    listed = []
    for file, modified in tables.rows(tuple[str, int], query, wanted.profile, most, first):
        found: list[Summary] = tables.decoded(kind, "SELECT summary FROM matches WHERE file = ?", file)
        listed += [Listed(file, _date(modified), summary) for summary in found]
    return listed


def _date(nanoseconds: int) -> datetime:
    # Windows cannot show a date before 1970, which a copied file may carry.
    return datetime.fromtimestamp(max(86_400, nanoseconds / 1e9))


def stamps(tables: Tables) -> dict[str, Stamp]:
    rows = tables.rows(tuple[str, int, int], "SELECT file, modified, size FROM matches")
    return {file: Stamp(modified, size) for file, modified, size in rows}


def put(tables: Tables, file: str, stamp: Stamp, summary: Summary) -> None:
    people = " ".join(player.profile for player in summary.players if player.profile)
    tables.run(
        "INSERT OR REPLACE INTO matches VALUES (?, ?, ?, ?, ?, ?)",
        *(file, file.startswith(OPEN_FOLDER), *stamp, people, as_json(summary)),
    )


def drop(tables: Tables, file: str) -> None:
    tables.run("DELETE FROM matches WHERE file = ?", file)


def was_seen_by_another(tables: Tables, event: EventTable) -> bool:
    """Whether another profile here has sat down to the event's cards, even if its record has been deleted."""
    query = """SELECT 1 FROM matches WHERE instr(file, '/' || ?1) AND NOT instr(file, ?2)
        UNION SELECT 1 FROM events WHERE instr(id, ?1) = 1 AND id != ?2 AND place IS NOT NULL"""
    return bool(tables.column(int, query, event.shared_prefix, event.id))
