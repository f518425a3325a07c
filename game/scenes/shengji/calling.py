"""The dealer calls the cards that will find their friends."""

from functools import partial

from engine.cards import SUITS, rank_label
from game.i18n import _
from game.scenes.shengji.at_table import TableScene
from game.shengji.captions.prompts import copies_text
from game.shengji.words import terms
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.ui.table.cards import draw_card


class CallingScene(TableScene):
    # A second Enter on Bury must not make the call.
    default = ""

    def buttons(self, ui: Controls) -> None:
        if self.client.my_turn and ui.shows("confirm"):
            self._draw_picker(ui, self.table.layout.call_picker)
            self.draw_offers(ui)

    def _draw_picker(self, ui: Controls, box: Box) -> None:
        canvas, view, calls = ui.canvas, self.view, self.controller.calls
        call_at, change = self.controller.call_at, self.controller.change_call
        card, copy = calls[call_at].card, calls[call_at].copy
        canvas.panel(box, theme.SHEET, 16, theme.GOLD_DARK, 2)
        inside = box.inset(12, 8)
        step = inside.h / 5
        heading, suits, copies, note, ranks = (inside.row(at * step, step - 6) for at in (0, 1, 3, 4, 2))
        if calls[1:]:
            names = [(at, terms.calls_name((call,))) for at, call in enumerate(calls)]
            ui.choice("call", heading, names, call_at, partial(setattr, self.controller, "call_at"))
        else:
            canvas.bold(_("Choose the card that finds your friend"), heading, 23, theme.INK)
        for suit, cell in zip(SUITS, suits.split(len(SUITS), 6), strict=True):
            on = suit == card[1]
            ui.chip(f"call_suit:{suit}", cell, "", on, partial(change, card=card[0] + suit))
            mark = Box.around(cell.centre, 34, 34).moved(-38 * (suit == view.trump), 0)
            canvas.panel(mark.inset(-2), theme.CARD, 9)
            canvas.picture(f"suit-{suit}", mark.inset(2), canvas.ink(suit))
            if suit == view.trump:
                place = cell.column(cell.w / 2 - 16, cell.w / 2)
                canvas.text(_("Trumps"), place, 17, theme.TEXT if on else theme.SOFT_INK)
        options = [(rank, rank_label(rank)) for rank in reversed(view.rules.ranks)]
        ui.choice("call_rank", ranks, options, card[0], lambda rank: change(card=rank + card[1]))
        numbers = [(number, terms.copy_name(number)) for number in range(1, view.rules.decks + 1)]
        ui.choice("call_copy", copies.column(80, copies.w - 80), numbers, copy, lambda it: change(copy=it))
        draw_card(canvas, card, Box(inside.x + 2, copies.y + 1, 1.42 * step - 4, 2 * step - 6), view.order)
        canvas.text(copies_text(view, card), note.column(80, note.w - 80), 19, theme.INK)
