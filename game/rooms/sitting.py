"""The screen's end of a Shengji room."""

from typing import NamedTuple

from engine.shengji.actions import Action
from engine.shengji.events import Event
from engine.shengji.rules import SEATS
from engine.shengji.view import Phase, SeatView
from game.rooms import messages as m
from game.rooms.seating import Seating


class Seen(NamedTuple):
    """An event, with the onlooker's view just after it. Later events may already have moved the table on."""

    event: Event
    view: SeatView


class Sitting(Seating[m.Command, m.Message]):
    def __init__(self, room: m.Room) -> None:
        super().__init__(room)
        self._latest: dict[int | None, m.Update] = {}
        self.pump()
        self._face_first_person()

    @property
    def state(self) -> m.RoomState:
        return self._latest[None].room

    @property
    def view(self) -> SeatView:
        return self._latest[self.shown].view

    @property
    def may_declare(self) -> bool:
        alone = len(self.state.people) == 1 and self.shown not in self.state.auto
        return bool(self.view.declarable) and (alone or self.my_turn)

    def open_views(self) -> dict[int, SeatView]:
        """Every seat's view at an open-hands table, and none at any other."""
        return {seat: self._latest[seat].view for seat in range(SEATS)} if self.state.open_hands else {}

    def look_over(self, seat: int) -> None:
        """At a replay, where no hand is private."""
        self.shown = self.bottom = seat
        self.revision += 1

    def act(self, action: Action, *, tutored: bool = False) -> None:
        self.send(m.Act(action, self.state.moment, tutored))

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
        dealing = self._latest[None].view.phase is Phase.DEALING
        self._choose_shown(private=not self.state.open_hands, fresh_cards=dealing)
        return news
