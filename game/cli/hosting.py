"""`tieniu serve`: a host for many tables, with no window."""

import contextlib
import signal
import sys

from engine.cards import InputError, printable
from game.games import GAMES
from game.net.addresses import parse_address
from game.net.server import Server, listen
from game.rooms.pace import Pace
from game.settings import Settings, Speed
from game.storage.claims import Claims
from game.storage.files import home_folder, make_private
from game.storage.problems import Problems
from game.storage.troubles import Trouble

# How long the thinking and saving threads may keep a request waiting.
_THREAD_SLICE = 0.001


def _tell(trouble: Trouble) -> None:
    if trouble.cause == "unwritable":
        words = f"cannot save tables in {trouble.path}: {trouble.detail}. Play goes on, and saving is retried"
    else:
        words = f"skipped {trouble.path}: {trouble.detail}"
    # The log may be on the disk that is full.
    with contextlib.suppress(OSError):
        print(f"tieniu serve: {printable(words)}", file=sys.stderr, flush=True)


def serve(host: str, port: int, speed: Speed, *, behind_proxy: bool, address: str = "") -> None:
    try:
        public = parse_address(address) if address else ""
    except InputError:
        raise InputError(
            f"--address {address}: it is not an address, such as https://cards.example.org"
        ) from None
    home = home_folder()
    make_private(home)
    with contextlib.closing(Claims(home)) as claims:
        if not claims.take("/serving"):
            raise InputError(f"another server is using {home}: set TIENIU_HOME to a folder of its own")
        try:
            listener = listen(host, port)
        except (OSError, OverflowError, TypeError) as error:
            raise InputError(f"cannot listen on {host}, port {port}: {error}") from None
        speeds = Settings(
            deal_speed=speed, play_speed=speed, trick_stay="short" if speed == "fast" else "normal"
        )
        server = Server(
            listener,
            home / "served",
            GAMES,
            Pace(speeds),
            _tell,
            Problems(home, GAMES).log,
            anyone_opens=True,
            behind_proxy=behind_proxy,
            think_in_processes=True,
            public_address=public,
        )
        for signal_number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(signal_number, lambda *_: server.stop())
        sys.setswitchinterval(_THREAD_SLICE)
        name = f"[{host}]" if ":" in host else host
        print(
            f"serving on ws://{name}:{server.port}, with {len(server.hub.tables)} tables resumed", flush=True
        )
        if behind_proxy and not public:
            print("tieniu serve: phones cannot join through the proxy without --address", file=sys.stderr)
        server.run()
