"""The score sheet of a match: a line for each finished deal, a page at a time."""

from collections.abc import Callable
from functools import partial

from engine.cards import rank_label
from engine.shengji.scoring import Result
from engine.shengji.view import SeatView
from game.i18n import _
from game.rooms.client import TableClient
from game.shengji.captions.sides import side_name
from game.shengji.words import terms
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Controls
from game.ui.table.players import draw_player
from game.words import wording

_ROWS = 8
_ROW_HEIGHT = 37
# In shares of the sheet's width: the four columns before the levels, for two sides and for a level a seat.
_COLUMNS, _NARROW_COLUMNS = (0.09, 0.32, 0.15, 0.18), (0.08, 0.19, 0.12, 0.13)


class ScoreSheet:
    """With `review`, a click on a line hands it that deal's index."""

    def __init__(self, client: TableClient[SeatView], review: Callable[[int], None] | None = None) -> None:
        self._client, self._review = client, review
        self._first = max(0, len(client.state.results) - _ROWS)

    def turn(self, rows: int) -> None:
        self._first = max(0, min(self._first + rows, len(self._client.state.results) - _ROWS))

    def _cells(self, row: Box) -> list[Box]:
        rules = self._client.view.rules
        first = _NARROW_COLUMNS if rules.calls else _COLUMNS
        shares = (*first, *((1 - sum(first)) / rules.sides,) * rules.sides)
        return [row.column(row.w * sum(shares[:at]), row.w * share) for at, share in enumerate(shares)]

    def _draw_heading(self, canvas: Canvas, row: Box) -> None:
        client, cells = self._client, self._cells(row)
        points = _("Points") if client.view.rules.calls else _("Attackers")
        for words, cell in zip((_("Deal"), _("Dealer"), _("Trumps"), points), cells, strict=False):
            canvas.bold(words, cell, 16, theme.INK)
        for side, cell in enumerate(cells[len(_COLUMNS) :]):
            if client.view.rules.calls:
                draw_player(canvas, client.state.players, side, None, Box.around(cell.centre, 33, 33))
            else:
                canvas.bold(side_name(client, side), cell, 16, theme.TEAM_INKS[side])

    def _draw_line(self, canvas: Canvas, row: Box, number: int, result: Result) -> None:
        """The dealer and any friends are ringed. A fixed side gets a tick for a win."""
        rules = self._client.view.rules
        cells, trumps = self._cells(row), terms.trump_and_level(result.trump, result.level)
        dealer = wording.player_name(self._client.state.players, result.dealer)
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

    def draw(self, ui: Controls, box: Box) -> None:
        canvas, results = ui.canvas, self._client.state.results
        for index in range(0, _ROWS + 1 if results else 1, 2):
            canvas.panel(box.row(index * _ROW_HEIGHT, _ROW_HEIGHT), theme.PAPER_DARK, 8)
        self._draw_heading(canvas, box.row(0, _ROW_HEIGHT))
        for index, result in enumerate(results[self._first :][:_ROWS], 1):
            row, number = box.row(index * _ROW_HEIGHT, _ROW_HEIGHT), self._first + index
            self._draw_line(canvas, row, number, result)
            if self._review:
                ui.area(f"review:{number}", row, partial(self._review, number - 1), 8)
        if self._review:
            canvas.text(_("Click a deal to replay and review it."), box.row(-28, 24), 17, theme.SOFT_INK)
        if 0 < len(results) <= _ROWS:
            note = box.row((_ROWS + 1.2) * _ROW_HEIGHT, 30)
            ringed = _("Ringed: the dealer and friends in that deal.")
            ticked = _("Ticked: who won that deal.")
            canvas.text(ringed if self._client.view.rules.calls else ticked, note, 16, theme.SOFT_INK)
        if len(results) <= _ROWS:
            return
        pages = Box.around((box.cx, box.y + (_ROWS + 1.7) * _ROW_HEIGHT), 260, 36)
        shown = f"{self._first + 1}–{self._first + _ROWS} / {len(results)}"
        canvas.text(shown, pages.inset(40, 0), 17, theme.SOFT_INK)
        for rows, icon, cell in (
            (-_ROWS, "left", pages.column(0, 36)),
            (_ROWS, "right", pages.column(-36, 36)),
        ):
            ui.icon_button(f"page:{icon}", cell, icon, partial(self.turn, rows), "paper")
