"""The whole game without a window, worked by clicks on a clock that the caller turns."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from game.app import WIRING
from game.i18n import set_language
from game.rooms.thinking import Thinker
from game.scenes.input_router import InputRouter
from game.scenes.manager import SceneManager
from game.ui.kit.box import Point

STEP = 0.25
_MOST_STEPS = 4000


class Driver:
    def __init__(self, home: Path, surface: pygame.Surface, language: str = "en", seed: int = 1) -> None:
        self.manager = SceneManager(home, WIRING, seed, partial(Thinker, seed=0, threaded=False, think_ms=1))
        self.services, self.nav, self.tables = self.manager.services, self.manager.nav, self.manager.tables
        set_language(language)
        self.router = InputRouter(self.manager, surface)
        self.ui = self.router.ui

    def close(self) -> None:
        self.nav.quit_now()
        self.manager.close_files()

    @property
    def text(self) -> str:
        """All the words on the scene, or on the dialog over it."""
        return " ".join(line.text for line in self.ui.canvas.written)

    def has(self, control: str) -> bool:
        return control in self.ui.live

    def wait(self, seconds: float = STEP) -> None:
        self.router.advance(seconds)
        self.router.draw()

    def wait_until(self, ready: Callable[[], object]) -> None:
        for _step in range(_MOST_STEPS):
            if ready():
                return
            self.wait()
        raise TimeoutError(f"the game is stuck at: {self.text}")

    def wait_for(self, *controls: str) -> str:
        """The first of the controls to appear."""
        self.wait_until(lambda: any(map(self.has, controls)))
        return next(filter(self.has, controls))

    def send(self, kind: int, **details: object) -> None:
        self.router.handle(pygame.Event(kind, details))
        self.wait(0)

    def mouse(self, kind: int, point: Point, button: int = pygame.BUTTON_LEFT) -> None:
        self.send(kind, pos=(self.ui.canvas.px(point[0]), self.ui.canvas.px(point[1])), button=button)

    def click_at(self, point: Point, button: int = pygame.BUTTON_LEFT) -> None:
        self.mouse(pygame.MOUSEBUTTONDOWN, point, button)
        self.mouse(pygame.MOUSEBUTTONUP, point, button)

    def click(self, *controls: str) -> None:
        for control in controls:
            self.hesitate()
            self.click_at(self.ui.live[control].box.centre)

    def hesitate(self) -> None:
        """Keep one press from counting as the double of the last, without letting the match move on."""
        self.router.clock += 1

    def play_hint(self) -> None:
        """Ask for a hint and play it."""
        self.click("hint", "confirm")
        if self.has("yes"):
            self.click("yes")
