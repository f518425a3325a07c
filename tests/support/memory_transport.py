"""A network in memory: a real hub and real guests, with no socket between them, on the caller's clock."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.games import GAMES
from game.net.connection import Ended
from game.net.hosted_table import HostResources
from game.net.hub import Hub
from game.net.table_files import TableFiles
from game.plugin import Games
from game.rooms.pace import Pace
from game.rooms.thinking import Thinker
from game.settings import Settings
from game.storage.troubles import Trouble

ADDRESS = "ws://192.168.1.23:7717"


class _HostsEnd:
    is_phone = False

    def __init__(self, line: "MemoryConnection", address: str) -> None:
        self._connection, self.address = line, address

    def send(self, text: str) -> None:
        self._connection.arrive(text)

    def close(self) -> None:
        self._connection.end(Ended("lost"))


class MemoryConnection:
    """`heard` is all that the host has sent on it. `tamper` may change each message on its way."""

    def __init__(self, hub: Hub | None, address: str = "127.0.0.1") -> None:
        self._hub, self._peer = hub, _HostsEnd(self, address)
        self._inbox: list[str | bytes | Ended] = []
        self.heard: list[str] = []
        self.tamper: Callable[[str], str] = str
        hub.connect(self._peer) if hub else self.end(Ended("unreachable"))

    def arrive(self, text: str) -> None:
        self.heard.append(text)
        self._inbox.append(text)

    def end(self, ended: Ended) -> None:
        self._hub = None
        self._inbox.append(ended)

    def send(self, text: str) -> None:
        if self._hub:
            self._hub.receive(self._peer, text)

    def receive(self) -> list[str | bytes | Ended]:
        arrived, self._inbox = self._inbox, []
        return [self.tamper(it) if isinstance(it, str) else it for it in arrived]

    def close(self) -> None:
        if self._hub:
            self._hub.disconnect(self._peer)
        self.end(Ended("lost"))


def _raise(error: Exception) -> None:
    raise error


class MemoryTransport:
    """`connections` are all that have been dialled. `others` run with the clock, as scripted guests do."""

    def __init__(self, folder: Path, games: Games = GAMES) -> None:
        self._folder, self.games, self.address = folder, games, ADDRESS
        self.hub: Hub | None = None
        self.connections: list[MemoryConnection] = []
        self.troubles: list[Trouble] = []
        self.others: list[Callable[[float], None]] = []

    def dial(self, address: str) -> MemoryConnection:
        self.connections.append(MemoryConnection(self.hub if address == self.address else None))
        return self.connections[-1]

    def nearby(self) -> list[str]:
        return [self.address] if self.hub else []

    def host(self, port: int | None = None) -> str:
        pace = Pace(Settings(deal_speed="fast", play_speed="fast", trick_stay="short"))
        thinker = partial(Thinker, seed=0, threaded=False, think_ms=1)
        resources = HostResources(
            self.games, TableFiles(self._folder, self.games, self.troubles.append), pace, thinker, None
        )
        self.hub = self.hub or Hub(resources, _raise, anyone_opens=True)
        return self.address

    def public_addresses(self) -> list[str]:
        return self.nearby()

    def people_hosted(self) -> int:
        return self.hub.playing if self.hub else 0

    def has_unsaved_tables(self) -> bool:
        return self.hub is not None and self.hub.has_unsaved_tables

    def advance(self, seconds: float) -> None:
        if self.hub:
            self.hub.tick(seconds)
        for other in list(self.others):
            other(seconds)

    def close(self) -> None:
        """As if the host had been killed."""
        self.hub = None
        for line in self.connections:
            line.end(Ended("lost"))
