"""The aids at a table, together behind one button. Their keys work without it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

import pygame

from game.i18n import _
from game.scenes.base import Dialog
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls

_ACROSS, _TILE = 4, (210, 132)


class Aid(NamedTuple):
    name: str
    icon: str
    label: str
    activate: Callable[[], None]
    is_on: bool = False
    enabled: bool = True


class AidsDialog(Dialog):
    """`aids` is asked at every frame, since a table over the network plays on. `keys` go by an aid's name."""

    def __init__(self, aids: Callable[[], Sequence[Aid]], keys: Mapping[str, int]) -> None:
        self._aids, self._keys = aids, keys

    def key(self, event: pygame.Event, ui: Controls) -> bool:
        return ui.activate(next((name for name, key in self._keys.items() if key == event.key), None))

    def draw(self, ui: Controls) -> None:
        canvas, aids, (width, height) = ui.canvas, self._aids(), _TILE
        across, rows = max(3, min(_ACROSS, len(aids))), -(-len(aids) // _ACROSS)
        body = self.sheet(ui, _("Aids"), 46 + across * (width + 10), 160 + rows * (height + 10))
        for at, (name, icon, label, activate, is_on, enabled) in enumerate(aids):
            tile = body.row(4 + at // across * (height + 10), height).split(across, 10)[at % across]
            ui.button(
                name,
                tile,
                "",
                partial(self.close_and, activate),
                "jade" if is_on else "paper",
                enabled=enabled,
            )
            ink = theme.TEXT if is_on and enabled else theme.INK if enabled else theme.INK_OFF
            canvas.picture(icon, Box.around((tile.cx, tile.y + 46), 52, 52), ink)
            canvas.bold(label, tile.row(82, 38).inset(10, 0), 22, ink)
            if name in self._keys:
                canvas.text(chr(self._keys[name]).upper(), Box(tile.right - 44, tile.y + 10, 30, 26), 17, ink)
        ui.button("close", Box.around((body.cx, body.bottom - 24), 180, 48), _("Back"), self.escape, "gold")
