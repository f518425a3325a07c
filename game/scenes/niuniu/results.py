"""Niuniu's score sheet, and the final standings."""

from engine.niuniu.view import SeatView
from game.i18n import _
from game.looks import Mood
from game.niuniu.words import place_name, places, signed
from game.players import cast
from game.rooms.client import TableClient
from game.scenes.base import Dialog
from game.scenes.services import Services
from game.scenes.table.match_end import MatchEnd
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.ui.kit.effects import confetti
from game.ui.kit.lettering import draw_lettering
from game.ui.kit.pages import Pages
from game.ui.kit.portraits import draw_figure
from game.ui.niuniu.seats import draw_face
from game.words import wording

_ROUNDS_A_PAGE = 10


def gain_ink(gain: int) -> theme.Colour:
    return theme.RED if gain > 0 else theme.TEAM_INKS[0]


class ScoresDialog(Dialog):
    def __init__(self, client: TableClient[SeatView]) -> None:
        self._view, self._players = client.view, client.state.players
        self.pages = Pages(_ROUNDS_A_PAGE, len(self._view.gains))
        self.pages.turn(len(self._view.gains))

    def draw(self, ui: Controls) -> None:
        canvas, view, first = ui.canvas, self._view, self.pages.page * _ROUNDS_A_PAGE
        body = self.sheet(ui, _("Score sheet"), 1160, 230 + 62 * view.seats)
        numbers = range(first, min(view.rounds, first + _ROUNDS_A_PAGE))

        def cells(row: Box) -> list[Box]:
            return row.column(280, row.w - 390).split(_ROUNDS_A_PAGE)

        canvas.text(_("Round"), body.row(4, 36).column(0, 270), 17, theme.SOFT_INK, "right")
        for number, cell in zip(numbers, cells(body.row(4, 36)), strict=False):
            canvas.bold(str(number + 1), cell, 18, theme.SOFT_INK)
        canvas.bold(_("Score"), body.row(4, 36).column(-104, 104), 19, theme.INK)
        for seat in range(view.seats):
            row = body.row(46 + seat * 62, 56)
            canvas.panel(row, theme.PAPER_DARK, 10)
            draw_face(canvas, self._players, seat, Box(row.x + 6, row.y + 4, 48, 48))
            canvas.bold(wording.player_name(self._players, seat), row.column(62, 214), 19, theme.INK, "left")
            for gains, cell in zip(view.gains[first:], cells(row), strict=False):
                canvas.text(signed(gains[seat]), cell, 19, gain_ink(gains[seat]))
            canvas.bold(signed(view.scores[seat]), row.column(-104, 104), 25, gain_ink(view.scores[seat]))
        pages = body.row(body.h - 46, 42).column(0, 200)
        self.pages.draw(ui, pages)
        self.close_button(ui, body)


class Standings(MatchEnd):
    def __init__(self, services: Services, client: TableClient[SeatView]) -> None:
        super().__init__(services)
        self._scores, self._players = client.view.scores, client.state.players
        self._places = places(self._scores)
        self._order = sorted(range(len(self._scores)), key=self._places.__getitem__)
        people = client.state.people
        self._welcome = not people or any(self._places[seat] == 1 for seat in people)
        self.effects.sound("win" if self._welcome else "level_up")
        if self._welcome:
            self.effects.add(confetti())

    def draw(self, ui: Controls) -> None:
        canvas, players = ui.canvas, self._players
        winners, results = self.frame(ui, _("Final standings"), is_welcome=self._welcome)
        self._draw_winners(ui, winners)
        step = min(108.0, 432 / len(self._order))
        for index, seat in enumerate(self._order):
            row, place = results.row(index * step, step - 8), self._places[seat]
            canvas.panel(row, theme.GOLD_LIGHT if place == 1 else theme.PAPER_DARK, 12)
            canvas.bold(place_name(place), row.column(8, 92), 22, theme.INK)
            mood: Mood = "pleased" if self._scores[seat] > 0 else "calm"
            draw_face(canvas, players, seat, Box.around((row.x + 136, row.cy), 58, 58), mood)
            canvas.bold(wording.player_name(players, seat), row.column(178, 250), 23, theme.INK, "left")
            canvas.bold(
                signed(self._scores[seat]), row.column(-124, 110), 32, gain_ink(self._scores[seat]), "right"
            )
        self.effects.draw(canvas)

    def _draw_winners(self, ui: Controls, box: Box) -> None:
        canvas, winners = ui.canvas, [seat for seat in self._order if self._places[seat] == 1]
        draw_lettering(
            canvas, _("The winner") if len(winners) == 1 else _("A tie for first"), box.row(20, 90), 58
        )
        width = min(270.0, (box.w - 40) / len(winners))
        for seat, foot in zip(
            winners,
            Box.around((box.cx, box.y + 446), width * len(winners), 0).split(len(winners)),
            strict=True,
        ):
            draw_figure(canvas, cast(self._players)[seat], foot, "pleased")
        plate = box.row(440, 62).inset(24, 0)
        canvas.panel(plate, theme.PLATE[:7], 14, theme.GOLD, 2)
        names = " · ".join(wording.player_name(self._players, seat) for seat in winners)
        canvas.paragraph(names, plate.inset(12, 2), 28, theme.TEXT, "centre")
