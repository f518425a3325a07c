"""Looking back at the finished tricks of a deal."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import pygame

from game.i18n import _
from game.players import Players
from game.scenes.base import Dialog
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Controls
from game.ui.table.players import draw_player
from game.words import wording

_INDEX_WIDTH = 320
_ACROSS, _SMALLEST_FACE = 5, 14
_STEPS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1, pygame.K_UP: -_ACROSS, pygame.K_DOWN: _ACROSS}


class TrickEntry(NamedTuple):
    """A trick in the index. `side` gives its winner's colour."""

    title: str
    winner: int
    side: int | None
    badge: str = ""


class TricksDialog(Dialog):
    """Opens at the last trick. The settings may allow that one alone. Each game draws its own plays."""

    def __init__(self, players: Players, entries: Sequence[TrickEntry], *, all_tricks: bool) -> None:
        self.players, self._entries, self._all = players, entries, all_tricks
        self._at = len(entries) - 1

    def draw_trick(self, canvas: Canvas, box: Box, index: int) -> None:
        raise NotImplementedError

    def scroll(self, steps: int) -> None:
        if self._all:
            self._at = max(0, min(len(self._entries) - 1, self._at + steps))

    def key(self, event: pygame.Event, ui: Controls) -> bool:
        self.scroll(_STEPS.get(event.key, 0))
        return event.key in _STEPS

    def draw(self, ui: Controls) -> None:
        body = self.sheet(ui, self._entries[self._at].title, 840 + (_INDEX_WIDTH + 20) * self._all, 610)
        if self._all:
            self._draw_index(ui, body.column(0, _INDEX_WIDTH).row(2, 450))
        self.draw_trick(ui.canvas, body.column(-784, 784).row(2, 456), self._at)
        self.close_button(ui, body)

    def _draw_index(self, ui: Controls, box: Box) -> None:
        canvas, inside = ui.canvas, box.inset(6)
        canvas.panel(box, theme.PAPER_DARK, 12)
        step = min(88.0, inside.h / -(-len(self._entries) // _ACROSS))
        for number, (_title, winner, side, badge) in enumerate(self._entries):
            cell = inside.row(number // _ACROSS * step, step - 3).split(_ACROSS, 3)[number % _ACROSS]
            on = number == self._at
            ui.chip(f"trick:{number}", cell, "", on, partial(setattr, self, "_at", number))
            canvas.bold(str(number + 1), cell.row(3, 20).column(2, 28), 16, theme.TEXT if on else theme.INK)
            if (width := min(40.0, cell.h - 26)) >= _SMALLEST_FACE:
                face = Box.around((cell.cx, cell.y + 24 + width / 2), width, width)
                draw_player(canvas, self.players, winner, side, face)
            if badge:
                corner = cell.row(4, 18).column(-30, 27)
                canvas.panel(corner, theme.SOFT_INK if side is None else theme.TEAM_INKS[side], 6)
                canvas.bold(badge, Box.around(corner.centre, corner.w, 14), 14)

    def draw_maker(self, canvas: Canvas, row: Box, seat: int, side: int | None, *, won: bool) -> None:
        """A play's panel, with its maker's portrait at the left."""
        canvas.panel(row, theme.GOLD_LIGHT if won else theme.PAPER_DARK, 12)
        width = min(64.0, row.h - 4)
        face = Box.around((row.x + 40, row.cy), width, width)
        draw_player(canvas, self.players, seat, side, face, "pleased" if won else "calm")

    def draw_name(self, canvas: Canvas, label: Box, seat: int, *, led: bool, won: bool) -> None:
        notes = [words for words, applies in ((_("Led"), led), (_("Won"), won)) if applies]
        name = wording.player_name(self.players, seat)
        canvas.bold(name, label.row(24, 30) if notes else label, 20, theme.INK, "left")
        canvas.text(" · ".join(notes), label.row(54, 26), 17, theme.SOFT_INK, "left")
