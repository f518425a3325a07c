"""Load one `tieniu serve` with tables of scripted players, and time its answers while others send garbage.

With --masters each table is one player and three masters, whose moves are timed instead.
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
from dataclasses import dataclass, field
from pathlib import Path

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from engine.shengji.events import Happened
from game.net import protocol as p
from game.net.connection import Ended
from game.niuniu.matches import NiuniuSetup
from game.niuniu.plugin import NIUNIU
from game.rooms.pace import Pace
from game.settings import Settings
from game.shengji.matches import ShengjiSetup
from game.shengji.plugin import SHENGJI
from game.shengji.turns import FAILED_THROW_SECONDS
from tests.support.online import READER
from tests.support.scripted_guest import ScriptedGuest

_SEATS = 4
_THINKING = (0.3, 1.0)
_PESTS = 12
_PACE = Pace(Settings())
# What the table waits by design after these, beyond a move's usual time.
_PAUSES: dict[str, float] = {
    Happened.TRICK_WON: _PACE.trick - _PACE.play / 2,
    Happened.THROW_FAILED: FAILED_THROW_SECONDS - _PACE.play,
}


@dataclass
class _Load:
    """`waits` are for an answer, and `moves` for a computer's play. `follows` had no pause before them."""

    people: int
    players: list[ScriptedGuest] = field(default_factory=list)
    waits: list[float] = field(default_factory=list)
    moves: list[float] = field(default_factory=list)
    follows: list[float] = field(default_factory=list)


class _TimedConnection:
    """It holds each action back for a person's moment of thought, and times the answer to it."""

    def __init__(self, connection: ClientConnection, load: _Load) -> None:
        self._connection, self._load = connection, load
        self._last_move = 0.0, 0.0
        self._inbox: list[str | bytes | Ended] = []
        self._asked: tuple[float, int] | None = None
        self._sending: set[asyncio.Task[None]] = set()

    def send(self, text: str) -> None:
        self._sending.add(task := asyncio.create_task(self._send(text)))
        task.add_done_callback(self._sending.discard)

    async def _send(self, text: str) -> None:
        if isinstance(request := READER.request(text), p.Act):
            await asyncio.sleep(random.uniform(*_THINKING))
            self._asked = time.perf_counter(), request.moment
        with contextlib.suppress(WebSocketException):
            await self._connection.send(text)

    def arrive(self, message: str | bytes) -> None:
        # Checking 400 players' proofs in this one process would be timed as if it were the host's delay.
        if isinstance(message, str) and message.startswith('{"type":"proof"'):
            return
        self._inbox.append(message)
        if self._load.people == 1 and isinstance(news := READER.news(message), p.Update):
            self._time_move(news)
        if self._asked:
            news, (since, moment) = READER.news(message), self._asked
            done = isinstance(news, p.Update) and (
                news.room.moment != moment or news.room.here not in news.room.waiting_for
            )
            if done or isinstance(news, p.Refused):
                self._load.waits.append(time.perf_counter() - since)
                self._asked = None

    def _time_move(self, update: p.Update) -> None:
        now, (since, pause) = time.perf_counter(), self._last_move
        if update.events:
            self._last_move = now, max(_PAUSES.get(event.kind, 0.0) for event in update.events)
            first = update.events[0]
            if first.kind in (Happened.PLAYED, Happened.THROW_FAILED) and first.seat != update.room.here:
                self._load.moves.append(now - since - pause)
                if not pause:
                    self._load.follows.append(now - since)

    def receive(self) -> list[str | bytes | Ended]:
        arrived, self._inbox = self._inbox, []
        return arrived

    def close(self) -> None:
        raise RuntimeError("a player was turned away")


async def _player(
    address: str,
    request: p.Open | p.Join,
    load: _Load,
    code: asyncio.Future[str] | None = None,
) -> None:
    async with connect(address, proxy=None, compression=None, max_size=p.MAX_NEWS_BYTES) as connection:
        line = _TimedConnection(connection, load)
        load.players.append(player := ScriptedGuest.at(lambda _address: line, address, request, load.people))
        async for message in connection:
            line.arrive(message)
            player.advance(0)
            if code and not code.done() and player.guest.ticket.code:
                code.set_result(player.guest.ticket.code)
    raise RuntimeError("a player was dropped")


async def _table(address: str, number: int, load: _Load) -> None:
    await asyncio.sleep(random.uniform(0, 10))
    shengji = load.people == 1 or number % 4
    terms = p.Terms(SHENGJI, ShengjiSetup()) if shengji else p.Terms(NIUNIU, NiuniuSetup(rounds=20))
    code: asyncio.Future[str] = asyncio.Future()
    async with asyncio.TaskGroup() as seats:
        seats.create_task(_player(address, p.Open(terms), load, code))
        for _ in range(load.people - 1):
            seats.create_task(_player(address, p.Join(await code), load))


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


async def _run(port: int, tables: int, seconds: float, load: _Load) -> None:
    with contextlib.suppress(TimeoutError):
        playing = asyncio.gather(*(_table(f"ws://127.0.0.1:{port}", it, load) for it in range(tables)))
        await asyncio.wait_for(playing, seconds)


def _report(what: str, times: list[float], limit: float) -> float:
    """Returns the share that is within the limit."""
    centiles, share = statistics.quantiles(times, n=100), sum(each < limit for each in times) / len(times)
    median, slow, slowest = (f"{centiles[at] * 1000:.0f} ms" for at in (49, 94, 98))
    print(f"{len(times)} {what}: {share:.2%} within {limit} s; median {median}, 95% {slow}, 99% {slowest}")
    return share


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=120)
    parser.add_argument("--masters", action="store_true")
    args = parser.parse_args()
    load = _Load(1 if args.masters else _SEATS)
    with tempfile.TemporaryDirectory() as home:
        command, environment = (
            [sys.executable, "-m", "game", "serve", "--port", "0"],
            {**os.environ, "TIENIU_HOME": home},
        )
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
            assert server.stdout is not None
            port = int(server.stdout.readline().partition(",")[0].rpartition(":")[2])
            pests = multiprocessing.Process(target=_pester, args=(port,), daemon=True)
            if not args.masters:
                pests.start()
            try:
                asyncio.run(_run(port, args.tables, args.seconds, load))
                assert args.masters or pests.is_alive()
            finally:
                if pests.is_alive():
                    pests.kill()
                server.terminate()
        errors = len(list(Path(home).glob("logs/crash-*")))
    print(f"{len(load.players)} players, {errors} errors at the host")
    answered = _report("actions answered", load.waits, 0.1)
    if args.masters:
        _report("computers' plays with no pause before", load.follows, 1.5)
        return _report("computers' plays", load.moves, 1.5) < 0.95 or errors > 0
    return answered < 0.99 or errors > 0


if __name__ == "__main__":
    raise SystemExit(main())
