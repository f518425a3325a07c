"""The tricks."""

from functools import partial

from game.i18n import _
from game.rooms import messages
from game.scenes.shengji.at_table import TableScene
from game.scenes.shengji.earlier_tricks import ShengjiTricksDialog
from game.scenes.shengji.table_help import CounterDialog
from game.scenes.table.aids import Aid
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.ui.shengji.counter import draw_counter


class PlayingScene(TableScene):
    @property
    def _may_count(self) -> bool:
        return self.settings.counter and not (self.client.state.open_hands or self.table.layout.public)

    @property
    def counting(self) -> bool:
        if self.mode.teacher and self.is_being_taught:
            return self.mode.teacher.counting
        return self._may_count and self.settings.counter_open and self.view.seat is not None

    def prompt_room(self) -> Box:
        layout, has_buttons = self.table.layout, self.controller.is_auto or bool(self.controller.offers())
        return layout.prompt_beside(buttons=has_buttons) if layout.tall_trick else layout.prompt

    def buttons(self, ui: Controls) -> None:
        layout = self.table.layout
        self.draw_offers(ui)
        if self.controller.is_auto and self.controller.may_finish:
            finish = partial(self.client.send, messages.FinishDeal())
            ui.button("finish", layout.finish, _("Finish this deal"), finish)
        if layout.counting:
            self._draw_counter(ui)

    def aids(self) -> list[Aid]:
        layout, viewer = self.table.layout, self.controller.last_trick_viewer
        has_tricks = bool(self.view.tricks)
        aids = []
        if self._may_count:
            aids.append(
                self.counter_aid(None if layout.fits_counter else self.opener(CounterDialog, self.client))
            )
        elif self.client.state.open_hands and layout.seats > 4:
            aids.append(Aid("all_hands", "kitty", _("All hands"), self.show_open_hands))
        if self.settings.history != "off":
            aids.append(
                Aid("last_trick", "zoom", _("Last trick"), viewer.toggle, bool(viewer.trick), has_tricks)
            )
        if self.settings.history == "all":
            history = self.opener(ShengjiTricksDialog, self.client, True)
            aids.append(Aid("history", "history", _("Earlier tricks"), history, enabled=has_tricks))
        return [*aids, *self.undo_aids(), *super().aids()]

    def _draw_counter(self, ui: Controls) -> None:
        box = self.table.layout.counter
        self.table.regions.draw(
            ui.canvas, "counter", box, self.view, partial(draw_counter, ui.canvas, box, self.view)
        )
        ui.canvas.picture("zoom", Box(box.x + 16, box.y + box.h / 5, 16, 16), theme.SOFT_INK)
        ui.area("counter_large", box, self.opener(CounterDialog, self.client), 10)
