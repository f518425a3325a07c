"""What happened at the table, for animation and speech. Every event is public."""

from enum import StrEnum

from engine import games
from engine.games import Event
from engine.shengji.actions import Action, Bury, Call, Declare, Pass
from engine.shengji.tricks import is_bomb
from engine.shengji.view import Phase, SeatView


class Happened(StrEnum):
    DEALT = games.DEALT
    DECLARED = "declared"
    COUNTERED = "countered"
    REINFORCED = "reinforced"
    STOLE = "stole"
    PASSED = "passed"
    TRUMP_SETTLED = "trump_settled"
    BURIED = "buried"
    CALLED = "called"
    PLAYED = "played"
    JOINED = "joined"
    CALL_WASTED = "call_wasted"
    THROW_FAILED = "throw_failed"
    RUFFED = "ruffed"
    BOMBED = "bombed"
    TRICK_WON = "trick_won"
    UNDONE = games.UNDONE


def events_of(action: Action, after: SeatView) -> tuple[Event, ...]:
    """What an action caused, read from any view of the position it led to."""
    seat = action.seat
    if isinstance(action, Declare):
        if after.declarations[-1].stole:
            return (Event(Happened.STOLE, seat),)
        if len(after.declarations) == 1:
            return (Event(Happened.DECLARED, seat),)
        before = after.declarations[-2]
        reinforced = (before.seat, before.cards[0]) == (seat, action.cards[0])
        return (Event(Happened.REINFORCED if reinforced else Happened.COUNTERED, seat),)
    if isinstance(action, Pass):
        settled = (Event(Happened.TRUMP_SETTLED, after.dealer),) if after.phase is Phase.BURYING else ()
        return (Event(Happened.PASSED, seat), *settled)
    if isinstance(action, Bury):
        return (Event(Happened.BURIED, seat),)
    if isinstance(action, Call):
        return (Event(Happened.CALLED, seat),)
    events = [Event(Happened.PLAYED, seat)]
    trick = after.latest_trick
    assert trick is not None
    if trick.plays[-1].tried:
        events.append(Event(Happened.THROW_FAILED, seat))
    if trick.winner == seat and is_bomb(trick.plays[0].cards, action.cards, after.order, after.rules):
        events.append(Event(Happened.BOMBED, seat))
    elif trick.winner == seat and after.order.is_ruff(trick.plays[0].cards, action.cards):
        events.append(Event(Happened.RUFFED, seat))
    for state in after.call_states:
        if state.played - trick.plays[-1].cards.count(state.call.card) < state.call.copy <= state.played:
            events.append(Event(Happened.JOINED if state.joined else Happened.CALL_WASTED, seat))
    if not after.table:
        events.append(Event(Happened.TRICK_WON, trick.winner))
    return tuple(events)
