"""The end of a deal: the kitty, the sum, the change of level and the next dealer."""

from functools import partial

from engine.cards import rank_label
from engine.shengji.rules import LEVELS, side_of
from engine.shengji.scoring import Outcome, Tally
from game.i18n import _, ngettext
from game.rooms import messages
from game.scenes.at_table import TableScene
from game.scenes.base import Question, Stage, draw_sheet
from game.scenes.ending import Ending
from game.ui import theme
from game.ui.box import Box, Point
from game.ui.canvas import Canvas
from game.ui.cards import draw_fan
from game.ui.controls import Controls
from game.ui.seats import draw_portrait
from game.ui.status import side_name
from game.ui.table import Table


class ScoringScene(TableScene):
    default = "next"

    def __init__(self, stage: Stage, table: Table) -> None:
        super().__init__(stage, table)
        assert self.view.tally is not None and self.view.outcome is not None
        self._tally: Tally = self.view.tally
        self._outcome: Outcome = self.view.outcome

    def press(self, point: Point, button: int, ui: Controls) -> None:
        """The table lies under the sheet and takes no clicks."""

    def _headline(self) -> str:
        outcome = self._outcome
        if not outcome.held:
            return _("The attackers take over")
        if self._tally.total == 0:
            return _("Shut-out: the dealer's side holds")
        return _("Big hold for the dealer's side") if outcome.rise > 1 else _("The dealer's side holds")

    def draw(self, ui: Controls) -> None:
        canvas, view = ui.canvas, self.view
        self.table.draw(canvas)
        canvas.shade()
        body = draw_sheet(ui, self._headline(), 860, 520)
        left, right = body.row(0, 200).split(2, 36)
        canvas.text(
            _("Kitty: {points} points").format(points=self._tally.kitty_points),
            left.row(8, 30),
            19,
            theme.INK,
        )
        draw_fan(canvas, view.kitty, left.row(46, 100), view.order)
        fate = _("The attackers won the last trick and capture it.")
        canvas.text(
            fate if self._tally.multiplier else _("The dealer's side kept it safe."),
            left.row(156, 30),
            17,
            theme.SOFT_INK,
        )
        self._draw_sum(canvas, right)
        self._draw_levels(canvas, body.row(212, 140))
        stop, go = Box.around((body.cx, body.bottom - 26), 520, 52).split(2, 24)
        if view.match_winner is None:
            ui.button("end_match", stop, _("End the match here"), self._ask_to_end, "paper")
            ui.button(
                "next", go, _("Next deal"), partial(self.sitting.send, messages.NextDeal()), "gold", size=22
            )
        else:
            ui.button(
                "next",
                Box.around((body.cx, go.cy), 280, go.h),
                _("See who won"),
                self._show_ending,
                "gold",
                size=22,
            )
        self.draw_corner(ui)

    def _draw_sum(self, canvas: Canvas, box: Box) -> None:
        tally = self._tally
        captured = f"{tally.kitty_points} × {tally.multiplier} = {tally.kitty_points * tally.multiplier}"
        rows = [
            (_("Points in tricks"), str(tally.trick_points)),
            (_("Captured kitty"), captured if tally.multiplier else "0"),
        ]
        if self.view.rules.throw_penalty:
            rows.append((_("Failed throws"), f"{tally.penalties:+}" if tally.penalties else "0"))
        for index, (label, value) in enumerate(rows):
            row = box.row(10 + index * 102 / len(rows), 102 / len(rows))
            canvas.text(label, row, 19, theme.INK, "left")
            canvas.bold(value, row, 21, theme.INK, "right")
        canvas.rule(box.row(118, 2), theme.PAPER_LINE)
        canvas.bold(_("Attackers' total"), box.row(126, 46), 21, theme.INK, "left")
        canvas.bold(str(tally.total), box.row(126, 46), 38, theme.RED, "right")
        needed = _("{points} needed to take over").format(points=self.view.rules.takeover)
        canvas.text(needed, box.row(172, 24), 16, theme.SOFT_INK, "left")

    def _rise_note(self, side: int) -> str:
        outcome, before = self._outcome, self.view.levels[side]
        if outcome.winner == side:
            return _("Held at A")
        risen = LEVELS.index(outcome.levels[side]) - LEVELS.index(before)
        if side == side_of(outcome.next_dealer) and risen < outcome.rise:
            return _("Must hold at {level}").format(level=rank_label(outcome.levels[side]))
        return (
            ngettext("Up {count} level", "Up {count} levels", risen).format(count=risen)
            if risen
            else _("No change")
        )

    def _draw_levels(self, canvas: Canvas, box: Box) -> None:
        view, outcome = self.view, self._outcome
        cells = box.split(2 if view.match_winner is not None else 3, 14)
        for cell in cells:
            canvas.panel(cell, theme.PAPER_DARK, 14)
        for side, cell in enumerate(cells[:2]):
            role = _("dealer's side") if side == side_of(view.dealer) else _("attackers")
            before, after = rank_label(view.levels[side]), rank_label(outcome.levels[side])
            canvas.text(f"{side_name(self.sitting, side)} · {role}", cell.row(8, 30), 18, theme.INK)
            canvas.bold(
                after if before == after else f"{before} → {after}",
                cell.row(42, 54),
                42,
                theme.TEAM_INKS[side],
            )
            canvas.bold(self._rise_note(side), cell.row(102, 30), 18, theme.INK)
        for cell in cells[2:]:
            canvas.text(_("Next dealer"), cell.row(8, 30), 18, theme.INK)
            draw_portrait(canvas, outcome.next_dealer, Box.around((cell.cx, cell.y + 70), 60, 60))
            canvas.bold(self.table.name_of(outcome.next_dealer), cell.row(102, 30).inset(8, 0), 18, theme.INK)

    def _ask_to_end(self) -> None:
        words = _("The side at the higher level wins. At equal levels, the side that would deal next wins.")
        self.stage.open(
            Question(self.stage, _("End the match here?"), words, _("End the match"), self._end_now)
        )

    def _end_now(self) -> None:
        self.sitting.send(messages.SetLastDeal(True))
        self._show_ending()

    def _show_ending(self) -> None:
        self.stage.open(Ending(self.stage, self.sitting))
