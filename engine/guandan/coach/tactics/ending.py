"""Tactics for when somebody is nearly out."""

from engine.guandan.bots.memory import NEARLY_OUT
from engine.guandan.bots.slips import Slip
from engine.guandan.coach.choice import Choice
from engine.guandan.coach.tactics.tactic import Evidence, Habit, tactic
from engine.guandan.plays import beats
from engine.guandan.rules import CALLED_FROM, partner_of

_FEW_PLAYS = 4


@tactic(Habit.FOLLOWING, Slip.LAST_PLAY_KEPT)
def go_out(it: Choice) -> Evidence | None:
    return Evidence("whole", it.play) if it.play and not it.rest.plays else None


@tactic(Habit.LEADING)
def run_out(it: Choice) -> Evidence | None:
    if not (it.play and 0 < len(it.rest.plays) <= _FEW_PLAYS):
        return None
    if it.memory.runs_out_after(it.play):
        return Evidence("bomb" if it.play.is_bomb else "top", it.play, count=len(it.rest.plays))
    is_guarded = it.rest.bombs and not it.memory.losers(it.rest) and not it.memory.may_finish_on(it.play)
    return Evidence("guarded", it.play) if is_guarded else None


@tactic(Habit.PARTNER)
def feed_partner(it: Choice) -> Evidence | None:
    if not it.lead or it.is_strong(it.lead) or not len(it.lead.cards) <= it.partners_cards <= NEARLY_OUT:
        return None
    if len(it.lead.cards) == it.partners_cards:
        return Evidence("exact", it.lead, it.memory.partner, it.partners_cards)
    is_nearest = it.partners_cards < min(it.memory.fewest, 4)
    return Evidence("near", it.lead, it.memory.partner, it.partners_cards) if is_nearest else None


@tactic(Habit.BLOCKING, Slip.OPPONENT_LET_OUT)
def mind_the_count(it: Choice) -> Evidence | None:
    memory, lead, cards = it.memory, it.lead, it.memory.fewest
    # Four cards are a bomb or several plays, whatever is led.
    if not lead or cards not in (1, 2, 3, 5):
        return None
    seat = min(memory.opponents, key=memory.sizes.__getitem__)
    if memory.may_finish_on(lead):
        lower = (each for each in it.rest.plays if each.kind is lead.kind and beats(lead, each, it.order))
        return Evidence("high", lead, seat, cards) if len(lead.cards) == cards and any(lower) else None
    if len(lead.cards) == cards:
        return None
    return Evidence("longer" if len(lead.cards) > cards else "shorter", lead, seat, cards)


@mind_the_count.broken_by
def _(worse: Choice, better: Choice) -> Evidence | None:
    memory, lead = worse.memory, worse.lead
    if not lead or not memory.may_finish_on(lead) or (better.lead and memory.may_finish_on(better.lead)):
        return None
    seat = next(each for each in memory.opponents if memory.sizes[each] == len(lead.cards))
    return Evidence("let_out", lead, seat, len(lead.cards))


@tactic(Habit.BLOCKING)
def block_the_next_player(it: Choice) -> Evidence | None:
    if not (it.play and it.top and it.memory.is_exposed):
        return None
    is_harder = it.is_strong(it.play)
    following = it.memory.opponents[0]
    return Evidence("exposed", it.top.combination, following, len(it.top.cards)) if is_harder else None


@tactic(Habit.BLOCKING)
def stop_the_runner(it: Choice) -> Evidence | None:
    if not it.play or it.rival is None:
        return None
    cards = it.memory.sizes[it.rival]
    if not cards:
        return Evidence("inherited", it.play, partner_of(it.rival))
    return (
        Evidence("near", it.play, it.rival, cards)
        if cards <= (CALLED_FROM if it.bomb else NEARLY_OUT)
        else None
    )


@tactic(Habit.PARTNER)
def inherit_the_lead(it: Choice) -> Evidence | None:
    is_due = it.declined and it.memory.is_partners and not it.partners_cards
    return Evidence("out", seat=it.memory.partner) if is_due else None


@tactic(Habit.BOMBS)
def no_bomb_at_four(it: Choice) -> Evidence | None:
    cheapest = it.cheapest_declined
    is_four = cheapest and cheapest.is_bomb and it.rival is not None and it.memory.sizes[it.rival] == 4
    return Evidence("four", seat=it.rival, count=4) if is_four else None
