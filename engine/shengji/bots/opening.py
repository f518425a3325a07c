"""Before the first lead: what to declare, whether to steal, and what to bury."""

from collections import Counter
from itertools import product

from engine.cards import NO_TRUMP, SUITS, Card, Cards
from engine.shengji.bots.choice import Candidate
from engine.shengji.bots.weights import Weights, tuned_step
from engine.shengji.declaring import trump_shown
from engine.shengji.order import TRUMPS, order_for
from engine.shengji.tricks import POINTS
from engine.shengji.view import Phase, SeatView, Side

_SET_BONUS = 0.4
# Margins are in cards of suit length, over the hand's average suit or the standing one.
_MARGIN_EARLY = 2.0
_MARGIN_TO_COUNTER = 1.0
_MARGIN_OVER_PARTNER = 4.0
_MARGIN_TO_STEAL = -3.0
_MARGIN_TO_STEAL_FROM_PARTNER = 1.0
# No-trump is rated as an average suit, and more for each top card beyond the usual share.
_NO_TRUMP_TOP_CARD = 0.5
# Past two decks nearly everyone has a pair of jokers, and no-trump would be the usual game.
_NO_TRUMP_HANDICAP_A_DECK = 1.0
# The margins were set for this hand. Suits vary less in a smaller one.
_TUNED_HAND = 40
# An attacker who buries points gets them back, multiplied, only with the last trick.
_THIEF_POINT_RISK = -0.1
_THIEF_POINT_RISK_PER_TRUMP = 0.15
_NEVER_BURY = 100.0


def _suit_strengths(view: SeatView) -> dict[str, float]:
    order = order_for(None, view.level, view.rules)
    strengths = {}
    for suit in SUITS:
        cards = order.in_suit(view.hand, suit)
        strengths[suit] = len(cards) + _SET_BONUS * (len(cards) - len(set(cards)))
    tops = [face for face in view.rules.faces if order.step[face] >= order.top_plain]
    surplus = sum(map(view.hand.count, tops)) - len(view.hand) * len(tops) / len(view.rules.faces)
    average = sum(strengths.values()) / len(SUITS)
    handicap = _NO_TRUMP_HANDICAP_A_DECK * (view.rules.decks - 2)
    return {**strengths, NO_TRUMP: average - handicap + _NO_TRUMP_TOP_CARD * surplus}


def waits_to_steal(view: SeatView) -> bool:
    """A pair that is kept back until the burial names trumps just as well, and takes the kitty too."""
    before_burial = view.rules.steal_kitty and view.trump is None and not view.first_deal
    is_declarer = view.standing is not None and view.standing.seat == view.seat
    return (
        before_burial
        and view.seat != view.dealer
        and not is_declarer
        and any(it[1:] for it in view.declarable)
    )


def choose_declaration(view: SeatView) -> Cards:
    """The cards to show, or none."""
    assert view.seat is not None
    strengths, scale = _suit_strengths(view), (view.rules.hand_size / _TUNED_HAND) ** 0.5
    average = sum(strengths[suit] for suit in SUITS) / len(SUITS)
    shows = sorted(view.declarable, key=lambda cards: (strengths[trump_shown(cards)], len(cards)))
    if not shows:
        return ()
    best, standing = shows[-1], view.standing
    strength = strengths[trump_shown(best)]
    if view.trump:
        ours = view.side(view.burier) is Side.OURS
        margin = _MARGIN_TO_STEAL_FROM_PARTNER if ours else _MARGIN_TO_STEAL
        return best if strength >= strengths[view.trump] + margin * scale else ()
    if waits_to_steal(view):
        return ()
    if standing and standing.seat == view.seat:
        if strength >= strengths[standing.suit] + _MARGIN_TO_COUNTER * scale:
            return best
        more = [it for it in shows if trump_shown(it) == standing.suit]
        return more[-1] if more and (view.first_deal or strengths[standing.suit] >= average) else ()
    partners = standing is not None and view.side(standing.seat) is Side.OURS
    if view.first_deal and not partners:
        # Winning the deal is worth a suit that is merely not short.
        return best if strength >= average - scale or view.phase is Phase.DECLARING else ()
    if standing:
        margin = _MARGIN_OVER_PARTNER if partners else _MARGIN_TO_COUNTER
        return best if strength >= max(average, strengths[standing.suit] + margin * scale) else ()
    return best if strength >= average + (_MARGIN_EARLY * scale if view.phase is Phase.DEALING else 0) else ()


def _point_risk(view: SeatView, weights: Weights) -> float:
    """What each point in the kitty costs the burier's side. Long trumps are likely to win the last trick."""
    assert view.seat is not None
    rules, order = view.rules, view.order
    usual = round((rules.hand_size + rules.kitty_size) * len(order.faces[TRUMPS]) / len(rules.faces))
    surplus = len(order.in_suit(view.hand, TRUMPS)) - usual
    if view.is_attacker(view.seat):
        return max(-0.8, _THIEF_POINT_RISK - _THIEF_POINT_RISK_PER_TRUMP * surplus)
    return max(-0.3, weights.bury_points - weights.bury_points_per_trump * surplus)


def burials(view: SeatView, weights: Weights) -> list[Candidate]:
    """Each way to share the kitty among the suits, burying the cheapest cards of each."""
    order, size = view.order, view.rules.kitty_size
    hand = order.arranged(view.hand)
    counts = Counter(hand)
    point_risk, top_step = _point_risk(view, weights), order.top_plain
    winning_set = max(2, view.rules.decks - 1)

    def cost(card: Card) -> float:
        step = order.step[card]
        value = 0.15 * tuned_step(order, card) + POINTS[card] * point_risk
        value += weights.bury_set * (counts[card] - 1) * (0.6 + step / top_step)
        if order.is_trump(card):
            return value + _NEVER_BURY + step
        return value + (weights.bury_ace if step == top_step else 0)

    def suit_cost(cards: list[Card], taken: int) -> float:
        losers = sum(order.step[card] < top_step and counts[card] < winning_set for card in cards[taken:])
        return sum(map(cost, cards[:taken])) - 2 * weights.bury_void / (losers + 2)

    suits = [sorted(order.in_suit(hand, suit), key=cost) for suit in order.faces]
    costs = [[suit_cost(cards, taken) for taken in range(min(size, len(cards)) + 1)] for cards in suits]
    least_trumps = max(0, size - sum(map(len, suits[1:])))
    found = []
    for shares in product([least_trumps], *(range(len(each)) for each in costs[1:])):
        if sum(shares) == size:
            cards = tuple(card for suit, taken in zip(suits, shares, strict=True) for card in suit[:taken])
            score = -sum(each[taken] for each, taken in zip(costs, shares, strict=True))
            found.append(Candidate(cards, score))
    return found
