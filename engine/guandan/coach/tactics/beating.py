"""Tactics for beating a play, while nobody is nearly out."""

from engine.guandan.coach.choice import Choice
from engine.guandan.coach.tactics.tactic import Evidence, Habit, tactic
from engine.guandan.plays import beats

_FEW_PLAYS = 4


@tactic(Habit.BOMBS)
def bomb_for_the_lead(it: Choice) -> Evidence | None:
    if not it.bomb or it.rival is None:
        return None
    if len(it.rest.plays) <= _FEW_PLAYS:
        return Evidence("short", it.bomb, count=len(it.rest.plays))
    return Evidence("spare", it.rest.bombs[-1]) if it.rest.bombs else Evidence("lead", it.bomb, it.rival)


@bomb_for_the_lead.broken_by
def _(worse: Choice, better: Choice) -> Evidence | None:
    is_smaller = worse.bomb and better.bomb and beats(better.bomb, worse.bomb, worse.order)
    return Evidence("small", worse.bomb) if is_smaller else None


@tactic(Habit.FOLLOWING)
def take_the_lead(it: Choice) -> Evidence | None:
    if not it.answer or it.rival is None or not it.is_strong(it.answer):
        return None
    return Evidence("top" if it.memory.is_top(it.answer) else "high", it.answer)


@take_the_lead.broken_by
def _(worse: Choice, better: Choice) -> Evidence | None:
    low, high = worse.answer, better.answer
    is_cheap = low and high and beats(high, low, worse.order) and worse.is_low(low)
    return Evidence("low", low, worse.memory.opponents[0]) if is_cheap else None


@tactic(Habit.FOLLOWING)
def shed_a_play(it: Choice) -> Evidence | None:
    if not (it.answer and it.top) or it.memory.spoils(it.answer):
        return None
    if not it.memory.is_partners:
        return Evidence("free", it.answer)
    return None if it.is_strong(it.top.combination) else Evidence("on_partner", it.answer, it.top.seat)


@tactic(Habit.FOLLOWING)
def split_to_beat(it: Choice) -> Evidence | None:
    broken = it.broken_by(it.answer) if it.answer and it.rival is not None else None
    return Evidence("split", broken, it.rival) if broken else None
