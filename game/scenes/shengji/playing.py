"""The tricks."""

from functools import partial

from game.i18n import _, pgettext
from game.rooms import messages
from game.scenes.shengji.at_table import TableScene
from game.scenes.shengji.earlier_tricks import TricksDialog
from game.scenes.shengji.table_help import CounterDialog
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

    def buttons(self, ui: Controls) -> None:
        state, layout = self.client.state, self.table.layout
        self.draw_offers(ui)
        if self._may_count:
            switch = partial(self.services.preferences.change, "counter_open", not self.settings.counter_open)
            count = switch if layout.fits_counter else self.opener(CounterDialog, self.client)
            has_hand = self.view.seat is not None
            label = _("Card count")
            ui.tool("counter", layout.tool(1), "counter", label, count, on=layout.counting, enabled=has_hand)
        elif state.open_hands and layout.seats > 4:
            ui.tool("all_hands", layout.tool(1), "kitty", _("All hands"), self.show_open_hands)
        if state.undo_allowed:
            undo = partial(self.client.send, messages.Undo())
            ui.tool("undo", layout.tool(2), "undo", _("Undo"), undo, enabled=state.can_undo)
        self._draw_looking_back(ui)
        if self.controller.is_auto and self.controller.may_finish:
            finish = partial(self.client.send, messages.FinishDeal())
            ui.button("finish", layout.finish, _("Finish this deal"), finish)
        if layout.counting:
            self._draw_counter(ui)

    def _draw_looking_back(self, ui: Controls) -> None:
        layout, glance, has_tricks = self.table.layout, self.controller.glance, bool(self.view.tricks)
        # The place of Undo is the cover's at a shared screen, and the clock's over the network.
        free = [layout.tool(index) for index in ((1, 0) if layout.public else (4, 3))]
        if self.settings.history == "all":
            label = pgettext("button that looks back", "Tricks")
            history = self.opener(TricksDialog, self.client, True)
            ui.tool("history", free.pop(), "history", label, history, enabled=has_tricks)
        self.draw_kitty_button(ui, free.pop())
        if self.settings.history != "off":
            label, is_open = _("Last trick"), bool(glance.trick)
            ui.tool(
                "last_trick", layout.last_trick, "zoom", label, glance.toggle, on=is_open, enabled=has_tricks
            )

    def _draw_counter(self, ui: Controls) -> None:
        box = self.table.layout.counter
        self.table.regions.draw(
            ui.canvas, "counter", box, self.view, partial(draw_counter, ui.canvas, box, self.view)
        )
        ui.canvas.picture("zoom", Box(box.x + 16, box.y + box.h / 5, 16, 16), theme.SOFT_INK)
        ui.area("counter_large", box, self.opener(CounterDialog, self.client), 10)
