"""The score sheet of a match: a line for each finished deal, a page at a time."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.i18n import _
from game.rooms.client import TableClient
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Controls

_ROWS = 8
_ROW_HEIGHT = 37


class ScoreSheet:
    """With `review`, a click on a line hands it that deal's index. Each game has its own columns."""

    def __init__(self, client: TableClient, review: Callable[[int], None] | None = None) -> None:
        self.client, self._review = client, review
        self._first = max(0, len(client.state.results) - _ROWS)

    def turn(self, rows: int) -> None:
        self._first = max(0, min(self._first + rows, len(self.client.state.results) - _ROWS))

    def draw_heading(self, canvas: Canvas, row: Box) -> None:
        raise NotImplementedError

    def draw_line(self, canvas: Canvas, row: Box, number: int, result: Any) -> None:
        raise NotImplementedError

    def key_text(self) -> str:
        return _("Ticked: who won that deal.")

    def draw(self, ui: Controls, box: Box) -> None:
        canvas, results = ui.canvas, self.client.state.results
        for index in range(0, _ROWS + 1 if results else 1, 2):
            canvas.panel(box.row(index * _ROW_HEIGHT, _ROW_HEIGHT), theme.PAPER_DARK, 8)
        self.draw_heading(canvas, box.row(0, _ROW_HEIGHT))
        for index, result in enumerate(results[self._first :][:_ROWS], 1):
            row, number = box.row(index * _ROW_HEIGHT, _ROW_HEIGHT), self._first + index
            self.draw_line(canvas, row, number, result)
            if self._review:
                ui.area(f"review:{number}", row, partial(self._review, number - 1), 8)
        if self._review:
            canvas.text(_("Click a deal to replay and review it."), box.row(-28, 24), 17, theme.SOFT_INK)
        if 0 < len(results) <= _ROWS:
            note = box.row((_ROWS + 1.2) * _ROW_HEIGHT, 30)
            canvas.text(self.key_text(), note, 16, theme.SOFT_INK)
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
