"""Tactics of holding back: for the partner's sake, or to keep what the hand will need."""

from engine.guandan.actions import cards_of
from engine.guandan.bots.slips import Slip
from engine.guandan.coach.choice import Choice
from engine.guandan.coach.tactics.tactic import Evidence, Habit, tactic
from engine.guandan.plays import Kind, beats, in_order, readings
from engine.guandan.rules import CALLED_FROM, seats_after

_MANY_LOSERS = 3


@tactic(Habit.PARTNER, Slip.PARTNER_BOMBED, Slip.PARTNER_OVERTAKEN)
def let_partner_stand(it: Choice) -> Evidence | None:
    if not (it.declined and it.top and it.memory.is_partners and it.partners_cards):
        return None
    theirs = it.top.combination
    is_top = not theirs.is_bomb and it.memory.is_top(theirs)
    case = "near" if it.partners_cards <= CALLED_FROM else "top" if is_top else "winning"
    return Evidence(case, theirs, it.memory.partner, it.partners_cards)


@tactic(Habit.SHAPE, Slip.WILD_CARD_WASTED)
def save_wild_cards(it: Choice) -> Evidence | None:
    plain = [each for each in it.declined if not each.is_bomb and it.rival is not None]
    return Evidence("needed") if plain and all(it.order.wild in each.cards for each in plain) else None


@save_wild_cards.broken_by
def _(worse: Choice, better: Choice) -> Evidence | None:
    play, wild = worse.lead or worse.answer, worse.order.wild
    if not play or play.cards.count(wild) <= cards_of(better.action).count(wild):
        return None
    bomb = next((each for each in better.rest.bombs if wild in each.cards), None)
    return Evidence("for_a_bomb", bomb) if bomb else Evidence("spent", play)


@tactic(Habit.SHAPE, Slip.BOMB_BROKEN)
def keep_plays_whole(it: Choice) -> Evidence | None:
    cheapest = it.cheapest_declined
    broken = it.broken_by(cheapest) if cheapest and not cheapest.is_bomb else None
    return Evidence("declined", broken) if broken else None


@keep_plays_whole.broken_by
def _(worse: Choice, better: Choice) -> Evidence | None:
    if not worse.play or (better.play and better.memory.spoils(better.play)):
        return None
    return Evidence("broken", broken) if (broken := worse.broken_by(worse.play)) else None


@tactic(Habit.BOMBS, Slip.BOMB_LED)
def save_bombs(it: Choice) -> Evidence | None:
    if it.rival is None or not (cheapest := it.cheapest_declined) or not cheapest.is_bomb:
        return None
    if (cards := it.memory.sizes[it.rival]) > CALLED_FROM:
        return Evidence("early", seat=it.rival, count=cards)
    losers = len(it.memory.losers(it.memory.plan))
    return Evidence("weak", count=losers) if losers >= _MANY_LOSERS else Evidence("later", cheapest)


@save_bombs.broken_by
def _(worse: Choice, better: Choice) -> Evidence | None:
    if not (worse.play and worse.play.is_bomb and better.play):
        return None
    if not worse.top:
        return None if better.play.is_bomb else Evidence("led", worse.play)
    return Evidence("needless", better.play) if beats(worse.play, better.play, worse.order) else None


@tactic(Habit.FOLLOWING)
def save_high_cards(it: Choice) -> Evidence | None:
    cheapest = it.cheapest_declined
    return (
        Evidence("declined", cheapest)
        if cheapest and not cheapest.is_bomb and it.is_strong(cheapest)
        else None
    )


@save_high_cards.broken_by
def _(worse: Choice, better: Choice) -> Evidence | None:
    spent = worse.lead or worse.answer
    if spent and better.play and spent.kind is Kind.FULL_HOUSE and spent[1:] == better.play[1:]:
        riders = [in_order(it, worse.order)[3:] for it in (spent, better.play)]
        pair, other = (readings(it, worse.order)[0] for it in riders)
        return Evidence("carried", pair) if beats(pair, other, worse.order) else None
    is_spared = spent and worse.is_strong(spent) and better.play and not better.is_strong(better.play)
    return Evidence("spent", spent) if is_spared else None


@tactic(Habit.PARTNER)
def leave_it_to_partner(it: Choice) -> Evidence | None:
    is_to_come = it.partners_cards and it.rival == seats_after(it.memory.partner)[0]
    return Evidence("to_come", seat=it.memory.partner) if it.declined and is_to_come else None
