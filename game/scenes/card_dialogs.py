"""Dialogs that show cards: the last trick, the kitty, and a throw to confirm."""

from collections.abc import Callable

from engine.cards import Cards
from engine.shengji.tricks import points_in
from engine.shengji.view import SeatView
from game import wording
from game.i18n import _
from game.scenes.base import Dialog, Question, Stage
from game.ui import theme
from game.ui.box import Box
from game.ui.cards import draw_fan
from game.ui.controls import Controls
from game.ui.seats import draw_portrait
from game.ui.table import Table


class LastTrick(Dialog):
    def __init__(self, stage: Stage, table: Table) -> None:
        super().__init__(stage)
        self._table = table

    def draw(self, ui: Controls) -> None:
        view, canvas = self._table.sitting.view, ui.canvas
        trick = view.tricks[-1]
        body = self.sheet(ui, _("Last trick: {points} points").format(points=trick.points), 840, 600)
        for index, play in enumerate(trick.plays):
            row = body.row(index * 111, 106)
            if play.seat == trick.winner:
                canvas.panel(row, theme.GOLD_LIGHT, 12)
            draw_portrait(canvas, play.seat, Box(row.x + 12, row.cy - 32, 64, 64))
            notes = [_("Led")] * (index == 0) + [_("Won")] * (play.seat == trick.winner)
            label = row.column(88, 180)
            canvas.bold(
                self._table.name_of(play.seat), label.row(24, 30) if notes else label, 20, theme.INK, "left"
            )
            canvas.text(" · ".join(notes), label.row(54, 26), 17, theme.SOFT_INK, "left")
            draw_fan(
                canvas, play.cards, row.column(276, 260 if play.tried else 500).inset(0, 4), view.order, 0
            )
            if play.tried:
                tried = _("Failed throw: {cards}").format(
                    cards=wording.cards_name(view.order.arranged(play.tried))
                )
                canvas.paragraph(tried, row.column(546, 230), 16, theme.SOFT_INK)
        self.close_button(ui, body)


class KittyDialog(Dialog):
    def __init__(self, stage: Stage, view: SeatView) -> None:
        super().__init__(stage)
        self._view = view

    def draw(self, ui: Controls) -> None:
        view = self._view
        body = self.sheet(ui, _("Kitty"), 620, 450)
        buried = _("You buried these, holding {points} points").format(points=points_in(view.kitty))
        for index, (label, cards) in enumerate(
            ((buried, view.kitty), (_("You picked up these"), view.from_kitty))
        ):
            ui.canvas.text(label, body.row(index * 146, 32), 19, theme.INK)
            draw_fan(ui.canvas, cards, body.row(index * 146 + 36, 100), view.order)
        self.close_button(ui, body)


class ConfirmThrow(Question):
    def __init__(self, stage: Stage, view: SeatView, cards: Cards, play: Callable[[], None]) -> None:
        super().__init__(stage, "", "", _("Throw"), play)
        self._view, self._cards = view, cards

    def draw(self, ui: Controls) -> None:
        rules = self._view.rules
        body = self.sheet(ui, _("Throw these cards?"), 800, 380)
        draw_fan(ui.canvas, self._cards, body.row(8, 104), self._view.order)
        if rules.failed_throw == "lowest":
            words = _("If anyone can beat any part in this suit, you must play only the lowest part.")
        else:
            words = _(
                "If anyone can beat any part in this suit, "
                "you must play only the lowest part that can be beaten."
            )
        if rules.throw_penalty:
            words += "\n" + _("A failed throw costs your side {points} points.").format(
                points=rules.throw_penalty
            )
        ui.canvas.paragraph(words, body.row(120, 100), 19, align="centre")
        self.answer_buttons(ui, body)
