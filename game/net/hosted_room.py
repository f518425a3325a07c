"""A room as a host runs it: requests go in, and each seat's news comes out."""

import contextlib
from collections.abc import Iterator

import msgspec
from msgspec.structs import replace

from engine.games import DEALT, AnyView, Event
from game.net import protocol as p
from game.net.updates import to_wire
from game.players import Player
from game.rooms import messages as m
from game.rooms.pace import Pace
from game.rooms.room import Room
from game.rooms.saving import Saver
from game.rooms.thinking import Thinker
from game.storage.saved_match import SavedMatch

# Cards go out faster than is worth a message each.
_DEALING_SECONDS = 0.3


class HostedRoom:
    """`state` and `view` are the onlooker's latest. `timed_out` are the seats that the clock has taken."""

    def __init__(self, saved: SavedMatch, pace: Pace, saver: Saver, thinker: Thinker) -> None:
        self.saved = saved
        self._room, self._wire = Room(saved, pace, saver, thinker, remote=True), saved.game.wire
        self._latest: dict[int, m.Update] = {}
        self._held: dict[int, tuple[Event, ...]] = {}
        self._public: list[m.Message] = []
        self._now = self._next_flush = 0.0
        self.timed_out: set[int] = set()
        self.state: m.RoomState
        self.view: AnyView
        self.refresh()

    def submit(self, command: m.Say | m.SetAuto | m.SetLastDeal) -> None:
        self._room.submit(command)

    def act(self, seat: int, request: p.Act) -> bool:
        """Says whether it was an action of this game, for this seat. The room then rules on it."""
        with contextlib.suppress(*p.MALFORMED):
            action = msgspec.json.decode(request.action, type=self._wire.action_type)
            if action.seat == seat:
                self._room.submit(m.Act(action, request.moment))
                return True
        return False

    def hand_over(self, seat: int, player: Player) -> None:
        """Between deals, to someone who has played none of them."""
        for index in range(len(self.saved.deals)):
            self.saved.note_assist("swap", seat, index)
        self._room.submit(m.SetPlayer(seat, player))

    def deal_next(self, seed: str) -> None:
        self._room.deal_next(seed)

    def tick(self, seconds: float) -> None:
        self._now += seconds
        self._room.tick(seconds)

    def close(self) -> None:
        self._room.close()

    def refresh(self) -> None:
        for message in self._room.receive(None):
            if isinstance(message, m.Update):
                self.state, self.view = message.room, message.view
                self._public.append(message)

    def _receive(self, seat: int) -> list[m.Message]:
        if seat != m.SITTING_OUT:
            return self._room.receive(seat)
        public, self._public = self._public, []
        return public

    def update_for(self, seat: int, seconds: float | None, events: tuple[Event, ...] = ()) -> p.Update:
        """Every watcher gets that of the opener who sits out."""
        update = self._latest[seat := max(seat, m.SITTING_OUT)]
        room = replace(update.room, here=seat, timed_out=seat in self.timed_out)
        return to_wire(self._wire, m.Update(update.view, room, events), seconds)

    def news(self, present: set[int], seconds: float | None) -> Iterator[tuple[int, p.News]]:
        """What has happened since the last call, for the seats that are there to hear it."""
        flushing = self._now >= self._next_flush
        if flushing:
            self._next_flush = self._now + _DEALING_SECONDS
        for seat in range(m.SITTING_OUT, len(self.saved.players)):
            for message in self._receive(seat):
                if isinstance(message, m.Refused) and seat in present:
                    yield seat, p.Refused(self._wire.refusal.encode(message.refusal))
                elif isinstance(message, m.Update):
                    self._latest[seat], events = message, message.events
                    dealing = events and events[0].kind == DEALT and not message.room.waiting_for
                    self._held[seat] = (*self._held.get(seat, ()), *events)
                    if not dealing:
                        yield from self._release(seat, present, seconds)
            if flushing and seat in self._held:
                yield from self._release(seat, present, seconds)

    def _release(self, seat: int, present: set[int], seconds: float | None) -> Iterator[tuple[int, p.News]]:
        events = self._held.pop(seat)
        for each in present:
            if max(each, m.SITTING_OUT) == seat:
                yield each, self.update_for(seat, seconds, events)
