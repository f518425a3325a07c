"""The end of a match: the winners, and the score sheet."""

from functools import partial

from engine.cards import SUIT_SYMBOLS, rank_label
from engine.shengji.rules import partner_of, side_of
from game import wording
from game.i18n import _, ngettext
from game.rooms.sitting import Sitting
from game.scenes.base import Dialog, Stage
from game.ui import theme
from game.ui.backdrop import draw_backdrop
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.controls import Controls
from game.ui.layout import Layout
from game.ui.seats import draw_portrait
from game.ui.status import side_name

_ROWS = 8
_COLUMNS = (50, 176, 80, 94, 70, 70)


class Ending(Dialog):
    default = "again"

    def __init__(self, stage: Stage, sitting: Sitting) -> None:
        super().__init__(stage)
        self._sitting = sitting
        self._first = max(0, len(sitting.state.results) - _ROWS)

    def draw(self, ui: Controls) -> None:
        canvas, winner = ui.canvas, self._sitting.view.match_winner
        assert winner is not None
        draw_backdrop(canvas, Layout(canvas.box).table)
        stage = Box.around((canvas.box.cx, canvas.box.cy + 36), 1080, 540)
        for x in (stage.x - 70, stage.right - 20):
            canvas.picture("lantern", Box(x, 0, 90, 146))
        self._draw_winners(canvas, stage.column(0, 470), winner)
        self._draw_sheet(ui, stage.column(500, 580).row(20, 420))
        lobby, again = Box.around((stage.cx, stage.bottom - 36), 540, 58).split(2, 28)
        ui.button("lobby", lobby, _("Back to the lobby"), self.stage.show_lobby, size=21)
        ui.button("again", again, _("Play again"), self.stage.play_again, "gold", size=23)

    def _draw_winners(self, canvas: Canvas, box: Box, winner: int) -> None:
        state, outcome = self._sitting.state, self._sitting.view.outcome
        assert outcome is not None
        if len(state.people) != 1:
            title = _("{team} wins!").format(team=wording.team_name(winner))
        else:
            title = _("You win!") if side_of(state.people[0]) == winner else _("They win")
        canvas.bold(title, box.row(44, 70).inset(40, 0), 50, theme.GOLD)
        for seat, cell in zip(
            (winner, partner_of(winner)), box.row(170, 200).inset(24, 0).split(2), strict=True
        ):
            draw_portrait(canvas, seat, Box.around((cell.cx, cell.y + 76), 152, 152))
            canvas.picture("crown", Box.around((cell.cx, cell.y - 16), 66, 66))
            canvas.bold(wording.player_name(state.players, seat), cell.row(160, 36).inset(6, 0), 24)
        count = len(state.results)
        if outcome.winner is not None:
            words = _("Held at A in deal {count}.")
        elif outcome.levels[0] == outcome.levels[1]:
            words = _("Levels are equal, so the side due to deal next wins.")
        else:
            words = ngettext(
                "Ahead on levels after {count} deal.", "Ahead on levels after {count} deals.", count
            )
        canvas.text(words.format(count=count), box.row(384, 40), 20)

    def _draw_sheet(self, ui: Controls, box: Box) -> None:
        canvas, state = ui.canvas, self._sitting.state
        canvas.panel(box, theme.PAPER, 18, theme.GOLD_DARK, 3)
        canvas.bold(_("Score sheet"), box.row(12, 44), 23, theme.INK)
        sides = (side_name(self._sitting, side) for side in (0, 1))
        rows = [(_("Deal"), _("Dealer"), _("Trumps"), _("Attackers"), *sides)]
        first = self._first
        for number, result in enumerate(state.results[first : first + _ROWS], first + 1):
            trumps = SUIT_SYMBOLS[result.trump] + rank_label(result.level)
            dealer = wording.player_name(state.players, result.dealer)
            rows.append((str(number), dealer, trumps, str(result.points), *map(rank_label, result.levels)))
        for index, cells in enumerate([*rows, *[()] * (_ROWS + 1 - len(rows))]):
            row = box.inset(20, 0).row(62 + index * 38, 38)
            if index % 2 == 0:
                canvas.panel(row, theme.PAPER_DARK, 8)
            for column, words in enumerate(cells):
                cell = row.column(sum(_COLUMNS[:column]), _COLUMNS[column])
                ink = theme.RED if column == 2 and words[0] in "♥♦" else theme.INK
                canvas.text(words, cell, 18 if index else 16, ink, face="sans" if index else "sans-bold")
        for step, icon, x in ((-1, "left", box.x + 20), (1, "right", box.right - 58)):
            if first > 0 if step < 0 else first + _ROWS < len(state.results):
                ui.icon_button(
                    f"page:{icon}", Box(x, box.y + 15, 38, 38), icon, partial(self._turn, step), "paper"
                )

    def _turn(self, step: int) -> None:
        self._first = max(0, min(self._first + step * _ROWS, len(self._sitting.state.results) - _ROWS))
