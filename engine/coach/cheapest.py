"""The cheapest of some follows that do the same job. Trials are too noisy to tell a 9 from an 8."""

from engine.cards import Card, Cards, without
from engine.shengji.following import check_follow
from engine.shengji.tricks import points_in, winning_index
from engine.shengji.view import SeatView


def cheapest_like(view: SeatView, cards: Cards) -> Cards:
    """Each single gives way to a lone card of its suit and points that is lower, or that spares a set."""
    order, table = view.order, [play.cards for play in view.table]
    wins = winning_index([*table, cards], order, view.rules) == len(table)

    def cost(card: Card) -> tuple[int, int]:
        return order.step[card], view.hand.count(card)

    def can_replace(card: Card, other: Card) -> bool:
        is_alike = points_in([other]) == points_in([card]) and (
            not wins or order.step[other] == order.step[card]
        )
        return is_alike and view.hand.count(other) == 1 and other not in cards and cost(other) < cost(card)

    # With called cards, which card is played can decide a side.
    for card in [it for it in cards if cards.count(it) == 1] if table and not view.calls else ():
        suit = order.in_suit(view.hand, order.suit[card])
        other = min((it for it in suit if can_replace(card, it)), key=cost, default=card)
        changed = order.arranged((*without(cards, (card,)), other))
        cards = cards if check_follow(view.lead, view.hand, changed, order, view.rules) else changed
    return cards
