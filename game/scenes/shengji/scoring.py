"""The end of a deal: the kitty, the sum, the change of level and the next dealer."""

import math

from engine.shengji.scoring import Outcome, Tally, leading_sides
from game.i18n import _
from game.scenes.base import Dialog
from game.scenes.services import Services
from game.scenes.shengji.at_table import TableScene
from game.scenes.shengji.earlier_tricks import ShengjiTricksDialog
from game.scenes.shengji.table_help import PointCardsDialog
from game.scenes.table.aids import Aid
from game.scenes.table.deal_end import DealEnd
from game.scenes.table.ending import Ending, Winners
from game.scenes.table.mode import TableMode
from game.shengji.calls import result_call
from game.shengji.captions import results
from game.shengji.captions.sides import colour_of, role_colour, role_name, team_of
from game.ui.kit import theme
from game.ui.kit.backdrop import draw_table
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Controls
from game.ui.kit.effects import banner, confetti
from game.ui.kit.motion import eased
from game.ui.shengji.result_sides import draw_result_sides
from game.ui.shengji.score_sheet import ShengjiScoreSheet
from game.ui.shengji.table import Table
from game.ui.table.cards import draw_back, draw_card, fan
from game.ui.table.players import draw_player

_SHEET = (860, 520)
# When each part of the reckoning comes, in seconds.
_TURNING, _CAPTURE, _COUNTING, _LEVEL_UP = 0.25, 0.95, 1.2, 2.1
_TURN_A_CARD = 0.08


