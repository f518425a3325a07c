"""The dealer's choice of calls, on a phone."""

from functools import partial

from msgspec.structs import replace

from engine.cards import SUIT_SYMBOLS, SUITS, rank_label
from engine.shengji.bots.calling import choose_calls
from engine.shengji.view import SeatView
from game.i18n import _
from game.rooms.page_screen import Button, Buttons, Row, page_card
from game.shengji.captions.prompts import copies_text
from game.words import wording


class CallPicker:
    """It opens on a suggestion. `_at` is the call being changed."""

    def __init__(self, view: SeatView) -> None:
        self._view, self.calls, self._at = view, choose_calls(view), 0

    def _change(self, **fields: object) -> None:
        calls, at = self.calls, self._at
        self.calls = (*calls[:at], replace(calls[at], **fields), *calls[at + 1 :])

    def rows(self, button: Buttons) -> list[Row]:
        view, card, copy = self._view, self.calls[self._at].card, self.calls[self._at].copy

        def option(name: str, label: str, *, spoken: str = "", **change: object) -> Button:
            on = change.items() <= {"card": card, "copy": copy}.items()
            return button(
                name, label, partial(self._change, **change), "on" if on else "paper", spoken=spoken
            )

        calls = [
            button(
                f"call:{at}",
                wording.calls_name((it,)),
                partial(setattr, self, "_at", at),
                "on" if at == self._at else "paper",
            )
            for at, it in enumerate(self.calls)
        ]
        suits = [
            option(
                f"call_suit:{it}",
                SUIT_SYMBOLS[it] + (" " + _("Trumps")) * (it == view.trump),
                spoken=wording.suit_name(it),
                card=card[0] + it,
            )
            for it in SUITS
        ]
        ranks = [
            option(f"call_rank:{it}", rank_label(it), card=it + card[1]) for it in reversed(view.rules.ranks)
        ]
        copies = [
            option(f"call_copy:{it}", wording.copy_name(it), copy=it) for it in range(1, view.rules.decks + 1)
        ]
        return [
            *[Row(buttons=calls)] * (len(calls) > 1),
            *(Row(buttons=each) for each in (suits, ranks, copies)),
            Row(
                wording.calls_name(self.calls[self._at :][:1]),
                note=copies_text(view, card),
                cards=[page_card(card)],
                lit=True,
            ),
        ]
