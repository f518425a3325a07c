"""Tactics of a follow that goes on top."""

from engine.shengji.coach.choice import Choice
from engine.shengji.coach.tactics.tactic import Evidence, later_on, on_this_trick, tactic
from engine.shengji.tricks import POINTS, is_bomb
from engine.shengji.view import Side

_LIKELY_RUFF = 0.3


@tactic("tractors", on_this_trick)
def bomb(it: Choice) -> Evidence | None:
    if it.takes and is_bomb(it.view.lead, it.cards, it.order, it.view.rules):
        return Evidence("quad", it.cards)
    return None


@tactic("ruffing", on_this_trick)
def ruff_high(it: Choice) -> Evidence | None:
    is_at_risk = it.ruffs and (it.ruffers or it.facts.ruff_risk(it.suit) >= _LIKELY_RUFF)
    if not is_at_risk or not any(other.ruffs and other.height < it.height for other in it.others):
        return None
    if it.ruffers:
        return Evidence("void", it.cards, it.suit, it.ruffers[0])
    return Evidence("short", it.cards, it.suit, it.threats[0], it.facts.memory.out[it.suit])


@tactic("ruffing", on_this_trick, promise=0.45)
def over_ruff(it: Choice) -> Evidence | None:
    is_second = it.ruffs and it.top_side is Side.THEIRS and it.order.is_ruff(it.view.lead, it.top)
    if is_second:
        return Evidence("points" if it.lying else "lead", it.cards, seat=it.top_seat, count=it.lying)
    return None


@tactic("trumps", on_this_trick, promise=0.45)
def take_the_lead(it: Choice) -> Evidence | None:
    is_for_the_lead = it.takes and (it.is_under_partner or not it.lying + it.points)
    winner = it.facts.side_winner(it.left) if is_for_the_lead else ()
    return Evidence("to_cash", winner) if winner and (it.ruffs or it.safety(it.cards) != "open") else None


@tactic("ruffing", on_this_trick, promise=0.45)
def ruff(it: Choice) -> Evidence | None:
    if not it.ruffs or (it.is_under_partner and it.safety(it.top) != "open" and not it.points):
        return None
    if it.points:
        return Evidence("banking", it.cards, it.suit, count=it.lying + it.points)
    return Evidence("points" if it.lying else "lead", it.cards, it.suit, count=it.lying)


@ruff.broken_by(on_this_trick)
def _(worse: Choice, better: Choice) -> Evidence | None:
    is_missed = worse.yields and worse.lying and worse.top_side is Side.THEIRS and better.ruffs
    if is_missed:
        return Evidence("missed", better.cards, worse.suit, count=worse.lying, firm=not worse.ruffers)
    return None


@tactic("trumps", later_on)
def win_cheaply(it: Choice) -> Evidence | None:
    """Its breach is what matters. A ruff with a plain trump that carries points banks them."""
    is_last = it.takes and not it.threats and not it.lying + it.points and not it.is_under_partner
    if is_last and not any(o.takes and o.height < it.height for o in it.others):
        return Evidence("last", it.cards)
    return None


@win_cheaply.broken_by(later_on)
def _(worse: Choice, better: Choice) -> Evidence | None:
    is_safe = not better.threats or (better.ruffs and not better.ruffers)
    is_enough = better.takes and not better.split and is_safe
    is_banking = worse.points > better.points and not set(worse.cards) & set(worse.order.constant)
    if worse.takes and is_enough and better.height < worse.height and not is_banking:
        return Evidence("ruff" if better.ruffs else "follow", better.cards, worse.suit, firm=True)
    return None


@tactic("tricks", on_this_trick, promise=0.6)
def take_the_points(it: Choice) -> Evidence | None:
    safety, total = it.safety(it.cards) if it.takes else "open", it.lying + it.points
    if safety == "open" or (it.is_under_partner and it.safety(it.top) != "open" and not it.points):
        return None
    return Evidence(safety, it.cards, it.suit, count=total) if total else None


@take_the_points.broken_by(on_this_trick)
def _(worse: Choice, better: Choice) -> Evidence | None:
    is_at_stake = worse.yields and worse.lying and worse.top_side is Side.THEIRS
    is_missed = is_at_stake and better.takes and not better.ruffs
    is_safe = is_missed and better.safety(better.cards) != "open"
    if is_safe:
        return Evidence("missed", better.cards, seat=worse.top_seat, count=worse.lying, firm=not better.split)
    return None


@tactic("tricks", on_this_trick)
def play_high(it: Choice) -> Evidence | None:
    if not it.takes or it.ruffs or (it.is_under_partner and it.safety(it.top) != "open"):
        return None
    if not it.threats or it.safety(it.cards) != "open":
        return Evidence("top" if it.threats else "last", it.cards, it.suit)
    unseen = it.order.in_suit(it.facts.unseen, it.suit)
    steps = [it.order.step[card] for card in unseen if POINTS[card] and card not in it.order.constant]
    stops_points = it.order.step[it.top[0]] < max(steps, default=0) <= it.height
    is_blocking = len(it.cards) == 1 and not it.points and stops_points
    return Evidence("block" if is_blocking else "force", it.cards, it.suit, it.threats[0])
