"""That other computers and other programs can be served."""

import json
import ssl
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import truststore

from engine.niuniu.rules import Mode
from engine.niuniu.rules import Rules as NiuniuRules
from game.games import GAMES
from game.net.guest import Guest
from game.net.page.site import FILES, content_of
from game.net.protocol import Auto, Open, Ready, Request, Terms
from game.net.server import Server, listen
from game.net.tickets import Ticket
from game.net.websocket import WebSocket
from game.niuniu.matches import NiuniuSetup
from game.niuniu.plugin import NIUNIU
from game.players import Player
from game.rooms.pace import Pace
from game.selftest.fault import Fault, expect
from game.settings import Settings


def sockets() -> str:
    """On loopback. Discovery is only loaded, since starting it would speak on the local network."""
    import_module("game.net.discovery")
    errors: list[object] = []
    with TemporaryDirectory() as folder:
        server = Server(
            listen("127.0.0.1", 0),
            Path(folder),
            GAMES,
            Pace(Settings()),
            errors.append,
            errors.append,
            anyone_opens=True,
        )
        (host := threading.Thread(target=server.run)).start()
        terms = Terms(NIUNIU, NiuniuSetup(players=(Player(),) * 2, rules=NiuniuRules(Mode.SHOWDOWN)))
        ticket = Ticket("", f"ws://127.0.0.1:{server.port}", "selftest")
        guest = Guest(WebSocket, GAMES, ticket, Open(terms), lambda: None, lambda saved: None)
        steps: list[tuple[Callable[[], object], Request]] = [
            (lambda: guest.roster, Ready()),
            (lambda: guest.view, Auto(True)),
        ]
        for _attempt in range(3000):
            if guest.verdicts or guest.failure:
                break
            time.sleep(0.01)
            guest.advance(0.01)
            if steps and steps[0][0]():
                guest.send(steps.pop(0)[1])
        server.stop()
        host.join()
    if errors or guest.verdicts != {1: "verified"}:
        raise Fault(f"the round was not verified: {errors or guest.failure or guest.verdicts}")
    truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    return f"a round hosted, played and verified; {ssl.OPENSSL_VERSION}"


def _tieniu(*words: object, request: object = None) -> str:
    itself = [sys.executable] if getattr(sys, "frozen", False) else [sys.executable, "-m", "game"]
    done = subprocess.run(
        [*itself, *map(str, words)],
        input=json.dumps(request) if request else "",
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=300,
    )
    expect(done.returncode == 0, f"{words[0]} exited with {done.returncode}: {done.stderr.strip()}")
    return done.stdout


def commands() -> str:
    table = {"trump": "H", "level": "7", "hand": ["9S", "9S", "5S", "5D"]}
    follow = {**table, "op": "follow", "lead": ["AS", "AS"], "cards": ["9S", "5S"]}
    expect(
        json.loads(_tieniu("judge", request=follow))["legal"] is False, "judge allows a pair to be kept back"
    )
    declare = {**table, "ask": "declare", "trump": None, "seat": 0, "dealer": 0, "levels": ["7", "7"]}
    expect(json.loads(_tieniu("bot", request=declare)) == {"cards": []}, "bot declares with no level card")
    with TemporaryDirectory() as folder:
        record = Path(folder) / "牌谱.json"
        played = _tieniu("selfplay", "--deals", 1, "--seed", 1, "--out", record)
        expect(_tieniu("check", record) == played, "check disagrees with selfplay")
        expect(
            json.loads(_tieniu("review", record, "--json", "--think-ms", 1))["decisions"],
            "review grades nothing",
        )
    expect(
        "points a deal" in _tieniu("arena", "regular", "beginner", "--pairs", 2, "--jobs", 2),
        "arena reports nothing",
    )
    return "judge, bot, selfplay, check, review and arena answered"


def page() -> str:
    size = sum(len(content_of(path)) for path in FILES.values())
    import_module("segno").make_qr("tieniu")
    return f"{len(FILES)} files for phones, {size // 1000} KB in all"
