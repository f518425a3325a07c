"""The cheapest of some follows that do the same job. Trials are too noisy to tell a 9 from an 8."""

from engine.cards import Card, Cards, without
from engine.shengji.following import check_follow
from engine.shengji.tricks import POINTS
from engine.shengji.view import SeatView


def cheapest_like(view: SeatView, cards: Cards) -> Cards:
    """Each single gives way to a lone card of its suit and points that is lower, or that spares a set.

    A card that goes on top keeps its height, unless it is the trick's last and a lower one wins too.
    """
    order, wins = view.order, view.goes_on_top
    called = {state.call.card for state in view.call_states if state.seat is None}

    def cost(card: Card) -> tuple[int, int]:
        return order.step[card], view.hand.count(card)

    def replaced(card: Card, other: Card) -> Cards:
        return order.arranged((*without(cards, (card,)), other))

    def can_replace(card: Card, other: Card) -> bool:
        if cost(other) >= cost(card) or POINTS[other] != POINTS[card] or view.hand.count(other) > 1:
            return False
        if other in cards or {card, other} & called:
            return False
        keeps_height = order.step[other] == order.step[card]
        return not wins(cards) or keeps_height or (not view.still_to_play and wins(replaced(card, other)))

    for card in [it for it in cards if cards.count(it) == 1] if view.table else ():
        suit = order.in_suit(view.hand, order.suit[card])
        changed = replaced(card, min((it for it in suit if can_replace(card, it)), key=cost, default=card))
        if changed != cards and not check_follow(view.lead, view.hand, changed, order, view.rules):
            cards = changed
    return cards
