"""`tieniu selftest`: proof that this copy is whole. It opens no window and touches no player's files."""

import os
import traceback
from collections.abc import Callable

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from engine.search.race import COMPILED
from game import __version__
from game.selftest import asset_checks, outside_checks, play_checks
from game.selftest.fault import Fault

CHECKS: dict[str, Callable[[], str]] = {
    "pictures": asset_checks.pictures,
    "sounds": asset_checks.sounds,
    "voices": asset_checks.voices,
    "words": asset_checks.words,
    "lessons": asset_checks.lessons,
    "deal": play_checks.deal,
    "guandan": play_checks.guandan,
    "niuniu": play_checks.niuniu,
    "sockets": outside_checks.sockets,
    "page": outside_checks.page,
    "commands": outside_checks.commands,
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
