"""The window as a host on a real loopback socket, with phones in a real browser."""

import time
from collections.abc import Callable
from pathlib import Path
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

import pygame

from game.games import GAMES
from game.net.transport import SocketTransport
from game.rooms.pace import Pace
from game.settings import Settings
from tests.support.browser_phone import SMALL, BrowserPhone
from tests.support.rig import Rig

if TYPE_CHECKING:
    from playwright.sync_api import Browser

FAST = Pace(Settings(deal_speed="fast", play_speed="fast", trick_stay="short"))
_PATIENCE_SECONDS = 240


def read_qr_code(picture: pygame.Surface) -> str:
    import numpy as np
    import zxingcpp

    (code,) = zxingcpp.read_barcodes(np.ascontiguousarray(pygame.surfarray.array3d(picture).swapaxes(0, 1)))
    return str(code.text)


class LoopbackTransport(SocketTransport):
    """It announces nothing."""

    def __init__(self, home: Path, errors: list[object]) -> None:
        super().__init__(home, GAMES, FAST, errors.append, errors.append)
        self._interface = "127.0.0.1"

    @property
    def _discovery(self) -> Any:
        return SimpleNamespace(look=list, announce=lambda port: None)

    def public_addresses(self) -> list[str]:
        return [f"ws://127.0.0.1:{self._hosting[0].port}"] if self._hosting else []


class WindowHost:
    def __init__(self, home: Path, browser: "Browser", language: str = "en") -> None:
        self._home, self.browser, self._language = home, browser, language
        self.errors: list[object] = []
        self.phones: list[BrowserPhone] = []
        self._start()

    def _start(self) -> None:
        self.rig, self._then = Rig(self._home, language=self._language), time.monotonic()
        self.rig.network.transport = LoopbackTransport(self._home, self.errors)

    def restart(self) -> None:
        """As if it had been killed: its guest takes no leave."""
        self.rig.network.transport.close()
        self.rig.network.guest = None
        self.rig.close()
        self._start()
        self.rig.click("friends", "phones", "return")

    def close(self) -> None:
        for phone in self.phones:
            phone.context.close()
        self.rig.close()

    def until(self, ready: Callable[[], object], meanwhile: Callable[[], object] = lambda: None) -> None:
        end = time.monotonic() + _PATIENCE_SECONDS
        while not ready():
            assert time.monotonic() < end and not self.errors, (self.errors, self.rig.text)
            meanwhile()
            time.sleep(0.02)
            earlier, self._then = self._then, time.monotonic()
            self.rig.wait(min(0.5, self._then - earlier))

    def play_until(self, ready: Callable[[], object]) -> None:
        self.until(ready, lambda: [phone.move() for phone in self.phones if not ready()])

    def scan(self) -> str:
        self.rig.settle()
        return read_qr_code(self.rig.surface)

    def open_table(self, *choices: str) -> str:
        self.rig.click("friends", "phones", *choices, "start")
        self.until(lambda: self.rig.has("cannot_connect"))
        return self.scan()

    def new_phone(self, link: str, size: tuple[int, int] = SMALL, locale: str = "en-GB") -> BrowserPhone:
        self.phones.append(phone := BrowserPhone(self.browser, size, locale, self.errors))
        phone.open(link)
        return phone

    def begin(self) -> None:
        for phone in self.phones:
            phone.press("ready")
        self.until(lambda: self.rig.has("ready"))
        self.rig.click("ready")
        self.until(lambda: self.rig.tables.session)
