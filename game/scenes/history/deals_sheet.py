"""A match of two sides, from History, or a friend's record: its deals."""

import contextlib
from functools import partial
from typing import Any

import pygame

from game.career.words import assist_names
from game.i18n import _
from game.players import Players, against_computers
from game.scenes.history.record_sheet import RecordSheet
from game.scenes.history.saves import progress_of
from game.scenes.services import Services
from game.storage.match_index import Listed
from game.storage.saved_match import SavedMatch
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Controls
from game.words import wording

_ROWS = 5


class DealsSheet(RecordSheet):
    def __init__(self, services: Services, saved: SavedMatch, listed: Listed | None = None) -> None:
        self._match, self._copied = saved, ""
        self._game = services.career.games[saved.game.name]
        self._results = saved.game.results(saved.match)
        super().__init__(services, saved, listed, items=len(self._results), a_page=_ROWS)

    def sides_text(self) -> str:
        players = self._match.players
        sides = (range(side, len(players), 2) for side in (0, 1))
        names = (wording.listed(wording.player_name(players, seat) for seat in seats) for seats in sides)
        return _("{0} against {1}").format(*names)

    def deal_words(self, canvas: Canvas, result: Any, players: Players) -> tuple[str, theme.Colour, str]:
        """What it was played at, in what colour, and how it ended."""
        raise NotImplementedError

    def draw(self, ui: Controls) -> None:
        canvas, summary = ui.canvas, self._match.summary
        body = self.sheet(ui, self.title, 1160, 252 + 84 * max(2, min(_ROWS, len(self._results))))
        self.services.screens[summary.game].draw_faces(canvas, summary, Box(body.x, body.y + 10, 220, 56))
        heading = body.column(232, body.w - 232)
        canvas.bold(progress_of(self.services, summary), heading.row(6, 32), 22, theme.INK, "left")
        canvas.text(self.sides_text(), heading.row(40, 28), 18, theme.SOFT_INK, "left")
        first = self.pages.page * _ROWS
        for index in range(first, min(first + _ROWS, len(self._results))):
            self._draw_deal(ui, body.row(82 + (index - first) * 84, 78), index)
        if not self._results:
            canvas.panel(body.row(82, 162), theme.PAPER_DARK, 12)
            words = _("No deal of this match is finished, so there is nothing to replay.")
            canvas.text(words, body.row(82, 162), 20, theme.INK)
        self.draw_foot(ui, body.row(body.h - 50, 48))

    def _draw_deal(self, ui: Controls, row: Box, index: int) -> None:
        canvas, saved = ui.canvas, self._match
        number, assists = (
            self._game.deal_code(self._game.up_to(saved.match, index + 1)),
            tuple(saved.assists.get(index, ())),
        )
        canvas.panel(row, theme.PAPER_DARK, 12)
        canvas.bold(_("Deal {number}").format(number=index + 1), row.column(12, 96), 20, theme.INK, "left")
        level, ink, line = self.deal_words(canvas, self._results[index], saved.players_in(index))
        canvas.tag(level, (row.x + 140, row.cy), theme.CARD, ink, 20)
        cell = row.column(186, 340)
        canvas.paragraph(line, cell.row(2, 46) if assists else cell, 18)
        if assists:
            canvas.text(assist_names(assists), cell.row(48, 24), 15, theme.TEAM_INKS[1], "left")
        if number:
            cell = row.column(534, 222).inset(0, 9)
            ui.chip(f"copy:{index}", cell, "", False, partial(self._copy, number))
            note = _("Copied") if self._copied == number else _("Deal number: click to copy")
            canvas.text(note, cell.row(5, 20).inset(4, 0), 14, theme.SOFT_INK)
            canvas.bold(number, cell.row(27, 28).inset(4, 0), 19, theme.INK)
        again, replay = row.column(-338, 326).inset(0, 15).split(2, 10)
        ui.button(
            f"again:{index}", again, _("Play it yourself"), partial(self._play, index), "paper", size=17
        )
        activate = partial(self.services.screens[self._game.name].open_replay, saved, index)
        ui.button(f"replay:{index}", replay, _("Replay, review"), activate, size=17)

    def _copy(self, number: str) -> None:
        with contextlib.suppress(pygame.error):
            pygame.scrap.put_text(number)
            self._copied = number

    def _play(self, index: int) -> None:
        me, seated = self.career.me, self._match.players_in(index)
        people = [seat for seat, player in enumerate(seated) if player.is_person]
        own = [seat for seat in people if seated[seat].profile == me.id]
        players = against_computers(me.player, (own or people or [0])[0], seated)
        self.services.tables.sit_down(self._game.dealt_again(self._match, index, players))
