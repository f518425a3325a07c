"""Polling several hosts for their tables."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from game.net import protocol as p
from game.net.connection import Connection, Dial, Ended
from game.plugin import Games

_ASK_SECONDS, _REDIAL_SECONDS = 1.5, 5.0


class FoundTable(NamedTuple):
    address: str
    listing: p.Listing


@dataclass
class _Watched:
    connection: Connection | None = None
    due: float = 0.0
    answer: p.Tables | p.SeatFound | None = None
    other_version: int | None = None

    @property
    def tables(self) -> p.Tables | None:
        return self.answer if isinstance(self.answer, p.Tables) else None


class HostPoller:
    """It asks each host for its tables again and again, unless it is given another `question`."""

    def __init__(self, dial: Dial, games: Games, question: p.FindSeat | None = None) -> None:
        self._dial, self._question, self._now = dial, question or p.ListTables(), 0.0
        self._reader = p.Reader(games)
        self._watched: dict[str, _Watched] = {}

    @property
    def found_tables(self) -> list[FoundTable]:
        """A host with several addresses shows its tables once."""
        found = {
            (listing.code, listing.people): FoundTable(address, listing)
            for address, each in reversed(self._watched.items())
            for listing in (each.tables.tables if each.tables else ())
        }
        return sorted(found.values(), key=lambda it: (-len(it.listing.people), it.listing.code))

    @property
    def answering(self) -> list[str]:
        return [address for address, each in self._watched.items() if each.tables]

    @property
    def other_version(self) -> int | None:
        """That of a host which this release cannot talk to."""
        return next((each.other_version for each in self._watched.values() if each.other_version), None)

    def who_answers(self, answer: p.SeatFound) -> str | None:
        return next((address for address, each in self._watched.items() if each.answer == answer), None)

    def may_open_at(self, address: str) -> bool:
        tables = self._watched.get(address, _Watched()).tables
        return tables is not None and tables.may_open

    def watch(self, addresses: Iterable[str], seconds: float) -> None:
        self._now += seconds
        earlier, self._watched = self._watched, {it: self._watched.get(it) or _Watched() for it in addresses}
        for address, each in earlier.items():
            if address not in self._watched and each.connection:
                each.connection.close()
        for address, each in self._watched.items():
            if self._now >= each.due:
                if each.connection is None:
                    each.connection = self._dial(address)
                    each.connection.send(p.encoded(p.HELLO))
                each.connection.send(p.encoded(self._question))
                each.due = self._now + _ASK_SECONDS
            for item in each.connection.receive() if each.connection else ():
                self._hear(each, item)

    def close(self) -> None:
        self.watch((), 0)

    def _hear(self, watched: _Watched, item: str | bytes | Ended) -> None:
        try:
            news = None if isinstance(item, Ended) else self._reader.news(item)
        except p.MALFORMED:
            news = None
        if isinstance(news, p.Tables | p.SeatFound):
            watched.answer, watched.other_version = news, None
            return
        if isinstance(news, p.Rejected) and news.reason == "version":
            watched.other_version = news.version
        if watched.connection:
            watched.connection.close()
        watched.connection, watched.answer, watched.due = None, None, self._now + _REDIAL_SECONDS
