"""The dealer's choice of calls, on a phone."""

from functools import partial

from engine.cards import SUIT_SYMBOLS, SUITS, rank_label
from game.i18n import _
from game.shengji.captions.prompts import copies_text
from game.shengji.controller import ShengjiController
from game.shengji.words import terms
from game.table.page_screen import Button, Buttons


def call_text(controller: ShengjiController) -> str:
    call = controller.calls[controller.call_at]
    return f"{terms.calls_name((call,))} · {copies_text(controller.view, call.card)}"


def call_picker(controller: ShengjiController, button: Buttons) -> list[list[Button]]:
    view, call = controller.view, controller.calls[controller.call_at]

    def option(name: str, label: str, spoken: str = "", **change: object) -> Button:
        style = "on" if change.items() <= {"card": call.card, "copy": call.copy}.items() else "paper"
        return button(name, label, partial(controller.change_call, **change), style, spoken=spoken)

    def tab(at: int) -> Button:
        label = terms.calls_name((controller.calls[at],))
        style = "on" if at == controller.call_at else "paper"
        return button(f"call:{at}", label, partial(setattr, controller, "call_at", at), style)

    marks = {it: SUIT_SYMBOLS[it] + (" " + _("Trumps") if it == view.trump else "") for it in SUITS}
    suits = [
        option(f"call_suit:{it}", marks[it], terms.suit_name(it), card=call.card[0] + it) for it in SUITS
    ]
    ranks = [
        option(f"call_rank:{it}", rank_label(it), card=it + call.card[1]) for it in view.rules.ranks[::-1]
    ]
    copies = [
        option(f"call_copy:{it}", terms.copy_name(it), copy=it) for it in range(1, view.rules.decks + 1)
    ]
    tabs = [list(map(tab, range(view.rules.calls)))] if view.rules.calls > 1 else []
    return [*tabs, suits, ranks, copies]
