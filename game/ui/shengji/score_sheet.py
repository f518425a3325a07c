"""Shengji's columns of the score sheet."""

from engine.cards import rank_label
from engine.shengji.scoring import Result
from engine.shengji.view import SeatView
from game.i18n import _
from game.rooms.client import TableClient
from game.shengji.words import terms
from game.table.sides import side_name
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.table.players import draw_player
from game.ui.table.score_sheet import ScoreSheet
from game.words import wording

# In shares of the sheet's width: the four columns before the levels, for two sides and for a level a seat.
_COLUMNS, _NARROW_COLUMNS = (0.09, 0.32, 0.15, 0.18), (0.08, 0.19, 0.12, 0.13)


class ShengjiScoreSheet(ScoreSheet):
    client: TableClient[SeatView]

    def _cells(self, row: Box) -> list[Box]:
        rules = self.client.view.rules
        first = _NARROW_COLUMNS if rules.calls else _COLUMNS
        shares = (*first, *((1 - sum(first)) / rules.sides,) * rules.sides)
        return [row.column(row.w * sum(shares[:at]), row.w * share) for at, share in enumerate(shares)]

    def draw_heading(self, canvas: Canvas, row: Box) -> None:
        client, cells = self.client, self._cells(row)
        points = _("Points") if client.view.rules.calls else _("Attackers")
        for words, cell in zip((_("Deal"), _("Dealer"), _("Trumps"), points), cells, strict=False):
            canvas.bold(words, cell, 16, theme.INK)
        for side, cell in enumerate(cells[len(_COLUMNS) :]):
            if client.view.rules.calls:
                draw_player(canvas, client.state.players, side, None, Box.around(cell.centre, 33, 33))
            else:
                canvas.bold(side_name(client, side), cell, 16, theme.TEAM_INKS[side])

    def draw_line(self, canvas: Canvas, row: Box, number: int, result: Result) -> None:
        """The dealer and any friends are ringed. A fixed side gets a tick for a win."""
        rules = self.client.view.rules
        cells, trumps = self._cells(row), terms.trump_and_level(result.trump, result.level)
        dealer = wording.player_name(self.client.state.players_in(number - 1), result.dealer)
        for at, words in enumerate((str(number), dealer, trumps, str(result.points))):
            canvas.text(words, cells[at], 18, canvas.ink(result.trump) if at == 2 else theme.INK)
        for side, (level, cell) in enumerate(zip(result.levels, cells[len(_COLUMNS) :], strict=True)):
            defends = result.friends is not None and side in (result.dealer, *result.friends)
            won = (side == rules.side_of(result.dealer)) == (result.points < rules.takeover)
            if won and result.friends is None:
                canvas.picture("tick", Box.around((cell.cx + 22, cell.cy), 15, 15), theme.JADE[1])
            if defends:
                canvas.outline(Box.around(cell.centre, 32, 30), theme.TEAM_INKS[0], 9, 2)
            canvas.bold(
                rank_label(level), cell, 18, theme.TEAM_INKS[side if result.friends is None else not defends]
            )

    def key_text(self) -> str:
        is_ringed = self.client.view.rules.calls
        return _("Ringed: the dealer and friends in that deal.") if is_ringed else super().key_text()
