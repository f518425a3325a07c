"""A hand of cards on a phone, and choosing from it."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from engine.cards import Card, CardOrder, Cards
from engine.games import ViewT
from game.table.hand_controller import HandController
from game.table.page_screen import PageCard, page_card
from game.table.presenter import Presenter
from game.table.selection import Slot


def slot_id(slot: Slot) -> str:
    return f"{slot[0]}{slot[1]}"


def shown_cards(cards: Iterable[Card], order: CardOrder) -> list[PageCard]:
    return [page_card(card, trump=order.is_trump(card)) for card in order.arranged(tuple(cards))]


class HandPresenter(Presenter[ViewT]):
    controller: HandController[ViewT]

    def tap(self, card: str) -> None:
        for slot in (it for it in self.controller.hand.slots if slot_id(it) == card):
            self.controller.hand.click(slot)

    def drag(self, cards: Sequence[str], *, on: bool) -> None:
        hand = self.controller.hand
        swept = {slot for slot in hand.slots if slot_id(slot) in cards}
        hand.choose(hand.chosen | swept if on else hand.chosen - swept)

    def hand_cards(self, order: CardOrder, fresh: Cards = ()) -> list[list[PageCard]]:
        """In groups. `fresh` cards have just been picked up."""
        hand, playable = self.controller.hand, self.controller.playable()

        def card_in(slot: Slot) -> PageCard:
            face, copy = slot
            card = page_card(face, trump=order.is_trump(face))
            card.id, card.chosen, card.fresh = slot_id(slot), slot in hand.chosen, copy < fresh.count(face)
            card.dim = playable is not None and not card.chosen and face not in playable
            card.marked = slot in hand.marked and not card.chosen
            return card

        groups = groupby(hand.slots, lambda slot: order.group_of(slot[0]))
        return [list(map(card_in, slots)) for _group, slots in groups]
