"""Parts of the screen that seldom change, kept as commands so that a frame need not lay them out afresh."""

from collections.abc import Callable
from typing import NamedTuple

from game.i18n import language
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas, Written
from game.ui.kit.painter import Command


class _Kept(NamedTuple):
    key: object
    commands: list[Command]
    written: list[Written]


class Regions:
    def __init__(self) -> None:
        self._kept: dict[str, _Kept] = {}

    def draw(self, canvas: Canvas, name: str, box: Box, content: object, paint: Callable[[], None]) -> None:
        """`content` is all that `paint` shows in the box."""
        looks = canvas.settings.large, canvas.settings.four_colours, language(), canvas.scale, canvas.box
        key, kept = (content, box, looks), self._kept.get(name)
        if kept and kept.key == key:
            canvas.commands += kept.commands
            canvas.written += kept.written
            return
        commands, written = len(canvas.commands), len(canvas.written)
        paint()
        self._kept[name] = _Kept(key, canvas.commands[commands:], canvas.written[written:])
