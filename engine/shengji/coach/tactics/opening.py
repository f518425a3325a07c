"""Tactics of declaring, stealing, burying and finding friends."""

from engine.cards import NO_TRUMP, SUITS
from engine.shengji.bots.opening import waits_to_steal
from engine.shengji.bots.sides import would_join
from engine.shengji.bots.slips import Slip
from engine.shengji.coach.choice import Choice
from engine.shengji.coach.tactics.tactic import Evidence, by_more_ruffs, later_on, tactic
from engine.shengji.declaring import trump_shown
from engine.shengji.order import TRUMPS, order_for
from engine.shengji.view import SeatView, Side


def _lengths(view: SeatView) -> dict[str, int]:
    """Of each suit, without the cards that are always trumps. Those are the length of no-trump."""
    plain = order_for(None, view.level, view.rules)
    lengths = {suit: len(plain.in_suit(view.hand, suit)) for suit in SUITS}
    return lengths | {NO_TRUMP: len(plain.in_suit(view.hand, TRUMPS))}


def _shown(it: Choice) -> str:
    return trump_shown(it.cards) if it.view.is_declaring and it.cards else ""


@tactic("stealing")
def steal(it: Choice) -> Evidence | None:
    if it.view.trump and (suit := _shown(it)):
        return Evidence("no_trump" if suit == NO_TRUMP else "suit", suit=suit, count=_lengths(it.view)[suit])
    waits = it.view.is_declaring and not it.cards and it.view.declarable and waits_to_steal(it.view)
    return Evidence("wait", max(it.view.declarable, key=len)) if waits else None


@tactic("declaring")
def reinforce(it: Choice) -> Evidence | None:
    standing = it.view.standing
    is_own = _shown(it) and standing and (standing.seat, standing.cards[0]) == (it.view.seat, it.cards[0])
    return Evidence("shown", it.cards) if is_own else None


@tactic("no-trump")
def no_trump(it: Choice) -> Evidence | None:
    held = _lengths(it.view)[NO_TRUMP] if _shown(it) == NO_TRUMP else 0
    rules = it.view.rules
    trumps = len(order_for(None, it.view.level, rules).in_suit(rules.deck, TRUMPS))
    return Evidence("shown", count=held, other=trumps) if held >= trumps / 4 else None


@tactic("declaring")
def take_the_deal(it: Choice) -> Evidence | None:
    view = it.view
    is_ours = view.standing and view.side(view.standing.seat) is Side.OURS
    if _shown(it) and view.first_deal and not (view.trump or is_ours):
        return Evidence("first", it.cards)
    return None


@tactic("declaring")
def long_trumps(it: Choice) -> Evidence | None:
    view, suit, length = it.view, _shown(it), _lengths(it.view) if it.view.is_declaring else {}
    settled = view.trump or (view.standing.suit if view.standing else "")
    if not view.is_declaring or suit == NO_TRUMP:
        return None
    longest = max(SUITS, key=length.__getitem__)
    available = {trump_shown(cards) for cards in view.declarable} & set(SUITS)
    best = max(available, key=lambda it: (length[it], it), default="")
    if suit and settled in SUITS and length[suit] > length[settled]:
        return Evidence("counter", suit=suit, count=length[suit], other=length[settled])
    if suit and length[suit] == length[best]:
        case = "longest" if length[suit] == length[longest] else "available"
        return Evidence(case, suit=suit, count=length[suit])
    if suit or not view.declarable:
        return None
    if settled in SUITS and length[settled] >= length.get(best, 0):
        return Evidence("suited", suit=settled, count=length[settled])
    if length.get(best, 0) < length[longest]:
        return Evidence("short", suit=longest, count=length[longest])
    is_early = best and not settled and length[best] < view.rules.hand_size / 5
    return Evidence("early", suit=best, count=length[best]) if is_early else None


