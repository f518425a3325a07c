"""The real network: dialling, hosting on a thread, and discovery. Nothing opens until it is asked for."""

import contextlib
import os
import threading
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from game.net.connection import Connection
from game.net.protocol import DEFAULT_PORT
from game.plugin import Games
from game.rooms.pace import Pace
from game.storage.troubles import Report

if TYPE_CHECKING:
    from game.net.discovery import Discovery
    from game.net.server import Server

_PORTS_TRIED = 10


class Transport(Protocol):
    def dial(self, address: str) -> Connection: ...

    def nearby(self) -> list[str]:
        """The hosts that have been found. The search goes on for as long as this is called."""

    def host(self, port: int | None) -> str:
        """Start hosting, on the given port if it is free. Returns the address to dial. Raises OSError."""

    def public_addresses(self) -> list[str]:
        """Where friends can reach this computer's tables. With no network, nowhere."""

    def people_hosted(self) -> int: ...
    def has_unsaved_tables(self) -> bool: ...
    def advance(self, seconds: float) -> None: ...
    def close(self) -> None: ...


class SocketTransport:
    """The libraries are imported late, since most launches never need them."""

    def __init__(
        self, home: Path, games: Games, pace: Pace, report: Report, log: Callable[[Exception], None]
    ) -> None:
        self._folder, self._report, self._log = home / "hosted", report, log
        self._games, self._pace = games, pace
        self._interface = os.environ.get("TIENIU_INTERFACE", "")
        self._hosting: tuple[Server, threading.Thread] | None = None

    @cached_property
    def _discovery(self) -> "Discovery":
        from game.net.discovery import Discovery

        return Discovery(self._interface)

    def dial(self, address: str) -> Connection:
        from game.net.websocket import WebSocket

        return WebSocket(address)

    def nearby(self) -> list[str]:
        return self._discovery.look()

    def host(self, port: int | None) -> str:
        from game.net.server import Server, listen

        if self._hosting is None:
            *others, last = [*([port] if port else []), *range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TRIED)]
            for each in others:
                with contextlib.suppress(OSError):
                    listener = listen(self._interface, each)
                    break
            else:
                listener = listen(self._interface, last)
            server = Server(
                listener, self._folder, self._games, self._pace, self._report, self._log, anyone_opens=False
            )
            self._hosting = server, threading.Thread(target=server.run, name="host", daemon=True)
            self._hosting[1].start()
            self._discovery.announce(server.port)
        return f"ws://{self._interface or '127.0.0.1'}:{self._hosting[0].port}"

    def public_addresses(self) -> list[str]:
        from game.net.adapters import reachable

        if self._hosting is None:
            return []
        return [f"ws://{it}:{self._hosting[0].port}" for it in reachable(self._discovery.adapters)]

    def has_unsaved_tables(self) -> bool:
        return self._hosting is not None and self._hosting[0].hub.has_unsaved_tables

    def people_hosted(self) -> int:
        return self._hosting[0].hub.playing if self._hosting else 0

    def advance(self, seconds: float) -> None:
        """Its threads keep their own time."""

    def close(self) -> None:
        if self._hosting:
            self._hosting[0].stop()
            self._hosting[1].join()
            self._hosting = None
        if "_discovery" in vars(self):
            vars(self).pop("_discovery").close()
