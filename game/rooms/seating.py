"""The screen's end of a room of either game. It decides whose hand may be shown."""

from typing import Generic, TypeVar

from game.rooms.messages import RoomOf, RoomState

Command = TypeVar("Command")
Message = TypeVar("Message")


class Seating(Generic[Command, Message]):
    """`shown` is the seat whose hand is on screen, if any; `bottom` is the seat drawn nearest."""

    def __init__(self, room: RoomOf[Command, Message]) -> None:
        self._room = room
        self.shown: int | None = None
        self.bottom = 0
        self.revision = 0
        self._shared = False

    @property
    def state(self) -> RoomState:
        raise NotImplementedError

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

    def send(self, command: Command) -> None:
        self._room.submit(command)

    def tick(self, seconds: float) -> None:
        self._room.tick(seconds)

    def close(self) -> None:
        self._room.close()

    def _face_first_person(self) -> None:
        if self.shown is None and self.state.people:
            self.bottom = self.state.people[0] if self.next_person is None else self.next_person

    def _choose_shown(self, *, private: bool, fresh_cards: bool) -> None:
        """`private` is whether people must not see each other's cards. Fresh ones always start covered."""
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
