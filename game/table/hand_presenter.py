"""A hand of cards on a phone, and choosing from it."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial

from engine.cards import Card, CardOrder
from engine.games import ViewT
from game.i18n import _
from game.table.hand_controller import HandController
from game.table.page_screen import Button, Buttons, PageCard, Row, Sheet, page_card
from game.table.presenter import Presenter
from game.table.selection import Slot


def slot_id(slot: Slot) -> str:
    return f"{slot[0]}{slot[1]}"


def shown_cards(cards: Iterable[Card], order: CardOrder) -> list[PageCard]:
    return [page_card(card, trump=order.is_trump(card)) for card in order.arranged(tuple(cards))]


class HandPresenter(Presenter[ViewT]):
    controller: HandController[ViewT]
    # The deal whose result has been put aside.
    aside_in = 0

    def tap(self, card: str) -> None:
        for slot in (it for it in self.controller.hand.slots if slot_id(it) == card):
            self.controller.hand.click(slot)

    def drag(self, cards: Sequence[str], *, on: bool) -> None:
        hand = self.controller.hand
        swept = {slot for slot in hand.slots if slot_id(slot) in cards}
        hand.choose(hand.chosen | swept if on else hand.chosen - swept)

    def hand_card(self, slot: Slot, card: PageCard, playable: Collection[Card] | None) -> PageCard:
        hand = self.controller.hand
        card.id, card.chosen = slot_id(slot), slot in hand.chosen
        card.dim = playable is not None and not card.chosen and card.face not in playable
        card.marked = slot in hand.marked and not card.chosen
        return card

    def look_up(self, button: Buttons, name: str, title: str, rows: Callable[[], list[Row]]) -> Button:
        def sheet(each: Buttons) -> Sheet:
            return Sheet(title, rows(), [self.sheets.back_button(each)])

        return button(name, title, self.sheets.opener(sheet))

    def result_button(self, button: Buttons) -> list[Button]:
        """In place of the turn's, while the result is put aside."""
        result = button("result", _("Result"), partial(setattr, self, "aside_in", 0), "gold")
        return [*self.own_buttons(button)[:1], result]

    def result_sheet(
        self, button: Buttons, result: Sheet, scores: Button, match: Sheet | None, early_end: str
    ) -> Sheet | None:
        """`result` is the deal's. `match` is the match's heading, once it is over."""
        deal, scores.style = self.view.deal_number, "paper"
        if self.aside_in == deal:
            return None
        aside = button("close", _("See the table"), partial(setattr, self, "aside_in", deal), "paper")
        if match:
            match.rows = [*match.rows, Row(result.title), *result.rows, Row(buttons=[aside, scores])]
            match.buttons = self.company.ending_buttons(button)
            return match
        ends = [self.end_button(button, _("End the match here"), early_end)] if self.company.is_owner else []
        result.rows = [*result.rows, Row(buttons=[scores, *ends])]
        result.buttons = [aside, self.next_button(button, _("Next deal"))]
        result.status = self.company.waiting_text or self.company.reminder_text
        return result
