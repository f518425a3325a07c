"""Between a room's updates and their form on the wire."""

from typing import Any

from engine.games import Event
from game.net import protocol as p
from game.rooms import messages as m
from game.wire import WireFormat

_COPIED = tuple(key for key in p.RoomInfo.__struct_fields__ if key not in ("results", "said"))


def to_wire(wire: WireFormat, update: m.Update, seconds: float | None) -> p.Update:
    state = update.room
    room = p.RoomInfo(
        results=tuple(map(wire.result.encode, state.results)),
        said=tuple(p.Said(it.seat, it.phrase, it.count) for it in state.said),
        **{key: getattr(state, key) for key in _COPIED},
    )
    events = tuple(p.Event(it.kind, it.seat) for it in update.events)
    return p.Update(wire.view.encode(update.view), room, events, seconds)


def from_wire(wire: WireFormat, update: p.Update, seat: int) -> m.Update:
    """Raises one of MALFORMED. A host cannot open the hands, or move the guest to another seat."""
    room = update.room
    copied: dict[str, Any] = {key: getattr(room, key) for key in _COPIED}
    copied.update(here=max(seat, m.SITTING_OUT), open_hands=False)
    state = m.RoomState(
        results=tuple(map(wire.result.decode, room.results)),
        said=tuple(m.Said(it.seat, it.phrase, it.count) for it in room.said),
        **copied,
    )
    return m.Update(
        wire.view.decode(update.view), state, tuple(Event(it.kind, it.seat) for it in update.events)
    )
