"""The open hands and the score sheet, at any table with a hand of cards."""

from collections.abc import Callable

from game.i18n import _
from game.rooms.client import TableClient
from game.scenes.base import Dialog
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.ui.kit.portraits import draw_host
from game.ui.table.cards import draw_fan
from game.ui.table.players import draw_player
from game.ui.table.score_sheet import ScoreSheet
from game.words.wording import player_name

_ROWS = 4


class OpenHandsDialog(Dialog):
    def __init__(self, client: TableClient, side_of: Callable[[int], int | None]) -> None:
        self._views, self._players = client.open_views(), client.state.players
        self._side_of = side_of

    def draw(self, ui: Controls) -> None:
        canvas, body = ui.canvas, self.sheet(ui, _("All hands"), 1250, 660)
        for seat, view in self._views.items():
            columns = 1 if len(self._views) <= _ROWS else 2
            lines = -(-len(self._views) // columns)
            row = body.row(2 + seat % lines * 504 / lines, 504 / lines - 6).split(columns, 8)[seat // lines]
            canvas.panel(row, theme.PAPER_DARK, 12)
            who = row.column(4, 176 if columns == 1 else 92)
            face = Box.around((who.cx, who.cy - 16), 72, 72)
            draw_player(canvas, self._players, seat, self._side_of(seat), face)
            canvas.bold(player_name(self._players, seat), who.row(who.h / 2 + 26, 26), 19, theme.INK)
            draw_fan(canvas, view.hand, row.column(who.w + 8, row.w - who.w - 14).inset(0, 4), view.order, 0)
        self.close_button(ui, body)


class ScoreSheetDialog(Dialog):
    def __init__(self, sheet: ScoreSheet) -> None:
        self._sheet = sheet

    def scroll(self, steps: int) -> None:
        self._sheet.turn(steps)

    def draw(self, ui: Controls) -> None:
        body = self.sheet(ui, _("Score sheet"), 760, 550)
        self._sheet.draw(ui, body.row(6, 380))
        if not self._sheet.client.state.results:
            draw_host(ui.canvas, (body.cx, body.y + 300), 190, "thinking")
            ui.canvas.text(_("Each deal is written here as it ends."), body.row(320, 36), 20, theme.INK)
        self.close_button(ui, body)
