"""The self-test's driver, with keys, cards, a network in memory and a note of every sound."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from engine.cards import Card
from engine.shengji.view import SeatView
from game.game_settings import game_settings
from game.scenes.shengji.sessions import LessonSession
from game.scenes.table.ring_scene import RingScene
from game.scenes.table.teacher import Teacher
from game.selftest.driver import Driver
from game.shengji.controller import ShengjiController
from game.sound.effects import Cue
from game.table.selection import Slot
from game.ui.kit.box import Point
from game.ui.kit.canvas import BASE_SIZE
from game.ui.shengji.table import Table
from tests.support.memory_transport import MemoryTransport


@contextmanager
def scratch_rig(
    size: tuple[int, int] = BASE_SIZE, language: str = "en", *, pixels: bool = True
) -> Iterator["Rig"]:
    """A rig in a folder of its own, which Windows can remove only once the files are closed."""
    with TemporaryDirectory() as folder, closing(Rig(Path(folder), size, language, pixels=pixels)) as rig:
        yield rig


class SilentSpeechPlayer:
    """Notes what would be said. Every clip takes a second."""

    def __init__(self) -> None:
        self.played: list[Path] = []
        self.speaking = False

    def is_decoded(self, path: Path, *, own: bool) -> bool:
        return True

    def length_of(self, path: Path, *, own: bool) -> float | None:
        return 1.0

    def play(self, path: Path, *, own: bool) -> None:
        self.played.append(path)
        self.speaking = True

    def stop(self) -> None:
        self.speaking = False


class Rig(Driver):
    """Without `pixels` it runs faster, and what was drawn is known from the canvas's lists alone."""

    def __init__(
        self,
        home: Path,
        size: tuple[int, int] = BASE_SIZE,
        language: str = "en",
        seed: int = 1,
        *,
        pixels: bool = True,
        claiming: bool = False,
    ) -> None:
        pygame.font.init()
        self._pixels = pixels
        self.surface = self._new_surface(size)
        super().__init__(home, self.surface, language, seed)
        self.career, self.settings = self.services.career, game_settings(self.services.settings)
        self.network = self.services.network
        self.heard: list[Cue] = []
        self.services.sound.speaker = self.heard.append
        self.services.voice.speech_player = self.speech_player = SilentSpeechPlayer()
        self.services.network.transport = self.transport = MemoryTransport(home / "hosted")
        # Nothing reaches the real desktop: reports stay in `home`, and folders are only noted.
        self.folders_shown: list[Path] = []
        self.services.folders.show, self.services.folders.handy = self.folders_shown.append, [home]
        self.services.folders.usual = {"downloads": home}
        self.services.settings.explained_firewall = True
        # A second rig on the same folder stands for a restart, not for a second window.
        if not claiming:
            self.manager.claims.close()
        self.wait(0)

    def _new_surface(self, size: tuple[int, int]) -> pygame.Surface:
        surface = pygame.Surface(size)
        if not self._pixels:
            surface.set_clip((0, 0, 1, 1))
        return surface

    def _aids(self) -> list[str]:
        scene = self.nav.top
        is_offered = isinstance(scene, RingScene) and "aids" in self.ui.live
        return [it.name for it in scene.aids() if it.enabled] if is_offered else []

    def has(self, control: str) -> bool:
        """Also if it is among the aids."""
        return super().has(control) or control in self._aids()

    def click(self, *controls: str) -> None:
        """It opens the aids for a control that is among them."""
        for control in controls:
            super().click(*["aids"] * (control not in self.ui.live and control in self._aids()), control)

    def resize(self, size: tuple[int, int]) -> None:
        self.surface = self._new_surface(size)
        self.router.use_surface(self.surface)
        self.wait(0)

    @property
    def shengji_table(self) -> Table | None:
        session = self.tables.session
        return session.table if session and isinstance(session.table, Table) else None

    @property
    def table(self) -> Table:
        assert self.shengji_table is not None
        return self.shengji_table

    @property
    def controller(self) -> ShengjiController:
        return self.table.controller

    @property
    def teacher(self) -> Teacher | None:
        session = self.tables.session
        return session.teacher if isinstance(session, LessonSession) else None

    @property
    def view(self) -> SeatView:
        return self.table.client.view

    def settle(self) -> None:
        """Bring the sprites to rest without letting the match move on."""
        self.wait(0)
        for _ in range(3):
            for scene in (self.nav.scene, *self.nav.dialogs):
                scene.advance(5)
            if session := self.tables.session:
                session.advance(5, paused=True)
            self.router.use_surface(self.surface)
            self.router.draw()

    def corner_of(self, slot: Slot) -> Point:
        """A point on the strip of a card that always shows."""
        box = self.table.hand.places[slot]
        return box.x + 13, box.y + 30

    def pick(self, cards: Iterable[Card]) -> None:
        """Click one more copy of each card, unless it has risen with an earlier one."""
        wanted = Counter(
            () if self.controller.hand.follower or len(self.view.hand) == 1 else self.controller.hand.selected
        )
        for card in cards:
            wanted[card] += 1
            if (copy := self.controller.hand.selected.count(card)) < wanted[card]:
                self.hesitate()
                self.click_at(self.corner_of((card, copy)))

    def press(self, *keys: int, mod: int = 0) -> None:
        for key in keys:
            self.hesitate()
            self.send(pygame.KEYDOWN, key=key, mod=mod)
            self.send(pygame.KEYUP, key=key, mod=mod)
