"""History: every stored match, latest first."""

from functools import partial

from game.career.words import profile_name
from game.i18n import _, ngettext
from game.scenes.app_scene import Page
from game.scenes.history.deal_number import DealNumberDialog
from game.scenes.history.file_chooser import FileChooser
from game.scenes.history.saves import SavesDialog, draw_summary, unfinished, verdict_on
from game.scenes.services import Services
from game.storage.match_index import Filter, Listed
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.ui.kit.pages import Pages
from game.ui.kit.portraits import draw_host

_ROWS = 6


class HistoryScene(Page):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._everyone, self.pages = False, Pages(_ROWS)

    def _choose(self, everyone: bool) -> None:
        self._everyone, self.pages.page = everyone, 0

    def draw(self, ui: Controls) -> None:
        canvas, services, me = ui.canvas, self.services, self.career.me
        count = services.career.store.count(wanted := Filter("" if self._everyone else me.id))
        total = ngettext("{count} match", "{count} matches", count).format(count=count)
        body = self.sheet(ui, " · ".join((_("History"), total)) if count else _("History"))
        top = body.row(2, 44)
        whose = [(False, profile_name(me)), (True, _("Everyone"))]
        ui.choice("everyone", top.column(0, 460), whose, self._everyone, self._choose)
        if waiting := services.career.store.count(unfinished(services)):
            label = _("Unfinished: {count}").format(count=waiting)
            ui.button("saves", top.column(-570, 230), label, self.opener(SavesDialog, services), icon="pause")
        activate = self.opener(DealNumberDialog, services)
        label = _("Play a deal by its number")
        ui.button("by_number", top.column(-330, 330), label, activate, icon="counter")
        for index, listed in enumerate(services.career.store.page(wanted, self.pages.first_of(count), _ROWS)):
            self._draw_row(ui, body.row(56 + index * 79, 73), index, listed)
        if count <= _ROWS // 2:
            words = _("Open a match to replay it, and I will review your play.")
            words = words if count else _("Finish a deal, and you can replay and review it here.")
            draw_host(canvas, (body.cx, body.y + (478 if count else 380)), 150 if count else 220, "thinking")
            canvas.text(words, body.row(486 if count else 404, 40), 21, theme.INK)
        foot = body.row(body.h - 48, 48)
        self.pages.draw(ui, foot.column(0, 330).inset(0, 3))
        self.back_button(ui, body)
        activate = self.opener(FileChooser, services)
        ui.button("open_file", foot.column(-330, 330), _("Open a friend's record"), activate, icon="sheet")

    def _draw_row(self, ui: Controls, row: Box, index: int, listed: Listed) -> None:
        draw_summary(self.services, ui.canvas, row, listed)
        verdict, ink = verdict_on(self.services, listed)
        cell, helped = row.column(624, 172), listed.summary.helped
        ribbon = cell.row(7 if helped else 18, 36)
        ui.canvas.panel(ribbon, ink, 18)
        if is_won := ink == theme.RED:
            ui.canvas.picture("trophy", Box.around((ribbon.x + 16, ribbon.cy - 2), 46, 46))
        ui.canvas.bold(verdict, ribbon.column(6 + 30 * is_won, ribbon.w - 12 - 30 * is_won), 20, theme.TEXT)
        if helped:
            ui.canvas.text(_("with help"), cell.row(45, 24), 16, theme.SOFT_INK)
        if listed.is_open:
            resume = partial(self.services.tables.continue_match, listed.file)
            ui.button(f"continue:{index}", row.column(-300, 136).inset(0, 13), _("Continue"), resume, "gold")
        look = partial(self._open, listed)
        ui.button(f"open:{index}", row.column(-152, 136).inset(0, 13), _("Open"), look, "paper")

    def _open(self, listed: Listed) -> None:
        self.services.tables.load_match(
            listed.file,
            lambda saved: self.open(self.services.screens[saved.game.name].record_sheet(saved, listed)),
        )
