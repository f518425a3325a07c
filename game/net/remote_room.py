"""A host's room behind the same interface as a local one. The screen gets only this seat's view."""

from typing import Protocol

from game.net import protocol as p
from game.rooms import messages as m
from game.rooms.mailboxes import Mailboxes


class SeatLink(Protocol):
    """A guest, or a phone's stand-in at the host."""

    inbox: list[m.Update | m.Refused]

    def send(self, request: p.Request) -> None: ...


class RemoteRoom:
    def __init__(self, guest: SeatLink, seat: int) -> None:
        self._guest, self._seat = guest, None if seat <= m.SITTING_OUT else seat
        self._mail = Mailboxes([seat])

    def submit(self, command: m.Command) -> None:
        """Hints, undo and hurrying have no place here, and are dropped."""
        match command:
            case m.Act():
                self._guest.send(p.Act(p.raw(command.action), command.moment))
            case m.Say():
                self._guest.send(p.Say(command.phrase))
            case m.SetAuto():
                self._guest.send(p.Auto(command.on))
            case m.SetLastDeal():
                self._guest.send(p.LastDeal(command.on))
            case m.NextDeal():
                self._guest.send(p.Ready())

    def receive(self, seat: int | None) -> list[m.Message]:
        if seat is None:
            arrived, self._guest.inbox = self._guest.inbox, []
            for message in arrived:
                self._mail.send(self._seat, message)
                if isinstance(message, m.Update) and self._seat is not None:
                    self._mail.send(None, message)
        return self._mail.take(seat)

    def tick(self, seconds: float) -> None:
        """The host keeps the time."""

    def close(self) -> None:
        """The guest outlives its table on the screen."""
