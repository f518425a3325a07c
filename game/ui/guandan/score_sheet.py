"""Guandan's columns of the score sheet."""

from engine.cards import rank_label
from engine.guandan.scoring import Result, rise_of
from game.i18n import _
from game.table.sides import side_name
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.table.players import draw_player
from game.ui.table.score_sheet import ScoreSheet

_SHARES = (0.11, 0.13, 0.34, 0.12, 0.15, 0.15)


def _cells(row: Box) -> list[Box]:
    return [row.column(row.w * sum(_SHARES[:at]), row.w * share) for at, share in enumerate(_SHARES)]


class GuandanScoreSheet(ScoreSheet):
    def draw_heading(self, canvas: Canvas, row: Box) -> None:
        cells = _cells(row)
        for words, cell in zip((_("Deal"), _("Level"), _("Order out"), _("Rise")), cells, strict=False):
            canvas.bold(words, cell, 16, theme.INK)
        for side, cell in enumerate(cells[-2:]):
            canvas.bold(side_name(self.client, side), cell, 16, theme.TEAM_INKS[side])

    def draw_line(self, canvas: Canvas, row: Box, number: int, result: Result) -> None:
        deal, level, order, rise, *levels = _cells(row)
        for words, cell in (
            (str(number), deal),
            (rank_label(result.level), level),
            (f"+{rise_of(result.order)}", rise),
        ):
            canvas.text(words, cell, 18, theme.INK)
        for at, seat in enumerate(result.order):
            face = Box.around((order.cx + 38 * (at - 1.5), order.cy), 33, 33)
            draw_player(canvas, self.client.state.players_in(number - 1), seat, seat % 2, face)
        for side, cell in enumerate(levels):
            canvas.bold(rank_label(result.levels[side]), cell, 18, theme.TEAM_INKS[side])
            if side == result.side:
                canvas.picture("tick", Box.around((cell.cx + 24, cell.cy), 15, 15), theme.JADE[1])
