"""Cards as a phone shows them."""

from collections import Counter
from collections.abc import Collection, Iterable
from itertools import groupby

from engine.cards import Card, Cards
from engine.shengji.order import Order
from engine.shengji.view import Phase, SeatView
from game.rooms.page_screen import PageCard, page_card
from game.shengji.selection import Selection, Slot


def slot_id(slot: Slot) -> str:
    return f"{slot[0]}{slot[1]}"


def shown_cards(cards: Iterable[Card], order: Order) -> list[PageCard]:
    return [page_card(card, trump=order.is_trump(card)) for card in order.arranged(tuple(cards))]


def hand_cards(
    view: SeatView, selection: Selection, playable: Collection[Card] | None, marked: Cards
) -> list[list[PageCard]]:
    """In suits. With no `playable`, none is dimmed."""
    order, fresh = view.order, Counter(view.from_kitty * (view.phase is Phase.BURYING))

    def card_in(slot: Slot) -> PageCard:
        face, copy = slot
        card = page_card(face, trump=order.is_trump(face))
        card.id, card.chosen, card.fresh = slot_id(slot), slot in selection.chosen, copy < fresh[face]
        card.dim = playable is not None and not card.chosen and face not in playable
        card.marked = face in marked and not card.chosen
        return card

    suits = groupby(selection.slots, lambda slot: order.suit[slot[0]])
    return [list(map(card_in, slots)) for _suit, slots in suits]
