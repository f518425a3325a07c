"""The dealer calls the cards that will find their friends."""

from functools import partial

from msgspec.structs import replace

from engine.cards import SUITS, rank_label
from engine.shengji.actions import Call, CalledCard, Calls
from engine.shengji.bots.calling import choose_calls
from game.i18n import _
from game.rooms import messages
from game.scenes.services import Services
from game.scenes.shengji.at_table import TableMode, TableScene
from game.scenes.shengji.card_dialogs import KittyDialog
from game.shengji.captions.prompts import calling_prompt, copies_text
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.ui.shengji.table import Table
from game.ui.table.cards import draw_card
from game.words import wording


class CallingScene(TableScene):
    """The picker opens on a suggestion, except for a pupil. `_at` is the call being changed."""

    # Enter may have just buried the kitty, so here it must not make a call unseen.
    default = ""

    def __init__(self, services: Services, table: Table, mode: TableMode) -> None:
        super().__init__(services, table, mode)
        self._chosen: Calls = ()
        self._hint: object = None
        self._at = 0

    @property
    def calls(self) -> Calls:
        view, news = self.view, self.table.news
        if isinstance(news, messages.Hint) and news is not self._hint:
            self._hint, self._chosen = news, news.advice.calls
        if not self._chosen:
            lowest = next(card for card in view.rules.faces if not view.order.is_trump(card))
            self._chosen = (
                (CalledCard(lowest, 1),) * view.rules.calls if self.is_being_taught else choose_calls(view)
            )
        return self._chosen

    def _change(self, **fields: object) -> None:
        calls, self.table.news = self.calls, None
        self._chosen = (*calls[: self._at], replace(calls[self._at], **fields), *calls[self._at + 1 :])

    def prompt(self) -> str:
        return calling_prompt(self.client, self.calls if self.client.my_turn else ())

    def buttons(self, ui: Controls) -> None:
        client, layout = self.client, self.table.layout
        if self.view.kitty or self.view.buried:
            ui.tool("kitty", layout.tool(3), "kitty", _("Kitty"), partial(self.open_dialog, KittyDialog))
        if not (client.my_turn and ui.shows("confirm")):
            return
        self._draw_picker(ui, layout.call_picker)
        if not client.state.is_remote:
            ui.button(
                "hint", layout.hint, _("Hint"), partial(client.send, messages.AskHint(self.view.dealer))
            )
        ui.button("confirm", layout.confirm, _("Call"), self.confirm, "gold", size=21)

    def _draw_picker(self, ui: Controls, box: Box) -> None:
        canvas, view, calls = ui.canvas, self.view, self.calls
        card, copy = calls[self._at].card, calls[self._at].copy
        canvas.panel(box, theme.SHEET, 16, theme.GOLD_DARK, 2)
        inside = box.inset(12, 8)
        step = inside.h / 5
        heading, suits, copies, note, ranks = (inside.row(at * step, step - 6) for at in (0, 1, 3, 4, 2))
        if calls[1:]:
            names = [(at, wording.calls_name((call,))) for at, call in enumerate(calls)]
            ui.choice("call", heading, names, self._at, partial(setattr, self, "_at"))
        else:
            canvas.bold(_("Choose the card that finds your friend"), heading, 23, theme.INK)
        for suit, cell in zip(SUITS, suits.split(len(SUITS), 6), strict=True):
            on = suit == card[1]
            ui.chip(f"call_suit:{suit}", cell, "", on, partial(self._change, card=card[0] + suit))
            mark = Box.around(cell.centre, 34, 34).moved(-38 * (suit == view.trump), 0)
            canvas.panel(mark.inset(-2), theme.CARD, 9)
            canvas.picture(f"suit-{suit}", mark.inset(2), canvas.ink(suit))
            if suit == view.trump:
                canvas.text(
                    _("Trumps"),
                    cell.column(cell.w / 2 - 16, cell.w / 2),
                    17,
                    theme.TEXT if on else theme.SOFT_INK,
                )
        options = [(rank, rank_label(rank)) for rank in reversed(view.rules.ranks)]
        ui.choice("call_rank", ranks, options, card[0], lambda rank: self._change(card=rank + card[1]))
        numbers = [(number, wording.copy_name(number)) for number in range(1, view.rules.decks + 1)]
        ui.choice(
            "call_copy", copies.column(80, copies.w - 80), numbers, copy, lambda it: self._change(copy=it)
        )
        draw_card(canvas, card, Box(inside.x + 2, copies.y + 1, 1.42 * step - 4, 2 * step - 6), view.order)
        canvas.text(copies_text(view, card), note.column(80, note.w - 80), 19, theme.INK)

    def confirm(self) -> None:
        self.table.act(Call(self.view.dealer, self.calls))
