"""`tieniu selftest`: proof that this copy is whole. It opens no window and touches no player's files."""

import os
import sqlite3
import ssl
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import closing
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from game.career.career import Career

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame
import truststore

from engine.kernel import COMPILED
from engine.niuniu.rules import Mode
from engine.niuniu.rules import Rules as NiuniuRules
from engine.shengji.record import from_record
from game import __version__
from game.audio import CUES, open_speaker
from game.i18n import LANGUAGES, _, set_language
from game.net.link import Link
from game.net.protocol import Open, Terms
from game.net.server import Server, listen
from game.resources import ASSETS
from game.school.lessons import course
from game.school.niuniu import niuniu_course
from game.school.puzzle_lessons import puzzle_lessons
from game.selftest.niuniu_tour import play_round, scene_of, take_niuniu_lesson
from game.selftest.pupil import take_lesson
from game.selftest.rig import Rig, scratch_rig
from game.selftest.scripted import ScriptedGuest
from game.selftest.tour import visit_screens
from game.speech import Speech
from game.storage.files import read_json
from game.storage.settings import Settings
from game.storage.voice_packs import CHOICES, READERS, shipped_pack
from game.table_setup import NiuniuSetup, Player
from game.ui import text
from game.ui.canvas import BASE_SIZE
from game.words.calls import usual_words


class Fault(Exception):
    """Something that loads without an error, and is still wrong."""


def _pictures() -> str:
    names = (ASSETS / "art" / "index.txt").read_text("utf-8").split()
    for name in names:
        try:
            blank = not pygame.image.load(ASSETS / "art" / name).get_bounding_rect()
        except pygame.error as error:
            raise Fault(f"{name}: {error}") from error
        if blank:
            raise Fault(f"{name} is blank")
    return f"{len(names)} loaded"


def _sounds() -> str:
    if open_speaker(Settings()) is None:
        raise Fault("the mixer does not start")
    return f"{len(CUES)} loaded"


def _voices() -> str:
    open_speaker(Settings())
    speech, count = Speech(Settings()), 0
    for name in (*CHOICES, *READERS.values()):
        pack = shipped_pack(name)
        if len(pack.clips) < len(usual_words()):
            raise Fault(f"{name} lacks some of its clips")
        for clip in (clip for variants in pack.clips.values() for clip in variants):
            count += 1
            if not speech.length_of(clip.path, own=False):
                raise Fault(f"{name}/{clip.path.name} cannot be played")
    return f"{count} clips decoded"


def _words() -> str:
    for face in text.FACES:
        if not text.rendered("铁牛", face, 20, "#ffffff").get_bounding_rect():
            raise Fault(f"the {face} font draws nothing")
    set_language("zh")
    if _("Settings").isascii():
        raise Fault("the Chinese translation is empty")
    return f"{len(text.FACES)} fonts and the Chinese translation loaded"


def _screens() -> str:
    drawn: list[str] = []

    def look(name: str, rig: Rig) -> None:
        if not rig.ui.live or not rig.text:
            raise Fault(f"the {name} screen is empty")
        drawn.append(name)

    for language in LANGUAGES:
        visit_screens(BASE_SIZE, language, look)
    return f"{len(set(drawn))} drawn, in {len(LANGUAGES)} languages"


def _deal() -> str:
    with scratch_rig() as rig:
        rig.click("play", "standard", "skip")
        while (control := rig.wait_for("pass", "confirm", "next")) != "next":
            rig.click("pass") if control == "pass" else rig.play_hint()
        tally = rig.view.tally
        if (
            tally is None
            or from_record(read_json(next(rig.manager.home.glob("saves/*.json")))).deal.tally != tally
        ):
            raise Fault("the saved deal is not the one that was played")
        return f"{len(rig.view.tricks)} tricks against master, saved and replayed"


def _lessons() -> str:
    with scratch_rig(pixels=False) as rig:
        lessons = [*course(), *puzzle_lessons()]
        for lesson in lessons:
            rig.manager.start_lesson(lesson)
            take_lesson(rig)
        if len(rig.manager.career.credited("lesson")) != len(lessons) or not course():
            raise Fault("a lesson is missing, or was not recorded as finished")
    return f"{len(course())} lessons and {len(puzzle_lessons())} puzzles finished"


def _career() -> str:
    with scratch_rig(pixels=False) as rig:
        rig.click("events", "daily", "play", "skip", "auto")
        rig.click(rig.wait_for("next"))
        earned = rig.manager.career.tallies(rig.manager.career.me)
        rig.manager.career.close()
        with closing(Career(rig.manager.home)) as reopened:
            if reopened.tallies(reopened.me) != earned or (earned["deals"], earned["dailies"]) != (1, 1):
                raise Fault("the daily deal was not credited, or the credit was not kept")
    return f"a daily deal played, credited and kept in SQLite {sqlite3.sqlite_version}"


def _niuniu() -> str:
    with scratch_rig(pixels=False) as rig:
        for mode in Mode:
            rig.click("niuniu", f"mode:{mode}", "start")
            play_round(rig)
            if sum(scene_of(rig).view.scores) or not any(scene_of(rig).view.scores):
                raise Fault(f"the scores of {mode} do not balance")
            rig.click("menu", "lobby")
        for lesson in niuniu_course():
            rig.manager.start_lesson(lesson)
            take_niuniu_lesson(rig)
        if not rig.manager.career.credited("lesson"):
            raise Fault("the lessons are missing")
    return f"{len(Mode)} modes played and {len(niuniu_course())} lessons finished"


def _network() -> str:
    """On loopback. Discovery is only loaded, since starting it would speak on the local network."""
    import_module("game.net.discovery")
    errors: list[object] = []
    with TemporaryDirectory() as folder:
        server = Server(listen("127.0.0.1", 0), Path(folder), errors.append, errors.append, anyone_opens=True)
        (host := threading.Thread(target=server.run)).start()
        terms = Terms(niuniu=NiuniuSetup(players=(Player(),) * 2, rules=NiuniuRules(Mode.SHOWDOWN)))
        player = ScriptedGuest.at(Link, f"ws://127.0.0.1:{server.port}", Open(terms))
        for _attempt in range(3000):
            if player.guest.verdicts or player.guest.failure:
                break
            time.sleep(0.01)
            player.advance(0.01)
        server.stop()
        host.join()
    if errors or player.guest.verdicts != {1: "verified"}:
        raise Fault(f"the round was not verified: {errors or player.guest.failure or player.guest.verdicts}")
    truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    return f"a round hosted, played and verified; {ssl.OPENSSL_VERSION}"


CHECKS: dict[str, Callable[[], str]] = {
    "pictures": _pictures,
    "sounds": _sounds,
    "voices": _voices,
    "words": _words,
    "screens": _screens,
    "deal": _deal,
    "school": _lessons,
    "career": _career,
    "niuniu": _niuniu,
    "network": _network,
}


def _passes(name: str, check: Callable[[], str]) -> bool:
    try:
        print(f"ok      {name}: {check()}", flush=True)
    except Exception as error:
        print(f"FAILED  {name}: {error}", flush=True)
        if not isinstance(error, Fault | OSError):
            traceback.print_exc()
        return False
    return True


def run() -> int:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    pygame.display.init()
    pygame.font.init()
    print(f"tieniu {__version__}")
    print("kernel: compiled" if COMPILED else "kernel: not compiled, so master will not search", flush=True)
    failures = sum(not _passes(name, check) for name, check in CHECKS.items())
    print(f"{failures} of {len(CHECKS)} checks failed" if failures else "all checks passed")
    return int(failures > 0)
