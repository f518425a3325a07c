"""A hub behind a WebSocket server."""

import asyncio
import contextlib
import logging
import socket
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed

from game.net.hosted import Services
from game.net.hub import Hub, is_local
from game.net.protocol import MAX_REQUEST_BYTES
from game.net.table_files import TableFiles
from game.rooms.pace import Pace
from game.rooms.thinking import Thinker
from game.storage.settings import Settings
from game.storage.troubles import Report

# Master's time for a move. All of a host's tables share one thinking thread.
THINK_MS = 200
MOST_UNSENT_BYTES = 1_000_000
_TICK_SECONDS, _LONGEST_STEP = 0.05, 0.5
_PING_SECONDS = 10
# The library would log a traceback for every stray connection.
_QUIET = logging.getLogger("tieniu.websockets")
_QUIET.disabled = True


class _Socket:
    def __init__(self, connection: ServerConnection, behind_proxy: bool) -> None:
        self._connection, self.address = connection, str(connection.remote_address[0])
        self.closing: asyncio.Future[None] | None = None
        if self.address == connection.local_address[0] and not is_local(self.address):
            # This computer, calling one of its own outer addresses.
            self.address = "127.0.0.1"
        if behind_proxy and connection.request and is_local(self.address):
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
        report: Report,
        log: Callable[[Exception], None],
        *,
        anyone_opens: bool,
        behind_proxy: bool = False,
        pace: Settings | None = None,
    ) -> None:
        self._listener, self._behind_proxy, self._stopping = listener, behind_proxy, threading.Event()
        self.port: int = listener.getsockname()[1]
        self._pools = thinking, disk = [
            ThreadPoolExecutor(1, thread_name_prefix=it) for it in ("thinker", "saver")
        ]
        thinker = partial(Thinker, think_ms=THINK_MS, pool=thinking)
        services = Services(TableFiles(folder, report), Pace(pace or Settings()), thinker, disk)
        self.hub = Hub(services, log, anyone_opens=anyone_opens)

    def run(self) -> None:
        try:
            asyncio.run(self._serve())
        finally:
            self.hub.close()
            for pool in self._pools:
                pool.shutdown()

    def stop(self) -> None:
        self._stopping.set()

    async def _serve(self) -> None:
        async with serve(
            self._attend,
            sock=self._listener,
            # A web page must not reach a host through its visitor's browser.
            origins=[None],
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
                self.hub.tick(min(_LONGEST_STEP, then - earlier))

    async def _attend(self, connection: ServerConnection) -> None:
        peer = _Socket(connection, self._behind_proxy)
        self.hub.connect(peer)
        try:
            with contextlib.suppress(ConnectionClosed):
                async for message in connection:
                    if peer.closing:
                        break
                    self.hub.receive(peer, message)
        finally:
            self.hub.disconnect(peer)
