"""Load one `tieniu serve` with tables of scripted players, and time its answers while others send garbage.

Everything is on loopback. It needs a system on which all of 127.0.0.0/8 is local, such as Linux.
"""

import argparse
import asyncio
import contextlib
import multiprocessing
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from game.net import protocol as p
from game.net.line import Ended
from game.selftest.scripted import ScriptedGuest
from game.table_setup import NiuniuSetup, TableSetup

_SEATS = 4
_THINKING = (0.3, 1.0)
_PESTS = 12


class _TimedLine:
    """It holds each action back for a person's moment of thought, and times the answer to it."""

    def __init__(self, connection: ClientConnection, waits: list[float]) -> None:
        self._connection, self._waits = connection, waits
        self._inbox: list[str | bytes | Ended] = []
        self._asked: tuple[float, int] | None = None
        self._sending: set[asyncio.Task[None]] = set()

    def send(self, text: str) -> None:
        self._sending.add(task := asyncio.create_task(self._send(text)))
        task.add_done_callback(self._sending.discard)

    async def _send(self, text: str) -> None:
        if isinstance(request := p.read_request(text), p.Act):
            await asyncio.sleep(random.uniform(*_THINKING))
            self._asked = time.perf_counter(), request.moment
        with contextlib.suppress(WebSocketException):
            await self._connection.send(text)

    def arrive(self, message: str | bytes) -> None:
        # Checking 400 players' proofs in this one process would be timed as if it were the host's delay.
        if isinstance(message, str) and message.startswith('{"type":"proof"'):
            return
        self._inbox.append(message)
        if self._asked:
            news, (since, moment) = p.read_news(message), self._asked
            done = isinstance(news, p.Update) and (
                news.room.moment != moment or news.room.here not in news.room.waiting_for
            )
            if done or isinstance(news, p.Refused):
                self._waits.append(time.perf_counter() - since)
                self._asked = None

    def receive(self) -> list[str | bytes | Ended]:
        arrived, self._inbox = self._inbox, []
        return arrived

    def close(self) -> None:
        raise RuntimeError("a player was turned away")


async def _player(
    address: str,
    request: p.Open | p.Join,
    waits: list[float],
    players: list[ScriptedGuest],
    code: asyncio.Future[str] | None = None,
) -> None:
    async with connect(address, proxy=None, compression=None, max_size=p.MAX_NEWS_BYTES) as connection:
        line = _TimedLine(connection, waits)
        players.append(player := ScriptedGuest.at(lambda _address: line, address, request, _SEATS))
        async for message in connection:
            line.arrive(message)
            player.advance(0)
            if code and not code.done() and player.guest.ticket.code:
                code.set_result(player.guest.ticket.code)
    raise RuntimeError("a player was dropped")


async def _table(address: str, number: int, waits: list[float], players: list[ScriptedGuest]) -> None:
    await asyncio.sleep(random.uniform(0, 10))
    terms = p.Terms(shengji=TableSetup()) if number % 4 else p.Terms(niuniu=NiuniuSetup(rounds=20))
    code: asyncio.Future[str] = asyncio.Future()
    async with asyncio.TaskGroup() as seats:
        seats.create_task(_player(address, p.Open(terms), waits, players, code))
        for _ in range(_SEATS - 1):
            seats.create_task(_player(address, p.Join(await code), waits, players))


async def _pest(port: int, number: int) -> None:
    hello, chance = p.encoded(p.Hello(p.VERSION)), random.Random(number)
    while True:
        kinds: list[list[str | bytes]] = [
            [hello, *(chance.randbytes(200) for _ in range(12))],
            [hello, "[" * 4000, '{"type":"act","action":{},"moment":0}', '{"type":"open","terms":{}}'],
            ["x" * 200_000],
            [hello, *[p.encoded(p.ListTables())] * 200],
            [hello, *[p.encoded(p.Join("nothing"))] * 20],
        ]
        with contextlib.suppress(OSError, WebSocketException):
            _reader, junk = await asyncio.open_connection("127.0.0.1", port)
            junk.write(chance.randbytes(3000))
            async with connect(
                f"ws://127.0.0.1:{port}", proxy=None, local_addr=(f"127.0.0.{2 + number}", 0), close_timeout=1
            ) as connection:
                for message in chance.choice(kinds):
                    await connection.send(message)
                await asyncio.sleep(0.3)
            junk.close()
        await asyncio.sleep(0.3)


def _pester(port: int) -> None:
    async def all_at_once() -> None:
        await asyncio.gather(*(_pest(port, number) for number in range(_PESTS)))

    asyncio.run(all_at_once())


async def _load(port: int, tables: int, seconds: float) -> tuple[list[float], list[ScriptedGuest]]:
    waits: list[float] = []
    players: list[ScriptedGuest] = []
    with contextlib.suppress(TimeoutError):
        playing = asyncio.gather(
            *(_table(f"ws://127.0.0.1:{port}", it, waits, players) for it in range(tables))
        )
        await asyncio.wait_for(playing, seconds)
    return waits, players


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=120)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        command, environment = (
            [sys.executable, "-m", "game", "serve", "--port", "0"],
            {**os.environ, "TIENIU_HOME": home},
        )
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
            assert server.stdout is not None
            port = int(server.stdout.readline().partition(",")[0].rpartition(":")[2])
            pests = multiprocessing.Process(target=_pester, args=(port,), daemon=True)
            pests.start()
            try:
                waits, players = asyncio.run(_load(port, args.tables, args.seconds))
                assert pests.is_alive()
            finally:
                pests.kill()
                server.terminate()
        errors = len(list(Path(home).glob("logs/crash-*")))
    centiles, quick = statistics.quantiles(waits, n=100), sum(wait < 0.1 for wait in waits) / len(waits)
    print(f"{len(players)} players, {len(waits)} actions, {errors} errors at the host")
    median, slow = (f"{centiles[at] * 1000:.0f} ms" for at in (49, 98))
    print(f"{quick:.2%} answered in 100 ms; median {median}, 99th percentile {slow}")
    return quick < 0.99 or errors > 0


if __name__ == "__main__":
    raise SystemExit(main())
