"""What happened at the table, for animation and speech. Every event is public."""

from collections.abc import Iterator
from enum import StrEnum, auto

from engine.games import Event
from engine.guandan.actions import Action, Play, Return, Tribute
from engine.guandan.rules import CALLED_FROM
from engine.guandan.view import Phase, SeatView


class Happened(StrEnum):
    GAVE = auto()
    RETURNED = auto()
    PLAYED = auto()
    PASSED = auto()
    COUNT_CALLED = auto()
    WENT_OUT = auto()
    TRICK_WON = auto()
    # A player has gone out on a play that nobody beat, and this seat, their partner, leads (接风).
    LEAD_INHERITED = auto()


def events_of(action: Action, after: SeatView) -> Iterator[Event]:
    """What an action caused, read from any view of the position that it led to."""
    if isinstance(action, Tribute):
        yield from (Event(Happened.GAVE, it.giver) for it in after.tributes)
        return
    if isinstance(action, Return):
        yield from (Event(Happened.RETURNED, it.receiver) for it in after.tributes if it.returned)
        return
    table, seat = after.table, action.seat
    assert table is not None and table.latest_play is not None
    yield Event(Happened.PLAYED if isinstance(action, Play) else Happened.PASSED, seat)
    if isinstance(action, Play) and not table.hand_sizes[seat]:
        yield Event(Happened.WENT_OUT, seat)
    elif isinstance(action, Play) and 0 <= CALLED_FROM - table.hand_sizes[seat] < len(action.cards):
        yield Event(Happened.COUNT_CALLED, seat)
    if table.top is None and after.phase is Phase.PLAYING:
        is_inherited = table.turn != table.latest_play.seat
        yield Event(Happened.LEAD_INHERITED if is_inherited else Happened.TRICK_WON, table.turn)
