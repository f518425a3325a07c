"""Looking back at the tricks of this deal."""

from functools import partial

import pygame

from engine.shengji.view import SeatView, Trick
from game.i18n import _
from game.rooms.client import TableClient
from game.scenes.base import Dialog
from game.shengji.captions.sides import colour_of
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Controls
from game.ui.table.cards import draw_fan
from game.ui.table.players import draw_player
from game.words import wording

_INDEX_WIDTH = 320
_ACROSS, _ROWS = 5, 4
_STEPS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1, pygame.K_UP: -_ACROSS, pygame.K_DOWN: _ACROSS}


class TricksDialog(Dialog):
    """Opens at the last trick. The settings may allow that one alone."""

    def __init__(self, client: TableClient[SeatView], all_tricks: bool) -> None:
        self._view, self._players = client.view, client.state.players
        self._all = all_tricks
        self._at = len(self._view.tricks) - 1

    def scroll(self, steps: int) -> None:
        if self._all:
            self._at = max(0, min(len(self._view.tricks) - 1, self._at + steps))

    def key(self, event: pygame.Event, ui: Controls) -> bool:
        self.scroll(_STEPS.get(event.key, 0))
        return event.key in _STEPS

    def draw(self, ui: Controls) -> None:
        trick = self._view.tricks[self._at]
        title = _("Trick {number}: {points} points").format(number=self._at + 1, points=trick.points)
        body = self.sheet(ui, title, 840 + (_INDEX_WIDTH + 20) * self._all, 610)
        if self._all:
            self._draw_index(ui, body.column(0, _INDEX_WIDTH).row(2, 450))
        self._draw_trick(ui.canvas, body.column(-784, 784).moved(0, 2), trick)
        self.close_button(ui, body)

    def _draw_index(self, ui: Controls, box: Box) -> None:
        """Each trick's number, its winner and its points."""
        canvas, tricks = ui.canvas, self._view.tricks
        canvas.panel(box, theme.PAPER_DARK, 12)
        inside = box.inset(6)
        step = min(88.0, inside.h / -(-len(tricks) // _ACROSS))
        for number, trick in enumerate(tricks):
            cell = inside.row(number // _ACROSS * step, step - 3).split(_ACROSS, 3)[number % _ACROSS]
            on = number == self._at
            ui.chip(f"trick:{number}", cell, "", on, partial(setattr, self, "_at", number))
            canvas.bold(str(number + 1), cell.row(3, 20).column(2, 28), 16, theme.TEXT if on else theme.INK)
            side = min(40.0, cell.h - 26)
            face = Box.around((cell.cx, cell.y + 24 + side / 2), side, side)
            colour = colour_of(self._view, trick.winner)
            draw_player(canvas, self._players, trick.winner, colour, face)
            if trick.points:
                badge = cell.row(4, 18).column(-30, 27)
                canvas.panel(badge, theme.SOFT_INK if colour is None else theme.TEAM_INKS[colour], 6)
                canvas.bold(str(trick.points), Box.around(badge.centre, badge.w, 14), 14)

    def _draw_trick(self, canvas: Canvas, box: Box, trick: Trick) -> None:
        order, columns = self._view.order, 1 if len(trick.plays) <= _ROWS else 2
        for index, play in enumerate(trick.plays):
            row = box.row(index % _ROWS * 114, 108).split(columns, 6)[index // _ROWS]
            won = play.seat == trick.winner
            canvas.panel(row, theme.GOLD_LIGHT if won else theme.PAPER_DARK, 12)
            face, colour = Box(row.x + 8, row.cy - 32, 64, 64), colour_of(self._view, play.seat)
            draw_player(canvas, self._players, play.seat, colour, face, "pleased" if won else "calm")
            notes = [_("Led")] if index == 0 else []
            if won:
                notes.append(_("Won"))
            label = row.column(78, 190 if columns == 1 else 112)
            name = wording.player_name(self._players, play.seat)
            canvas.bold(name, label.row(24, 30) if notes else label, 20, theme.INK, "left")
            canvas.text(" · ".join(notes), label.row(54, 26), 17, theme.SOFT_INK, "left")
            cards = Box(label.right + 6, row.y, row.right - label.right - 12, row.h).inset(0, 5)
            if play.tried:
                cards, note = cards.split(2, 6)
                tried = _("Failed throw: {cards}").format(
                    cards=wording.cards_name(order.arranged(play.tried))
                )
                canvas.paragraph(tried if columns == 1 else _("Throw failed"), note, 16, theme.SOFT_INK)
            draw_fan(canvas, play.cards, cards, order, 0)
