"""The screen's end of a room. It decides whose hand may be shown, and lets no other through."""

from typing import NamedTuple

from engine.shengji.actions import Action
from engine.shengji.events import Event
from engine.shengji.rules import SEATS
from engine.shengji.view import Phase, SeatView
from game.rooms import messages as m


class Seen(NamedTuple):
    """An event, with the onlooker's view just after it. Later events may already have moved the table on."""

    event: Event
    view: SeatView


class Sitting:
    """`shown` is the seat whose hand is on screen, if any; `bottom` is the seat drawn nearest."""

    def __init__(self, room: m.Room) -> None:
        self._room = room
        self._latest: dict[int | None, m.Update] = {}
        self.shown: int | None = None
        self.bottom = 0
        self.revision = 0
        self._shared = False
        self.pump()
        if self.shown is None and self.state.people:
            self.bottom = self.state.people[0] if self.next_person is None else self.next_person

    @property
    def state(self) -> m.RoomState:
        return self._latest[None].room

    @property
    def view(self) -> SeatView:
        return self._latest[self.shown].view

    @property
    def takes_turns(self) -> bool:
        """Whether several people share the screen."""
        return len(self.state.people) > 1

    @property
    def covered(self) -> bool:
        """Whether people share the screen and no hand is on it."""
        return self._shared and self.shown is None

    @property
    def next_person(self) -> int | None:
        """The person the room is waiting for."""
        state = self.state
        return next(
            (seat for seat in state.waiting_for if seat in state.people and seat not in state.auto), None
        )

    @property
    def my_turn(self) -> bool:
        return self.shown is not None and self.shown == self.next_person

    @property
    def may_declare(self) -> bool:
        alone = len(self.state.people) == 1 and self.shown not in self.state.auto
        return bool(self.view.declarable) and (alone or self.my_turn)

    def open_views(self) -> dict[int, SeatView]:
        """Every seat's view at an open-hands table, and none at any other."""
        return {seat: self._latest[seat].view for seat in range(SEATS)} if self.state.open_hands else {}

    def hand_over(self) -> None:
        if self.next_person is not None:
            self.shown = self.bottom = self.next_person
            self.revision += 1

    def look_over(self, seat: int) -> None:
        """At a replay, where no hand is private."""
        self.shown = self.bottom = seat
        self.revision += 1

    def cover(self) -> None:
        if self._shared:
            self.shown = None
            self.revision += 1

    def send(self, command: m.Command) -> None:
        self._room.submit(command)

    def act(self, action: Action, *, tutored: bool = False) -> None:
        self.send(m.Act(action, self.state.moment, tutored))

    def tick(self, seconds: float) -> None:
        self._room.tick(seconds)

    def close(self) -> None:
        self._room.close()

    def pump(self) -> list[Seen | m.Refused | m.Hint | m.Caution]:
        """Take in the room's messages, and return the public events and the shown seat's own news."""
        news: list[Seen | m.Refused | m.Hint | m.Caution] = []
        for seat in (None, *range(SEATS)):
            for message in self._room.receive(seat):
                if isinstance(message, m.Update):
                    self._latest[seat] = message
                    self.revision += 1
                    news += [Seen(event, message.view) for event in message.events if seat is None]
                elif seat == self.shown:
                    news.append(message)
        self._choose_shown()
        return news

    def _choose_shown(self) -> None:
        people, waiting = self.state.people, self.next_person
        # If a change of players leaves one person, not the one at the screen, they must ask for their hand.
        was_private = self._shared or self.shown is not None
        last_one_covered = was_private and len(people) == 1 and self.shown != people[0]
        self._shared = (len(people) > 1 or last_one_covered) and not self.state.open_hands
        if self._shared:
            if self.shown != waiting or self._latest[None].view.phase is Phase.DEALING:
                self.shown = None
        elif self.state.open_hands:
            self.shown = (people[0] if len(people) == 1 else self.bottom) if waiting is None else waiting
        else:
            self.shown = people[0] if people else None
        if self.shown is not None:
            self.bottom = self.shown
