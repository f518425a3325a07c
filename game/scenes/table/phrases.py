"""Choosing something to say to the table."""

from collections.abc import Callable
from functools import partial

from game.i18n import _
from game.rooms.client import TableClient
from game.rooms.messages import Say
from game.scenes.base import Dialog
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.words.phrases import PHRASES, phrase_words


class PhrasesDialog(Dialog):
    def __init__(self, seat: int, send: Callable[[Say], None]) -> None:
        self._seat, self._send = seat, send

    def draw(self, ui: Controls) -> None:
        body, words = self.sheet(ui, _("Say something"), 720, 400), phrase_words()
        cells = [cell for row in range(4) for cell in body.row(8 + row * 74, 60).split(2, 16)]
        for phrase, cell in zip(PHRASES, cells, strict=False):
            ui.button(f"say:{phrase}", cell, words[phrase], partial(self._say, phrase), size=22)
        ui.button("close", cells[-1], _("Back"), self.escape, "paper", size=22)

    def _say(self, phrase: str) -> None:
        self.close()
        self._send(Say(self._seat, phrase))


def say_button(ui: Controls, show: Callable[[Dialog], None], box: Box, client: TableClient) -> None:
    if (seat := client.shown) is not None and seat in client.state.people:
        ui.icon_button("say", box, "chat", lambda: show(PhrasesDialog(seat, client.send)))
