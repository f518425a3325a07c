"""Plays that a club player would call silly, whatever the playouts say."""

import operator
from typing import NamedTuple

from engine.cards import Cards
from engine.shengji.shapes import split_lead
from engine.shengji.tricks import points_in, winning_index
from engine.shengji.view import SeatView, Side


class Faults(NamedTuple):
    points_given: int = 0
    ruffs_partner: bool = False
    quads_broken: int = 0
    high_trumps_wasted: int = 0


def _partner_is_safe(view: SeatView, winning: Cards) -> bool:
    """Whether nobody could be expected to beat partner's play, as far as the table shows."""
    order = view.order
    if len(view.table) == view.rules.seats - 1:
        return True
    suit, last = order.suit[view.lead[0]], view.still_to_play[0]
    for trick in view.tricks:
        theirs = next(play.cards for play in trick.plays if play.seat == last)
        if order.suit[trick.plays[0].cards[0]] == suit and order.common_suit(theirs) != suit:
            return False
    seen = [*view.hand, *view.kitty, *(card for play in view.plays for card in play.cards)]
    out = {face: view.rules.copies - seen.count(face) for face in order.faces[suit]}
    parts = split_lead(winning, order, view.rules)
    higher = [count for face, count in out.items() if order.step[face] > parts[0].step]
    likely_to_follow = sum(out.values()) >= 4 * len(winning) + 2
    return likely_to_follow and (len(parts) > 1 or max(higher, default=0) < parts[0].width)


def faults_of(view: SeatView, cards: Cards) -> Faults:
    assert view.seat is not None
    order, table = view.order, [play.cards for play in view.table]
    broken = sum(view.hand.count(face) == 4 > cards.count(face) for face in set(cards))
    if not table:
        return Faults(quads_broken=broken)
    best = view.table[winning_index(table, order, view.rules)]
    ours = view.side(best.seat) is Side.OURS
    takes = winning_index([*table, cards], order, view.rules) == len(table)
    ruffs = takes and order.is_ruff(view.lead, cards)
    idle = not takes or (ours and len(table) == view.rules.seats - 1)
    lost = not takes and view.side(best.seat) is Side.THEIRS and len(table) > 1
    return Faults(
        points_given=points_in(cards) if lost else 0,
        ruffs_partner=ruffs and ours and _partner_is_safe(view, best.cards),
        quads_broken=broken if idle and not (ours and points_in(cards)) else 0,
        high_trumps_wasted=sum(order.step[card] > order.top_plain + 1 for card in cards) if idle else 0,
    )


def acceptable(view: SeatView, options: list[Cards], by_rule: Cards) -> list[Cards]:
    """The options with no fault that the rule-based play avoids. That play must be among them."""
    allowed = faults_of(view, by_rule)
    return [cards for cards in options if all(map(operator.le, faults_of(view, cards), allowed))]