class ScoringScene(DealEnd, TableScene):
    def __init__(self, services: Services, table: Table, mode: TableMode) -> None:
        super().__init__(services, table, mode)
        assert self.view.tally is not None and self.view.outcome is not None
        self._rules = self.view.rules
        self._tally: Tally = self.view.tally
        self._outcome: Outcome = self.view.outcome
        self._staged: Box | None = None
        self._remark: tuple[int, str] | None = None
        self._calls = [(_LEVEL_UP + 0.4, *result_call(self.view))]
        if self._tally.multiplier and self._tally.kitty_points:
            self._calls.insert(0, (_CAPTURE, self.view.seats_of(attacking=True)[0], "kitty"))
        self._winners = self.view.seats_of(attacking=not self._outcome.held)

    def advance(self, seconds: float) -> bool:
        unfolding = seconds > 0 and self.effects.clock < _LEVEL_UP
        if self._calls and self.effects.clock >= self._calls[0][0]:
            _due, seat, call = self._calls.pop(0)
            self._remark, unfolding = (seat, self.table.remarks.make(seat, call)), True
        return super().advance(seconds) or unfolding

    @property
    def _age(self) -> float:
        return math.inf if self.settings.reduced_motion else self.effects.clock

    def _stage_moments(self, kitty: Box, levels: list[Box]) -> None:
        """Once, as soon as it is known where on the screen they go."""
        if self._staged is not None:
            if kitty != self._staged:
                self.effects.hide()
            return
        self._staged, effects = kitty, self.effects
        side = role_colour(self.view, attacking=not self._outcome.held)
        if self._tally.multiplier and self._tally.kitty_points:
            words = _("Kitty captured ×{times}").format(times=self._tally.multiplier)
            effects.add(banner(words, (kitty.cx, kitty.bottom - 20), theme.FIRE, 42), _CAPTURE)
            effects.sound("kitty", _CAPTURE)
        if self.view.is_hooked:
            effects.add(
                banner(_("Hooked!"), (levels[1 - side].cx, levels[1 - side].y + 8), theme.ICE), _LEVEL_UP
            )
        welcome = self.is_welcome(self._winners)
        if results.risen(self.view, self._winners) > 0:
            effects.add(banner(_("Level up!"), (levels[side].cx, levels[side].y + 8)), _LEVEL_UP)
            if welcome:
                effects.add(confetti(), _LEVEL_UP)
        effects.sound("level_up" if welcome else "lose", _LEVEL_UP)

    def draw(self, ui: Controls) -> None:
        canvas, view, teacher = ui.canvas, self.view, self.mode.teacher
        ui.only = teacher.controls if teacher else None
        self.table.fit(canvas, view.rules.hand_size, tall_trick=self.table.layout.tall_trick)
        layout = self.table.layout
        draw_table(canvas, layout.table, layout.middle)
        body = self.result_sheet(ui, results.headline(self.client), _SHEET, self._winners)
        sheet = Box.around(canvas.box.centre, *_SHEET)
        draw_result_sides(canvas, sheet, self.client, self.mode.result_at, self._remark)
        left, right = body.row(0, 200).split(2, 36)
        line = _("Kitty: {points} points").format(points=self._tally.kitty_points)
        canvas.text(line, left.row(8, 30), 19, theme.INK)
        self._draw_kitty(canvas, left.row(46, 100))
        canvas.text(results.kitty_fate(self._tally), left.row(156, 30), 17, theme.SOFT_INK)
        self._draw_sum(canvas, right)
        cells = body.row(212, 140).split(2 if view.match_winner is not None else 3, 14)
        self._draw_levels(canvas, cells)
        self.draw_foot(ui, body)
        self.draw_looking_back(
            ui, Box.around((body.cx, body.bottom + 58), 860, 44), self._looking_back_aids()
        )
        self.draw_corner(ui)
        self._stage_moments(left.row(46, 100), cells)
        self.effects.draw(canvas)
        if teacher:
            teacher.draw(ui, Box.around((body.cx, body.bottom + 10), 860, 136))

    def _looking_back_aids(self) -> list[Aid]:
        points = Aid(
            "point_cards", "kitty", _("Point cards taken"), self.opener(PointCardsDialog, self.client)
        )
        if self.settings.history == "off":
            return [points]
        tricks = self.opener(ShengjiTricksDialog, self.client, self.settings.history == "all")
        return [Aid("history", "history", _("Earlier tricks"), tricks), points]

    def _draw_kitty(self, canvas: Canvas, area: Box) -> None:
        order = self.view.order
        cards = order.arranged(self.view.kitty)
        for index, (card, box) in enumerate(zip(cards, fan(len(cards), area), strict=True)):
            if self._age >= _TURNING + index * _TURN_A_CARD:
                draw_card(canvas, card, box, order)
            else:
                draw_back(canvas, box)

    def _draw_sum(self, canvas: Canvas, box: Box) -> None:
        tally, rows = self._tally, results.sum_rows(self.view)
        for index, (label, value) in enumerate(rows):
            row = box.row(10 + index * 102 / len(rows), 102 / len(rows))
            canvas.text(label, row, 19, theme.INK, "left")
            canvas.bold(value, row, 21, theme.INK, "right")
        canvas.rule(box.row(118, 2), theme.PAPER_LINE)
        canvas.bold(_("Attackers' total"), box.row(126, 46), 21, theme.INK, "left")
        uncounted = (tally.total - tally.trick_points) * (1 - eased((self._age - _COUNTING) / 0.7))
        canvas.bold(str(round(tally.total - uncounted)), box.row(126, 46), 38, theme.RED, "right")
        needed = _("{points} needed to take over").format(points=self.view.rules.takeover)
        canvas.text(needed, box.row(172, 24), 16, theme.SOFT_INK, "left")

    def _draw_levels(self, canvas: Canvas, cells: list[Box]) -> None:
        view, outcome = self.view, self._outcome
        for index, cell in enumerate(cells):
            won = index == role_colour(view, attacking=not outcome.held)
            canvas.panel(cell, theme.GOLD_LIGHT if won else theme.PAPER_DARK, 14, theme.GOLD_DARK, 2 * won)
        for attacking in (False, True):
            side, seats = role_colour(view, attacking=attacking), view.seats_of(attacking=attacking)
            cell = cells[side].inset(4, 0)
            canvas.text(role_name(self.client, attacking=attacking), cell.row(8, 30), 18, theme.INK)
            if view.rules.calls:
                self._draw_faces(canvas, cell.row(42, 54), seats, side)
            else:
                canvas.bold(results.level_change(view, side), cell.row(42, 54), 42, theme.TEAM_INKS[side])
            canvas.bold(results.rise_note(view, seats), cell.row(102, 30), 18, theme.INK)
        for cell in cells[2:]:
            canvas.text(_("Next dealer"), cell.row(8, 30), 18, theme.INK)
            draw_player(
                canvas,
                self.client.state.players,
                outcome.next_dealer,
                colour_of(view, outcome.next_dealer),
                Box.around((cell.cx, cell.y + 70), 60, 60),
            )
            canvas.bold(
                self.controller.name_of(outcome.next_dealer), cell.row(102, 30).inset(8, 0), 18, theme.INK
            )

    def _draw_faces(self, canvas: Canvas, box: Box, seats: list[int], side: int) -> None:
        """With called partners a side has no level of its own, so its cell shows who is on it."""
        step = min(box.h + 4, (box.w - box.h - 8) / max(1, len(seats) - 1))
        for at, seat in enumerate(seats):
            centre = box.cx + step * (at - (len(seats) - 1) / 2), box.cy
            draw_player(canvas, self.client.state.players, seat, side, Box.around(centre, box.h, box.h))

    def early_end_text(self) -> str:
        return results.early_end_text(self._rules)

    def ending(self) -> Dialog:
        winners = leading_sides(self._outcome, self._rules)
        sides = {
            seat: team_of(self._rules, seat)
            for seat in range(self._rules.seats)
            if self._rules.side_of(seat) in winners
        }
        title, why = results.match_title(self.client, winners), results.why_won(self.client, winners)
        return Ending(
            self.services, ShengjiScoreSheet(self.client, self.mode.review), Winners(sides, title, why)
        )
