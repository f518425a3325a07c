"""Tactics for choosing a lead, while nobody is nearly out."""

from engine.guandan.coach.choice import Choice
from engine.guandan.coach.tactics.tactic import Evidence, Habit, tactic
from engine.guandan.plays import RUNS, Kind, beats

_LONG_HAND = 20


@tactic(Habit.LEADING)
def lead_and_recover(it: Choice) -> Evidence | None:
    if not (lead := it.lead) or it.is_strong(lead):
        return None
    higher = (each for each in reversed(it.rest.plays) if each.kind is lead.kind and it.is_strong(each))
    return next((Evidence("held", each) for each in higher if beats(each, lead, it.order)), None)


@tactic(Habit.LEADING)
def lead_to_their_weakness(it: Choice) -> Evidence | None:
    if not (lead := it.lead) or lead.kind is Kind.SINGLE:
        return None
    passed = [
        [each for each in it.passed_on(seat) if each.kind is lead.kind and not it.is_strong(each)]
        for seat in it.memory.opponents
    ]
    shared = (each for each in passed[0] if all(each in others for others in passed))
    return next((Evidence("passed", each) for each in shared), None)


@tactic(Habit.PARTNER)
def return_partners_lead(it: Choice) -> Evidence | None:
    lead, theirs = it.lead, it.latest_lead(it.memory.partner)
    if not (lead and theirs and theirs.kind is lead.kind is not Kind.SINGLE) or it.is_strong(lead):
        return None
    return Evidence("led", theirs.combination, theirs.seat) if it.partners_cards >= len(lead.cards) else None


@tactic(Habit.LEADING)
def long_plays_first(it: Choice) -> Evidence | None:
    if not it.lead or len(it.lead.cards) < 5:
        return None
    return Evidence("run" if it.lead.kind in RUNS else "full_house", it.lead, count=len(it.lead.cards))


@tactic(Habit.LEADING)
def probe_with_a_pair(it: Choice) -> Evidence | None:
    is_early = min(it.memory.sizes) >= _LONG_HAND and not it.latest_lead(it.memory.seat)
    is_probe = it.lead and it.lead.kind is Kind.PAIR and not it.is_strong(it.lead)
    return Evidence("early", it.lead) if is_early and is_probe else None


@tactic(Habit.LEADING)
def weak_plays_first(it: Choice) -> Evidence | None:
    return Evidence("weak", it.lead) if it.lead and not it.is_strong(it.lead) else None


@tactic(Habit.LEADING)
def keep_the_lead(it: Choice) -> Evidence | None:
    if not it.lead or not it.is_strong(it.lead):
        return None
    return Evidence("top" if it.memory.is_top(it.lead) else "high", it.lead)