@tactic("declaring")
def trust_partner(it: Choice) -> Evidence | None:
    standing = it.view.standing if it.view.is_declaring and it.view.declarable and not it.cards else None
    if standing and standing.seat in it.facts.partners:
        return Evidence("shown", standing.cards, seat=standing.seat)
    return None


@tactic("calling")
def call_a_friend(it: Choice) -> Evidence | None:
    """It speaks of the first call."""
    for card, copy in ((call.card, call.copy) for call in it.calls[:1]):
        held, suit = it.view.hand.count(card), it.order.suit[card]
        if it.order.step[card] >= it.order.top_plain and copy > held:
            case = "after_own" if held else "hand_over" if it.left_in(suit) else "lacked"
            return Evidence(case, (card,), suit)
    is_dealers_single = it.leads and it.view.seat == it.view.dealer and len(it.cards) == 1
    due = (s.call.card for s in it.view.call_states if s.to_come == 1 and s.call.card not in it.view.hand)
    called = next((card for card in due if it.order.suit[card] == it.suit), None)
    return Evidence("lead", (called,), it.suit) if is_dealers_single and called else None


@tactic("joining")
def join(it: Choice) -> Evidence | None:
    is_sure = it.suit and (not it.is_throw or it.facts.throw_stands(it.cards))
    return Evidence("called", seat=it.view.dealer) if is_sure and would_join(it.view, it.cards) else None


@tactic("joining")
def lie_low(it: Choice) -> Evidence | None:
    may_join = it.yields and it.view.may_join and not (it.points or would_join(it.view, it.cards))
    if may_join and any(would_join(it.view, other.cards) for other in it.others):
        return Evidence("called")
    return None


@tactic("burying", by_more_ruffs, Slip.VOID_MISSED_IN_BURIAL)
def bury_a_suit(it: Choice) -> Evidence | None:
    suits = {it.order.suit[card] for card in it.cards if it.buries} - {TRUMPS}
    suit = min(sorted(suits), key=lambda suit: len(it.left_in(suit)), default="")
    left = len(it.left_in(suit)) if suit else 0
    if not suit or not it.left_in(TRUMPS) or left > min(3, it.view.rules.hand_size / 8):
        return None
    return Evidence("short" if left else "whole", suit=suit, count=left)


@bury_a_suit.broken_by(by_more_ruffs)
def _(worse: Choice, better: Choice) -> Evidence | None:
    suits = (it for it in SUITS if it in worse.order.faces and worse.buries)
    shorter = [it for it in suits if len(better.left_in(it)) < len(worse.left_in(it))]
    suit = min(shorter, key=lambda it: len(better.left_in(it)), default="")
    if suit:
        return Evidence("kept", suit=suit, count=len(worse.left_in(suit)), other=len(better.left_in(suit)))
    return None


@tactic("kitty")
def hide_points(it: Choice) -> Evidence | None:
    trumps, hand_size = len(it.left_in(TRUMPS)), it.view.rules.hand_size
    is_worth_it = it.buries and it.points >= hand_size / 2 and trumps >= 0.4 * hand_size
    return Evidence("strong", count=it.points, other=trumps) if is_worth_it else None


@tactic("burying")
def bury_losers(it: Choice) -> Evidence | None:
    is_weak = it.buries and not it.order.in_suit(it.cards, TRUMPS) and it.height < it.order.top_plain
    return Evidence("points" if it.points else "plain", count=it.points) if is_weak else None


@bury_losers.broken_by(later_on)
def _(worse: Choice, better: Choice) -> Evidence | None:
    order, lost = worse.order, worse.beyond(better) if worse.buries else ()
    strong = tuple(card for card in lost if order.is_trump(card) or order.step[card] == order.top_plain)
    sets = tuple(card for card in lost if better.left.count(card) > 1 and worse.left.count(card) < 2)
    if strong or sets:
        return Evidence("strong" if strong else "sets", strong or sets, firm=bool(strong))
    return None
