"""Reasons for declaring, stealing, passing and burying."""

from engine.cards import NO_TRUMP, SUITS, Cards, without
from engine.shengji.actions import Calls
from engine.shengji.bots.opening import waits_to_steal
from engine.shengji.coach.why import Kind, Why
from engine.shengji.declaring import trump_shown
from engine.shengji.order import TRUMPS, order_for
from engine.shengji.tricks import points_in
from engine.shengji.view import SeatView, Side

# These are for a hand of 40 cards, and shrink or grow with it.
_MANY_TRUMPS, _WORTH_HIDING, _SHORT = 18, 20, 5


def _scaled(count: int, view: SeatView) -> float:
    return count * view.rules.hand_size / 40


def why_declare(view: SeatView, cards: Cards) -> Why:
    """No cards is a pass. A suit's length leaves out the cards that are always trumps."""
    assert view.seat is not None
    plain, standing = order_for(None, view.level, view.rules), view.standing
    length = {suit: len(plain.in_suit(view.hand, suit)) for suit in SUITS}
    suits = {trump_shown(shown) for shown in view.declarable}
    best = max((suit for suit in SUITS if suit in suits), key=length.__getitem__, default="")
    settled = view.trump or (standing.suit if standing else "")
    reinforces = standing is not None and (standing.seat, standing.cards[:1]) == (view.seat, cards[:1])
    if cards and trump_shown(cards) == NO_TRUMP and not reinforces:
        kind = Kind.STEAL_NO_TRUMP if view.trump else Kind.DECLARE_NO_TRUMP
        return Why(kind, cards, count=len(plain.in_suit(view.hand, TRUMPS)), other=max(length.values()))
    if cards:
        suit = trump_shown(cards)
        if view.trump:
            return Why(Kind.STEAL, cards, suit, count=length[suit])
        if reinforces:
            return Why(Kind.REINFORCE, cards, suit, count=len(cards))
        if view.first_deal and not (standing and view.side(standing.seat) is Side.OURS):
            return Why(Kind.DECLARE_FOR_DEAL, cards, suit, count=length[suit])
        if standing and length[suit] > length.get(standing.suit, length[suit]):
            return Why(Kind.COUNTER_LONGER, cards, suit, count=length[suit], other=length[standing.suit])
        if length[suit] == max(length.values()):
            return Why(Kind.DECLARE_LONGEST, cards, suit, count=length[suit])
        kind = Kind.DECLARE_BEST_AVAILABLE if length[suit] == length[best] else Kind.GENERIC
        return Why(kind, cards, suit, count=length[suit])
    if not suits:
        lacks_joker = view.rules.joker_to_declare and not standing and not view.trump
        held = any(view.level + suit in view.hand for suit in SUITS)
        return Why(Kind.PASS_NO_JOKER if lacks_joker and held else Kind.PASS_NOTHING_TO_SHOW)
    if waits_to_steal(view):
        return Why(Kind.PASS_TO_STEAL, max(view.declarable, key=len))
    if view.trump and view.side(view.burier) is Side.OURS:
        return Why(Kind.PASS_PARTNERS_KITTY)
    if settled == NO_TRUMP:
        return Why(Kind.PASS_NO_TRUMP_STANDS, count=len(plain.in_suit(view.hand, TRUMPS)))
    if standing and standing.seat == view.seat:
        return Why(Kind.PASS_OWN_STANDS, suit=settled)
    if not best:
        return Why(Kind.PASS_KEEP_A_SUIT, count=length[settled] if settled else max(length.values()))
    if settled and length[settled] >= length[best]:
        return Why(Kind.PASS_SUITED, suit=settled, count=length[settled])
    if standing and view.side(standing.seat) is Side.OURS:
        return Why(Kind.PASS_PARTNERS_SUIT, suit=settled)
    if length[best] < max(length.values()):
        return Why(Kind.PASS_SHORT, suit=best, count=length[best], other=max(length.values()))
    return Why(Kind.GENERIC)


def why_bury(view: SeatView, cards: Cards) -> Why:
    order, kept, points = view.order, without(view.hand, cards), points_in(cards)
    trumps = len(order.in_suit(kept, TRUMPS))
    left = {
        order.suit[card]: len(order.in_suit(kept, order.suit[card]))
        for card in cards
        if not order.is_trump(card)
    }
    shortest = min(left, key=lambda suit: (left[suit], suit), default="")
    assert view.seat is not None
    attacks = view.is_attacker(view.seat)
    if shortest and not left[shortest] and trumps:
        return Why(Kind.BURY_VOID, cards, shortest)
    if points >= _scaled(_WORTH_HIDING, view) and trumps >= _scaled(_MANY_TRUMPS, view):
        return Why(Kind.BURY_TO_CAPTURE if attacks else Kind.BURY_POINTS, cards, count=points, other=trumps)
    if shortest and 0 < left[shortest] <= _scaled(_SHORT, view) and trumps:
        return Why(Kind.BURY_SHORTEN, cards, shortest, count=left[shortest])
    if points:
        return Why(Kind.GENERIC, cards)
    return Why(Kind.BURY_KEEPING_POINTS if attacks else Kind.BURY_NO_POINTS, cards)


def why_call(view: SeatView, calls: Calls) -> Why:
    """It speaks of the first call."""
    order, card = view.order, calls[0].card
    suit, held = order.suit[card], view.hand.count(card)
    lower = sum(order.step[each] < order.step[card] for each in order.in_suit(view.hand, suit))
    if order.step[card] < order.top_plain or calls[0].copy <= held:
        return Why(Kind.GENERIC)
    kind = Kind.CALL_AFTER_OWN if held else Kind.CALL_TO_HAND_OVER if lower else Kind.CALL_LACKED
    return Why(kind, (card,), suit, count=held or lower)
