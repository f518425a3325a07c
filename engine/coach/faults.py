"""What is plainly wrong with a choice, beside a better one."""

from engine.cards import Cards
from engine.coach.facts import Facts
from engine.coach.why import Kind, Why
from engine.shengji.order import TRUMPS
from engine.shengji.tricks import points_in
from engine.shengji.view import Phase, Played, SeatView, Side, trick_of


def _in_the_trick(facts: Facts, played: Cards, best: Cards) -> Why | None:
    view = facts.view
    assert view.seat is not None and view.latest_trick is not None
    winner, more = view.latest_trick.winner, points_in(played) - points_in(best)
    takes, would_take = (
        trick_of((*view.table, Played(view.seat, cards)), view.order, view.rules).winner == view.seat
        for cards in (played, best)
    )
    if view.side(winner) is Side.UNKNOWN:
        return None
    if winner in facts.partners:
        if takes and not would_take:
            return Why(Kind.FAULT_BEAT_PARTNER)
        return Why(Kind.FAULT_MISSED_FEED, count=-more) if more < 0 and not takes else None
    if takes and would_take and view.still_to_play and not facts.is_top(played):
        higher = facts.parts(best)[0].step > facts.parts(played)[0].step
        return Why(Kind.FAULT_BEATABLE, played) if higher else None
    if would_take and not takes:
        return Why(Kind.FAULT_LET_GO, count=view.latest_trick.points + points_in(played))
    return Why(Kind.FAULT_GAVE_POINTS, count=more) if more > 0 and not takes else None


def _in_the_hand(view: SeatView, played: Cards, best: Cards) -> Why | None:
    order = view.order
    for face in played:
        held = view.hand.count(face)
        if played.count(face) < held and best.count(face) in (0, held):
            return Why(Kind.FAULT_BROKE_SET, (face,) * held)
    spent, needed = (
        max((order.step[card] for card in order.in_suit(cards, TRUMPS)), default=-1)
        for cards in (played, best)
    )
    return Why(Kind.FAULT_SPENT_TRUMP, order.arranged(played)[:1]) if spent > needed else None


def fault_of(view: SeatView, played: Cards, best: Cards) -> Why | None:
    if view.phase is Phase.BURYING:
        return _in_the_hand(view, played, best)
    if view.phase is not Phase.PLAYING:
        return None
    facts = Facts(view)
    if view.table:
        return _in_the_trick(facts, played, best) or _in_the_hand(view, played, best)
    suit = view.order.suit[played[0]]
    if ruffers := [
        seat for seat in facts.opponents if facts.may_ruff(seat, suit) and view.order.suit[best[0]] != suit
    ]:
        return Why(Kind.FAULT_RUFFABLE, suit=suit, seat=ruffers[0])
    if facts.is_top(best) and not facts.is_top(played):
        return Why(Kind.FAULT_BEATABLE, played)
    return _in_the_hand(view, played, best)
