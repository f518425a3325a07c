"""The tricks."""

from collections.abc import Collection
from functools import partial

from engine.cards import Card
from engine.shengji.actions import Play
from game.i18n import _, pgettext
from game.rooms import messages
from game.scenes.shengji.at_table import TableScene
from game.scenes.shengji.card_dialogs import ConfirmThrow, KittyDialog, OpenHandsDialog
from game.scenes.shengji.earlier_tricks import TricksDialog
from game.scenes.shengji.menu import may_finish
from game.scenes.shengji.table_help import CounterDialog
from game.shengji.captions import prompts
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.ui.shengji.counter import draw_counter
from game.words import wording


class PlayingScene(TableScene):
    def playable(self) -> Collection[Card] | None:
        return prompts.playable(self.view, self.table.hand.selected) if self.client.my_turn else None

    def prompt(self) -> str:
        view, table = self.view, self.table
        if throw := table.failed_throw:
            return prompts.failed_throw_text(self.client, throw)
        if table.turn_aids.forced:
            return _("This is your only legal play, so it is played for you.")
        if trick := table.glance.trick:
            words = _("Last trick: {name} won it, with {points} points.")
            if table.glance.is_catching_up and not view.table:
                words = wording.joined(words, _("Your lead."))
            return words.format(name=table.name_of(trick.winner), points=trick.points)
        return prompts.playing_prompt(self.client, table.hand.selected, table.finished_trick)

    @property
    def _may_count(self) -> bool:
        return self.settings.counter and not (self.client.state.open_hands or self.table.layout.public)

    @property
    def counting(self) -> bool:
        if self.mode.teacher and self.is_being_taught:
            return self.mode.teacher.counting
        return self._may_count and self.settings.counter_open and self.view.seat is not None

    def buttons(self, ui: Controls) -> None:
        view, state, services, settings = self.view, self.client.state, self.services, self.settings
        layout = self.table.layout
        self.choosing_buttons(ui, _("Play"))
        if self._may_count:
            switch = partial(services.preferences.change, "counter_open", not settings.counter_open)
            activate = switch if layout.fits_counter else partial(self.open_dialog, CounterDialog)
            ui.tool(
                "counter",
                layout.tool(1),
                "counter",
                _("Card count"),
                activate,
                on=layout.counting,
                enabled=view.seat is not None,
            )
        elif state.open_hands and layout.seats > 4:
            ui.tool(
                "all_hands",
                layout.tool(1),
                "kitty",
                _("All hands"),
                partial(self.open_dialog, OpenHandsDialog),
            )
        if state.undo_allowed:
            undo = partial(self.client.send, messages.Undo())
            ui.tool("undo", layout.tool(2), "undo", _("Undo"), undo, enabled=state.can_undo)
        # The place of Undo is the cover's at a shared screen, and the clock's over the network.
        free = [layout.tool(index) for index in ((1, 0) if layout.public else (4, 3))]
        if settings.history == "all":
            history = partial(self.open_dialog, TricksDialog)
            ui.tool(
                "history",
                free.pop(),
                "history",
                pgettext("button that looks back", "Tricks"),
                history,
                enabled=bool(view.tricks),
            )
        if view.buried or (view.kitty and view.seat == view.burier):
            ui.tool("kitty", free.pop(), "kitty", _("Kitty"), partial(self.open_dialog, KittyDialog))
        if settings.history != "off":
            glance = self.table.glance
            ui.tool(
                "last_trick",
                layout.last_trick,
                "zoom",
                _("Last trick"),
                glance.toggle,
                on=bool(glance.trick),
                enabled=bool(view.tricks),
            )
        if self.client.shown in state.auto and may_finish(self.client):
            ui.button(
                "finish",
                layout.finish,
                _("Finish this deal"),
                partial(self.client.send, messages.FinishDeal()),
            )
        if layout.counting:
            self._draw_counter(ui)

    def _draw_counter(self, ui: Controls) -> None:
        box = self.table.layout.counter
        self.table.regions.draw(
            ui.canvas, "counter", box, self.view, partial(draw_counter, ui.canvas, box, self.view)
        )
        ui.canvas.picture("zoom", Box(box.x + 16, box.y + box.h / 5, 16, 16), theme.SOFT_INK)
        ui.area("counter_large", box, partial(self.open_dialog, CounterDialog), 10)

    def confirm(self) -> None:
        view, cards = self.view, self.table.hand.selected
        assert view.seat is not None
        play = partial(self.table.act, Play(view.seat, cards))
        asks = self.settings.confirm_throws and not self.is_being_taught
        if asks and prompts.is_risky_throw(view, cards):
            self.nav.open(ConfirmThrow(self.services, view, cards, play))
        else:
            play()
