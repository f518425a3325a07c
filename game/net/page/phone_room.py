"""A hosted room as a phone has it: with a coach, whom the host runs on the seat's own view."""

from game.net.remote_room import RemoteRoom, SeatLink
from game.rooms import messages as m
from game.rooms.coaching import Coaching


class PhoneRoom(RemoteRoom):
    def __init__(self, link: SeatLink, seat: int, coach: Coaching) -> None:
        super().__init__(link, seat)
        self._coach = coach
        self._latest: m.Update | None = None

    def submit(self, command: m.Command) -> None:
        if isinstance(command, m.AskHint) and self._latest and command.seat in self._latest.room.waiting_for:
            self._coach.ask(command, self._latest.view)
        super().submit(command)

    def receive(self, seat: int | None) -> list[m.Message]:
        messages = super().receive(seat)
        if seat is None or seat != self._seat:
            return messages
        for update in (it for it in messages if isinstance(it, m.Update)):
            # Cards are dealt without a change of moment.
            if self._latest and (update.room.moment, update.view) != (
                self._latest.room.moment,
                self._latest.view,
            ):
                self._coach.forget()
            self._latest = update
        return [*messages, *(news for _seat, news in self._coach.news() if isinstance(news, m.Hint))]
