"""The end of a Guandan deal: the order, the rise, and the tribute to come."""

from engine.guandan.rules import HAND_SIZE, SEATS, side_of
from game.guandan import results
from game.guandan.calls import result_call
from game.i18n import _
from game.looks import Mood
from game.scenes.base import Dialog
from game.scenes.guandan.at_table import GuandanScene
from game.scenes.table.deal_end import DealEnd
from game.scenes.table.ending import Ending, Winners
from game.table.sides import side_name
from game.ui.guandan.score_sheet import GuandanScoreSheet
from game.ui.kit import theme
from game.ui.kit.backdrop import draw_table
from game.ui.kit.box import Box
from game.ui.kit.bubble import draw_bubble
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Controls
from game.ui.kit.effects import banner, confetti
from game.ui.table.cards import draw_fan
from game.ui.table.earnings import draw_earnings
from game.ui.table.players import draw_named_figure, draw_player
from game.words import wording

_SHEET = (860, 520)
_LEVEL_UP, _PLATE_WIDTH = 0.6, 180


class ScoringScene(DealEnd, GuandanScene):
    _staged: Box | None = None
    _remark: tuple[int, str] | None = None

    @property
    def _winning_side(self) -> int:
        assert self.client.view.outcome is not None
        return self.client.view.outcome.side

    def advance(self, seconds: float) -> bool:
        if speaks := self._remark is None and self.effects.clock >= _LEVEL_UP + 0.4:
            seat, call = result_call(self.client.view)
            self._remark = seat, self.table.remarks.make(seat, call)
        return super().advance(seconds) or speaks

    def draw(self, ui: Controls) -> None:
        canvas, client, teacher = ui.canvas, self.client, self.teacher
        ui.only = teacher.controls if teacher else None
        self.table.fit(canvas, HAND_SIZE)
        draw_table(canvas, self.table.layout.table, self.table.layout.middle)
        body = self.result_sheet(ui, results.headline(client), _SHEET, range(self._winning_side, SEATS, 2))
        self._draw_sides(canvas, Box.around(canvas.box.centre, *_SHEET))
        self._draw_order(canvas, body.row(0, 72))
        cells = body.row(78, 64).split(2, 8)
        self._draw_levels(canvas, cells)
        self._draw_cards_left(canvas, body.row(148, 104))
        words = "\n".join(filter(None, (results.rise_text(client), results.next_deal_text(client))))
        canvas.paragraph(words, body.row(254, 112), 19, theme.INK, "centre")
        self.draw_foot(ui, body)
        self.draw_looking_back(ui, Box.around((body.cx, body.bottom + 58), 840, 44), self.history_aids())
        self.draw_corner(ui)
        self._stage(cells[self._winning_side])
        self.effects.draw(canvas)
        if teacher:
            teacher.draw(ui, Box.around((body.cx, body.bottom + 10), 860, 136))

    def _stage(self, cell: Box) -> None:
        """Once, as soon as it is known where on the screen the winners' level is."""
        if self._staged not in (None, cell):
            self.effects.hide()
        if self._staged is None:
            is_welcome = self.is_welcome(range(self._winning_side, SEATS, 2))
            if results.risen(self.client.view, self._winning_side) > 0:
                self.effects.add(banner(_("Level up!"), (cell.cx, cell.y + 8)), _LEVEL_UP)
            if is_welcome:
                self.effects.add(confetti(), _LEVEL_UP)
            self.effects.sound("level_up" if is_welcome else "lose", _LEVEL_UP)
        self._staged = cell

    def _draw_order(self, canvas: Canvas, row: Box) -> None:
        players = self.client.state.players
        for (seat, place), cell in zip(
            results.places(self.client.view).items(), row.split(SEATS, 8), strict=True
        ):
            canvas.panel(cell, theme.PAPER_DARK, 12)
            draw_player(canvas, players, seat, side_of(seat), cell.column(0, cell.h).inset(7))
            words = cell.column(cell.h - 2, cell.w - cell.h - 2)
            canvas.bold(place, words.row(4, 34), 23, theme.TEAM_INKS[side_of(seat)])
            canvas.bold(wording.player_name(players, seat), words.row(38, 30), 18, theme.INK)

    def _draw_cards_left(self, canvas: Canvas, row: Box) -> None:
        view = self.client.view
        holders = [seat for seat in results.places(view) if view.cards_left[seat]]
        for seat, cell in zip(holders, row.split(len(holders), 8), strict=True):
            canvas.panel(cell, theme.PAPER_DARK, 12)
            face = Box(cell.x + 16, cell.y + 12, 52, 52)
            draw_player(canvas, self.client.state.players, seat, side_of(seat), face, "dismayed")
            count = _("{count} left").format(count=len(view.cards_left[seat]))
            canvas.text(count, cell.column(4, 76).row(68, 28), 17, theme.INK)
            draw_fan(canvas, view.cards_left[seat], cell.column(84, cell.w - 90).inset(0, 4), view.order, 0)

    def _draw_levels(self, canvas: Canvas, cells: list[Box]) -> None:
        view = self.client.view
        for side, cell in enumerate(cells):
            won = side == self._winning_side
            canvas.panel(cell, theme.GOLD_LIGHT if won else theme.PAPER_DARK, 14, theme.GOLD_DARK, 2 * won)
            canvas.text(side_name(self.client, side), cell.column(8, 84), 18, theme.INK)
            canvas.bold(results.level_change(view, side), cell.column(92, 136), 38, theme.TEAM_INKS[side])
            canvas.bold(results.rise_note(view, side), cell.column(232, cell.w - 240), 18, theme.INK)

    def _draw_sides(self, canvas: Canvas, sheet: Box) -> None:
        state = self.client.state
        for seat in range(SEATS):
            side = side_of(seat)
            left = sheet.right + 14 if side else sheet.x - 14 - _PLATE_WIDTH
            plate = Box(left, sheet.y + 196 + 306 * (seat // 2), _PLATE_WIDTH, 36)
            mood: Mood = "pleased" if side == self._winning_side else "dismayed"
            draw_named_figure(canvas, state.players, seat, side, plate, mood)
            if result := self.mode.result_at(seat):
                draw_earnings(canvas, plate.row(38, 44), result, is_practice=state.is_practice)
            if self._remark and self._remark[0] == seat:
                room = Box(sheet.right - 110 if side else left, max(4, sheet.y - 88), 250, 44)
                draw_bubble(canvas, self._remark[1], room, (plate.cx, sheet.y + 40), 19)

    def early_end_text(self) -> str:
        return results.early_end_text()

    def ending(self) -> Dialog:
        client = self.client
        assert client.view.outcome is not None
        side = client.view.outcome.leading_side
        winners = Winners(
            dict.fromkeys(range(side, SEATS, 2), side),
            results.match_title(client, side),
            results.why_won(client),
        )
        return Ending(self.services, GuandanScoreSheet(client, self.mode.review), winners)
