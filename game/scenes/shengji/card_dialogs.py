"""Dialogs that show cards: the kitty, and a throw to confirm."""

from functools import partial

from engine.shengji.view import SeatView
from game.i18n import _
from game.preferences import Preferences
from game.rooms.client import TableClient
from game.scenes.base import Dialog
from game.scenes.notices import Question
from game.shengji.captions.prompts import kitty_rows, throw_warning
from game.shengji.controller import ShengjiController
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.ui.table.cards import draw_fan


class KittyDialog(Dialog):
    def __init__(self, client: TableClient[SeatView]) -> None:
        self._view = client.view

    def draw(self, ui: Controls) -> None:
        view, rows = self._view, kitty_rows(self._view)
        body = self.sheet(ui, _("Kitty"), 620, 158 + 146 * len(rows))
        for index, (label, cards) in enumerate(rows):
            ui.canvas.text(label, body.row(index * 146, 32), 19, theme.INK)
            draw_fan(ui.canvas, cards, body.row(index * 146 + 36, 100), view.order)
        self.close_button(ui, body)


class ConfirmThrow(Question):
    """It shows for as long as the controller has a throw to confirm."""

    def __init__(self, controller: ShengjiController, preferences: Preferences) -> None:
        super().__init__("", "", _("Throw"), controller.play)
        self._controller, self._preferences = controller, preferences

    def escape(self) -> None:
        self._controller.withdraw_throw()

    def advance(self, seconds: float) -> bool:
        if not self._controller.throw:
            self.close()
        return False

    def draw(self, ui: Controls) -> None:
        body, view = self.sheet(ui, _("Throw these cards?"), 800, 430), self._controller.view
        draw_fan(ui.canvas, self._controller.throw, body.row(8, 104), view.order)
        ui.canvas.paragraph(
            throw_warning(view, self._controller.throw), body.row(120, 100), 19, align="centre"
        )
        asks, box = self._preferences.settings.confirm_throws, Box.around((body.cx, body.y + 248), 300, 42)
        switch = partial(self._preferences.change, "confirm_throws", not asks)
        ui.chip("never_ask", box, _("Don't ask again"), not asks, switch)
        ui.canvas.outline(box.inset(10).column(0, 22), theme.SOFT_INK if asks else theme.TEXT, 4, 2)
        if not asks:
            ui.canvas.picture("tick", box.inset(13).column(0, 16), theme.TEXT)
        self.answer_buttons(ui, body)
