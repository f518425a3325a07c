"""A Shengji match from History, or a friend's record: its deals."""

import contextlib
from functools import partial

import pygame

from game.career.words import assist_names
from game.i18n import _
from game.players import against_computers
from game.scenes.history.record_sheet import RecordSheet
from game.scenes.history.saves import progress_of
from game.scenes.services import Services
from game.scenes.shengji.sessions import open_replay
from game.shengji.matches import FinishedDeal, finished_deals
from game.shengji.plugin import SHENGJI
from game.shengji.words import terms
from game.storage.match_index import Listed
from game.storage.saved_match import SavedMatch
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.words import wording

_ROWS = 5


class MatchSheet(RecordSheet):
    def __init__(self, services: Services, saved: SavedMatch, listed: Listed | None = None) -> None:
        self._match, self._copied = saved, ""
        self._deals = finished_deals(saved)
        super().__init__(services, saved, listed, items=len(self._deals), a_page=_ROWS)

    def draw(self, ui: Controls) -> None:
        canvas, players, summary = ui.canvas, self._match.players, self._match.summary
        body = self.sheet(ui, self.title, 1160, 252 + 84 * max(2, min(_ROWS, len(self._deals))))
        self.services.screens[summary.game].draw_faces(canvas, summary, Box(body.x, body.y + 10, 220, 56))
        heading = body.column(232, body.w - 232)
        canvas.bold(progress_of(self.services, summary), heading.row(6, 32), 22, theme.INK, "left")
        rules = self._match.match.rules
        sides = [
            wording.listed(wording.player_name(players, seat) for seat in rules.defenders(side))
            for side in range(rules.sides)
        ]
        names = wording.listed(sides) if rules.calls else _("{0} against {1}").format(*sides)
        canvas.text(names, heading.row(40, 28), 18, theme.SOFT_INK, "left")
        first = self.pages.page * _ROWS
        for index, deal in enumerate(self._deals[first:][:_ROWS], first):
            self._draw_deal(ui, body.row(82 + (index - first) * 84, 78), index, deal)
        if not self._deals:
            canvas.panel(body.row(82, 162), theme.PAPER_DARK, 12)
            words = _("No deal of this match is finished, so there is nothing to replay.")
            canvas.text(words, body.row(82, 162), 20, theme.INK)
        self.draw_foot(ui, body.row(body.h - 50, 48))

    def _draw_deal(self, ui: Controls, row: Box, index: int, deal: FinishedDeal) -> None:
        canvas, result = ui.canvas, deal.result
        canvas.panel(row, theme.PAPER_DARK, 12)
        canvas.bold(_("Deal {number}").format(number=index + 1), row.column(12, 96), 20, theme.INK, "left")
        trumps = terms.trump_and_level(result.trump, result.level)
        canvas.tag(trumps, (row.x + 140, row.cy), theme.CARD, canvas.ink(result.trump), 20)
        held = result.points < self._match.match.rules.takeover
        words = (
            _("{name} dealt and held. Attackers: {points}")
            if held
            else _("{name} dealt and lost. Attackers: {points}")
        )
        cell = row.column(186, 340)
        line = words.format(
            name=wording.player_name(self._match.players, result.dealer), points=result.points
        )
        canvas.paragraph(line, cell.row(2, 46) if deal.assists else cell, 18)
        if deal.assists:
            canvas.text(assist_names(deal.assists), cell.row(48, 24), 15, theme.TEAM_INKS[1], "left")
        if deal.number:
            cell = row.column(534, 222).inset(0, 9)
            ui.chip(f"copy:{index}", cell, "", False, partial(self._copy, deal.number))
            note = _("Copied") if self._copied == deal.number else _("Deal number: click to copy")
            canvas.text(note, cell.row(5, 20).inset(4, 0), 14, theme.SOFT_INK)
            canvas.bold(deal.number, cell.row(27, 28).inset(4, 0), 19, theme.INK)
        again, replay = row.column(-338, 326).inset(0, 15).split(2, 10)
        ui.button(
            f"again:{index}", again, _("Play it yourself"), partial(self._play, index), "paper", size=17
        )
        activate = partial(open_replay, self.services, self._match, index)
        ui.button(f"replay:{index}", replay, _("Replay, review"), activate, size=17)

    def _copy(self, number: str) -> None:
        with contextlib.suppress(pygame.error):
            pygame.scrap.put_text(number)
            self._copied = number

    def _play(self, index: int) -> None:
        me = self.career.me
        people = [seat for seat, player in enumerate(self._match.players) if player.is_person]
        own = [seat for seat in people if self._match.players[seat].profile == me.id]
        players = against_computers(me.player, (own or people or [0])[0], self._match.players)
        self.services.tables.sit_down(SHENGJI.dealt_again(self._match, index, players))
