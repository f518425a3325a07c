"""The screen's end of a room. It decides whose hand may be shown."""

from typing import Generic

from engine.games import AnyAction, ViewT
from game.rooms import messages as m
from game.settings import Strictness


class TableClient(Generic[ViewT]):
    """`shown` is the seat whose hand is on screen, if any; `bottom` is the seat drawn nearest.

    A screen that may lag behind says which moment it is `answering`.
    """

    answering: int | None = None

    def __init__(self, room: m.RoomLike) -> None:
        self._room = room
        self._latest: dict[int | None, m.Update] = {}
        self.shown: int | None = None
        self.bottom = self.revision = self._deal_number = 0
        self._shared = False
        self.receive()
        if self.shown is None and self.state.people:
            self.bottom = self.state.people[0] if self.next_person is None else self.next_person

    @property
    def state(self) -> m.RoomState:
        return self._latest[None].room

    @property
    def view(self) -> ViewT:
        view: ViewT = self._latest[self.shown].view
        return view

    @property
    def is_private(self) -> bool:
        """Whether people must not see each other's cards."""
        return self._latest[None].view.is_secret and not self.state.open_hands

    def open_views(self) -> dict[int, ViewT]:
        """Every seat's view at an open-hands table, and none at any other."""
        seats = range(len(self.state.players) if self.state.open_hands else 0)
        return {seat: self._latest[seat].view for seat in seats}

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

    def hand_over(self) -> None:
        if self.next_person is not None:
            self.shown = self.bottom = self.next_person
            self.revision += 1

    def cover(self) -> None:
        if self._shared:
            self.shown = None
            self.revision += 1

    def look_over(self, seat: int) -> None:
        """At a replay, where no hand is private."""
        self.shown = self.bottom = seat
        self.revision += 1

    def send(self, command: m.Command) -> None:
        self._room.submit(command)

    def act(self, action: AnyAction, tutor: Strictness | None = None) -> None:
        self.send(m.Act(action, self.state.moment if self.answering is None else self.answering, tutor))

    def receive(self) -> list[m.Message]:
        """Take in the room's messages, and return the onlooker's updates and the shown seat's own news."""
        news = self._take(None)
        for seat in range(len(self.state.players)):
            news += self._take(seat)
        earlier, self._deal_number = self._deal_number, self._latest[None].view.deal_number
        self._choose_shown(private=self.is_private, fresh_cards=earlier != self._deal_number)
        return news

    def _take(self, seat: int | None) -> list[m.Message]:
        messages = self._room.receive(seat)
        for message in messages:
            if isinstance(message, m.Update):
                self._latest[seat] = message
                self.revision += 1
        return [it for it in messages if seat == (None if isinstance(it, m.Update) else self.shown)]

    def _choose_shown(self, *, private: bool, fresh_cards: bool) -> None:
        """Fresh cards always start covered."""
        people, waiting = self.state.people, self.next_person
        # If a change of players leaves one person, not the one at the screen, they must ask for their hand.
        was_private = self._shared or self.shown is not None
        last_one_covered = was_private and len(people) == 1 and self.shown != people[0]
        self._shared = (len(people) > 1 or last_one_covered) and private
        if self._shared:
            if self.shown != waiting or fresh_cards:
                self.shown = None
        elif not private and (people or self.state.open_hands):
            self.shown = (people[0] if len(people) == 1 else self.bottom) if waiting is None else waiting
        else:
            self.shown = people[0] if people else None
        if self.shown is not None:
            self.bottom = self.shown
