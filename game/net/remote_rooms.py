"""A host's table behind the same room interface as a local one. The screen gets only this seat's view."""

import contextlib
from typing import Generic, TypeVar

import msgspec
from msgspec.structs import replace

from engine.niuniu import view as niuniu_view
from engine.shengji.refusals import Refusal
from engine.shengji.view import SeatView
from game.net import games
from game.net import protocol as p
from game.net.guest import Guest
from game.rooms import messages as m
from game.rooms.mailboxes import Mailboxes
from game.rooms.niuniu import messages as niuniu

Message = TypeVar("Message")


class _RemoteRoom(Generic[Message]):
    def __init__(self, guest: Guest) -> None:
        assert guest.roster is not None
        self._guest, self._seat = guest, guest.roster.seat
        self._mail = Mailboxes[Message]([self._seat])

    def _update(self, view: games.View, update: p.Update) -> Message:
        raise NotImplementedError

    def _refused(self, refusal: msgspec.Raw) -> Message:
        raise NotImplementedError

    def submit(self, command: m.Command | niuniu.Command) -> None:
        """Hints, undo and hurrying have no place here, and are dropped."""
        match command:
            case m.Act() | niuniu.Act():
                self._guest.send(p.Act(p.raw(command.action), command.moment))
            case m.Say():
                self._guest.send(p.Say(command.phrase))
            case m.SetAuto():
                self._guest.send(p.Auto(command.on))
            case m.SetLastDeal():
                self._guest.send(p.LastDeal(command.on))
            case m.NextDeal():
                self._guest.send(p.Ready())

    def receive(self, seat: int | None) -> list[Message]:
        if seat is None:
            self._sort()
        return self._mail.take(seat)

    def _sort(self) -> None:
        arrived, self._guest.inbox = self._guest.inbox, []
        for item in arrived:
            if isinstance(item, p.Refused):
                with contextlib.suppress(*p.MALFORMED):
                    self._mail.send(self._seat, self._refused(item.refusal))
            else:
                message = self._update(item[0], replace(item[1], room=replace(item[1].room, here=self._seat)))
                self._mail.send(None, message)
                self._mail.send(self._seat, message)

    def tick(self, seconds: float) -> None:
        """The host keeps the time."""

    def close(self) -> None:
        """The guest outlives its table on the screen."""


class RemoteShengji(_RemoteRoom[m.Message]):
    def _update(self, view: games.View, update: p.Update) -> m.Message:
        assert isinstance(view, SeatView)
        return m.Update(view, update.room, update.events)

    def _refused(self, refusal: msgspec.Raw) -> m.Message:
        return m.Refused(msgspec.json.decode(refusal, type=Refusal))


class RemoteNiuniu(_RemoteRoom[niuniu.Message]):
    def _update(self, view: games.View, update: p.Update) -> niuniu.Message:
        assert isinstance(view, niuniu_view.SeatView)
        return niuniu.Update(view, update.room)

    def _refused(self, refusal: msgspec.Raw) -> niuniu.Message:
        return niuniu.Refused(msgspec.json.decode(refusal, type=p.NiuniuRefusal).code)
