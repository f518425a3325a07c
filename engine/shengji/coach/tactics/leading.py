"""Tactics of the lead."""

from engine.cards import missing_from
from engine.shengji.bots.slips import Slip, Slips
from engine.shengji.coach.choice import Choice
from engine.shengji.coach.tactics.tactic import (
    Evidence,
    by_escaping_a_ruff,
    by_not_failing,
    later_on,
    overall,
    tactic,
)
from engine.shengji.order import TRUMPS

_RISKY = 0.3


@tactic("throws", overall, Slip.DOOMED_THROW, Slip.HOPELESS_THROW)
def throw(it: Choice) -> Evidence | None:
    if it.is_throw and it.facts.throw_stands(it.cards):
        return Evidence("ruffer" if it.ruffers else "sure", it.cards, it.suit, next(iter(it.ruffers), None))
    return Evidence("gamble", it.facts.weakest_part(it.cards).cards, it.suit) if it.is_throw else None


@throw.broken_by(by_not_failing)
def _(worse: Choice, better: Choice) -> Evidence | None:
    if not worse.is_throw or worse.facts.throw_stands(worse.cards):
        return None
    return Evidence("weak", worse.facts.weakest_part(worse.cards).cards, worse.suit, firm=True)


@tactic("ruffing", overall, Slip.SURE_ACE_NOT_CASHED, promise=0.6)
def cash_a_winner(it: Choice) -> Evidence | None:
    if not it.leads or it.ruffers or not it.facts.is_top(it.cards):
        return None
    if all(it.facts.is_void(seat, TRUMPS) for seat in it.facts.opponents):
        return Evidence("no_trumps", it.cards)
    return None if it.suit == TRUMPS else Evidence("early", it.cards, it.suit)


@tactic("trumps")
def draw_trumps(it: Choice) -> Evidence | None:
    facts, held = it.facts, len(it.left_in(TRUMPS)) + len(it.cards)
    if not (it.leads and it.suit == TRUMPS and it.threats):
        return None
    if facts.is_top(it.cards):
        return Evidence("top", it.cards)
    if held > 1 and held > facts.memory.out[TRUMPS] / len(facts.memory.others):
        return Evidence("long", count=held, other=facts.memory.out[TRUMPS])
    ruffs = ((seat, it.order.suit[card]) for card in it.left for seat in facts.opponents)
    found = (Evidence("ruffer", suit=suit, seat=seat) for seat, suit in ruffs if facts.may_ruff(seat, suit))
    return next(found, None)


@draw_trumps.broken_by(later_on)
def _(worse: Choice, better: Choice) -> Evidence | None:
    partners = [seat for seat in worse.facts.partners if not worse.facts.is_void(seat, TRUMPS)]
    is_needless = worse.leads and worse.suit == TRUMPS != better.suit and partners and not worse.threats
    return Evidence("partners", seat=partners[0]) if is_needless else None


@tactic("ruffing", promise=0.45)
def partners_void(it: Choice) -> Evidence | None:
    voids = [seat for seat in it.facts.partners if it.leads and it.facts.may_ruff(seat, it.suit)]
    case = "risky" if it.ruffers else "points" if it.points else "plain"
    return Evidence(case, it.cards, it.suit, voids[0], it.points) if voids else None


@tactic("pairs", overall, Slip.TOP_TRACTOR_BROKEN)
def lead_a_pair(it: Choice) -> Evidence | None:
    if not it.leads or it.is_throw or len(it.cards) == 1:
        return None
    if it.ruffers:
        return Evidence("ruffer", it.cards, it.suit, it.ruffers[0])
    return Evidence("wide" if len(it.cards) > 2 else "pair", it.cards, it.suit)


@lead_a_pair.broken_by(overall)
def _(worse: Choice, better: Choice) -> Evidence | None:
    tractor = Slips(worse.view).top_tractor_broken_by(worse.cards) if worse.leads else ()
    is_led_whole = tractor and not missing_from(better.cards, tractor)
    return Evidence("broken", tractor, worse.suit) if is_led_whole else None


@tactic("ruffing")
def force_a_trump(it: Choice) -> Evidence | None:
    if it.leads and it.ruffers and not it.points:
        return Evidence("void", it.cards, it.suit, it.ruffers[0])
    return None


@tactic("ruffing")
def beware_of_ruffs(it: Choice) -> Evidence | None:
    """It is only ever broken."""
    return None


@beware_of_ruffs.broken_by(by_escaping_a_ruff)
def _(worse: Choice, better: Choice) -> Evidence | None:
    if not worse.leads or worse.suit == better.suit or worse.facts.ruff_risk(worse.suit) < _RISKY:
        return None
    if worse.ruffers:
        return Evidence("void", worse.cards, worse.suit, worse.ruffers[0])
    return Evidence("short", worse.cards, worse.suit, count=worse.facts.memory.out[worse.suit])


@tactic("tricks", later_on)
def drive_out(it: Choice) -> Evidence | None:
    best = it.left_in(it.suit)[:1] if it.leads and it.suit != TRUMPS and not it.points else ()
    above = it.facts.higher_sets(best) if best and it.order.step[best[0]] >= it.height else 0
    return Evidence("few", best, it.suit, count=above) if 0 < above <= it.view.rules.copies / 2 else None
