"""A hub behind a WebSocket server, which also serves the page for phones."""

import asyncio
import contextlib
import logging
import socket
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import ClassVar

from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed

from game.net.addresses import is_loopback
from game.net.bot_pool import BotPool, PooledThinker
from game.net.hosted_table import HostResources
from game.net.hub import Hub
from game.net.page.phone import Phone
from game.net.page.site import Site, is_from_browser
from game.net.protocol import MAX_REQUEST_BYTES
from game.net.table_files import TableFiles
from game.plugin import Games
from game.rooms.pace import Pace
from game.storage.troubles import Report

# Counting those that have yet to say a word. Windows' select() fails beyond 512.
MOST_SOCKETS = 500 if sys.platform == "win32" else 950
MOST_UNSENT_BYTES = 1_000_000
_TICK_SECONDS, _LONGEST_STEP = 0.05, 0.5
_PING_SECONDS = 10
# The library would log a traceback for every stray connection.
_QUIET = logging.getLogger("tieniu.websockets")
_QUIET.disabled = True


class _Socket:
    is_phone = False

    def __init__(self, connection: ServerConnection, behind_proxy: bool) -> None:
        self._connection, self.address = connection, str(connection.remote_address[0])
        self.closing: asyncio.Future[None] | None = None
        if self.address == connection.local_address[0] and not is_loopback(self.address):
            # This computer, calling one of its own outer addresses.
            self.address = "127.0.0.1"
        if behind_proxy and connection.request and is_loopback(self.address):
            # The last entry is the proxy's own word. Any before it came from the guest.
            forwarded = ",".join(connection.request.headers.get_all("X-Forwarded-For"))
            self.address = forwarded.rpartition(",")[2].strip() or self.address

    def send(self, text: str) -> None:
        """A guest who has stopped reading is dropped, and may return."""
        if self._connection.transport.get_write_buffer_size() > MOST_UNSENT_BYTES:
            self._connection.transport.abort()
        else:
            broadcast([self._connection], text)

    def close(self) -> None:
        self.closing = self.closing or asyncio.ensure_future(self._connection.close())


class _LimitedConnection(ServerConnection):
    """The limit is on the process, which runs one server."""

    _sockets: ClassVar[set[ServerConnection]] = set()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._sockets.add(self)
        if len(self._sockets) > MOST_SOCKETS:
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._sockets.discard(self)
        super().connection_lost(exc)


def listen(host: str, port: int) -> socket.socket:
    """Raises OSError."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server((host, port), family=family, backlog=512)


class Server:
    """`run` serves until `stop`, which any thread may call."""

    def __init__(
        self,
        listener: socket.socket,
        folder: Path,
        games: Games,
        pace: Pace,
        report: Report,
        log: Callable[[Exception], None],
        *,
        anyone_opens: bool,
        behind_proxy: bool = False,
        think_in_processes: bool = False,
        public_address: str = "",
    ) -> None:
        self._listener, self._behind_proxy, self._stopping = listener, behind_proxy, threading.Event()
        self.port: int = listener.getsockname()[1]
        self._bots = BotPool(processes=think_in_processes)
        self._disk = ThreadPoolExecutor(1, thread_name_prefix="saver")
        thinker = partial(PooledThinker, self._bots)
        resources = HostResources(games, TableFiles(folder, games, report), pace, thinker, self._disk)
        self.hub = Hub(resources, log, anyone_opens=anyone_opens)
        self._site, self._log = Site(public_address), log
        self._phones: dict[_Socket, Phone] = {}

    def run(self) -> None:
        try:
            # Windows' default loop closes its listener when one caller resets (python/cpython#93821).
            with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
                runner.run(self._serve())
        finally:
            self.hub.close()
            self._bots.close()
            self._disk.shutdown()

    def stop(self) -> None:
        self._stopping.set()

    async def _serve(self) -> None:
        async with serve(
            self._attend,
            sock=self._listener,
            create_connection=_LimitedConnection,
            process_request=lambda _connection, request: self._site.answer(request),
            compression=None,
            max_size=MAX_REQUEST_BYTES,
            ping_interval=_PING_SECONDS,
            ping_timeout=_PING_SECONDS,
            open_timeout=5,
            close_timeout=1,
            server_header=None,
            logger=_QUIET,
        ):
            then = time.monotonic()
            while not self._stopping.is_set():
                await asyncio.sleep(_TICK_SECONDS)
                earlier, then = then, time.monotonic()
                self.hub.tick(seconds := min(_LONGEST_STEP, then - earlier))
                for peer, phone in list(self._phones.items()):
                    self._guarded(peer, partial(phone.advance, seconds))

    def _guarded(self, peer: _Socket, step: Callable[[], None]) -> None:
        """A fault in one phone's screen must not stop the host."""
        try:
            if not peer.closing:
                step()
        except Exception as error:
            self._log(error)
            peer.close()

    async def _attend(self, connection: ServerConnection) -> None:
        peer = _Socket(connection, self._behind_proxy)
        if connection.request and is_from_browser(connection.request):
            phone = self._phones[peer] = Phone(self.hub, peer)
            receive, disconnect = phone.receive, phone.disconnect
        else:
            self.hub.connect(peer)
            receive, disconnect = partial(self.hub.receive, peer), partial(self.hub.disconnect, peer)
        try:
            with contextlib.suppress(ConnectionClosed):
                async for message in connection:
                    if peer.closing:
                        break
                    self._guarded(peer, partial(receive, message))
        finally:
            self._phones.pop(peer, None)
            disconnect()
