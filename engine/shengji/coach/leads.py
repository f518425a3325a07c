"""Reasons for a lead, the most telling first."""

from engine.cards import Cards
from engine.shengji.bots.sides import would_join
from engine.shengji.coach.facts import Facts
from engine.shengji.coach.why import Kind, Why
from engine.shengji.order import TRUMPS
from engine.shengji.tricks import points_in

_SHORT = 2


def why_lead(facts: Facts, cards: Cards) -> Why:
    order, view, parts = facts.order, facts.view, facts.parts(cards)
    suit, points = order.suit[cards[0]], points_in(cards)
    ruffers = [seat for seat in facts.opponents if facts.may_ruff(seat, suit)]
    if len(view.hand) == 1:
        return Why(Kind.FORCED, cards)
    if would_join(view, cards) and (len(parts) == 1 or facts.throw_stands(cards)):
        return Why(Kind.JOIN, cards)
    if len(parts) > 1:
        if not facts.throw_stands(cards):
            return Why(Kind.THROW_GAMBLE, facts.weakest_part(cards).cards, suit)
        return (
            Why(Kind.THROW_RUFFABLE, cards, suit, ruffers[0])
            if ruffers
            else Why(Kind.THROW_SAFE, cards, suit)
        )
    if facts.is_top(cards) and suit == TRUMPS:
        return Why(Kind.LEAD_TOP_TRUMP, cards)
    if facts.is_top(cards) and not ruffers:
        return Why(Kind.LEAD_TOP, cards, suit)
    if guarding := facts.for_last_trick(cards):
        return guarding
    called = [it.call.card for it in view.call_states if it.to_come == 1 and order.suit[it.call.card] == suit]
    if called and view.seat == view.dealer and len(cards) == 1 and called[0] not in view.hand:
        return Why(Kind.LEAD_TO_FRIEND, (called[0],), suit)
    if any(facts.may_ruff(seat, suit) for seat in facts.partners) and not ruffers:
        return Why(Kind.LEAD_FOR_PARTNERS_RUFF, cards, suit)
    if facts.is_known_beaten(cards):
        return Why(Kind.GENERIC, cards)
    if len(cards) > 2:
        return Why(Kind.LEAD_WIDE, cards, suit)
    held = len(order.in_suit(view.hand, suit))
    if suit == TRUMPS and held > facts.memory.out[TRUMPS] / len(facts.memory.others):
        return Why(Kind.DRAW_TRUMPS, cards, count=held, other=facts.memory.out[TRUMPS])
    if len(cards) == 2 and facts.is_top(cards):
        return Why(Kind.LEAD_TOP_PAIR, cards, suit, ruffers[0])
    if len(cards) == 2:
        return Why(Kind.LEAD_PAIR, cards, suit, count=facts.higher_sets(parts[0]))
    if ruffers and not points:
        return Why(Kind.LEAD_TO_FORCE, cards, suit, ruffers[0])
    if suit != TRUMPS and held - 1 <= _SHORT and order.in_suit(view.hand, TRUMPS):
        return Why(Kind.LEAD_SHORT_SUIT if held > 1 else Kind.LEAD_LAST_OF_SUIT, cards, suit, count=held - 1)
    if points:
        return Why(Kind.GENERIC, cards)
    keeps_higher = any(order.step[card] > parts[0].step for card in facts.left_in(suit, cards))
    return Why(Kind.LEAD_LOW_TRUMP if suit == TRUMPS and keeps_higher else Kind.LEAD_NO_RISK, cards)
