"""The screen's end of a Niuniu room."""

from engine.niuniu.actions import Action
from engine.niuniu.view import Phase, SeatView
from game.rooms.messages import RoomState
from game.rooms.niuniu import messages as m
from game.rooms.seating import Seating


class NiuniuSitting(Seating[m.Command, m.Message]):
    """A shared screen is covered only while there are cards to see and choices left to make."""

    def __init__(self, room: m.Room) -> None:
        super().__init__(room)
        self._latest: dict[int | None, m.Update] = {}
        self._round = 0
        self.pump()
        self._face_first_person()

    @property
    def state(self) -> RoomState:
        return self._latest[None].room

    @property
    def view(self) -> SeatView:
        return self._latest[self.shown].view

    @property
    def is_private(self) -> bool:
        view = self._latest[None].view
        return view.dealt > 0 and view.phase in (Phase.BIDDING, Phase.STAKING)

    def act(self, action: Action) -> None:
        self.send(m.Act(action, self.state.moment))

    def pump(self) -> list[m.Update | m.Refused | m.Hint]:
        """Take in the room's messages, and return the onlooker's updates and the shown seat's own news."""
        news = self._take(None)
        for seat in range(len(self.state.players)):
            news += self._take(seat)
        earlier, self._round = self._round, self._latest[None].view.number
        self._choose_shown(private=self.is_private, fresh_cards=earlier != self._round)
        return news

    def _take(self, seat: int | None) -> list[m.Message]:
        messages = self._room.receive(seat)
        for message in messages:
            if isinstance(message, m.Update):
                self._latest[seat] = message
                self.revision += 1
        return [it for it in messages if seat == (None if isinstance(it, m.Update) else self.shown)]
