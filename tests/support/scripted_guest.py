"""A guest that plays by itself, through the same client as the window's."""

import random
from collections.abc import Callable
from typing import Any

from game.games import GAMES
from game.net import protocol as p
from game.net.connection import Dial
from game.net.guest import Guest
from game.net.tickets import Ticket
from game.rooms import messages as m


class ScriptedGuest:
    """It gets ready once `people_wanted` people are at the table. An `idle` one does nothing in a deal."""

    def __init__(
        self,
        dial: Dial,
        ticket: Ticket,
        request: p.Open | p.Join | None,
        people_wanted: int = 1,
        nearby: Callable[[], list[str]] = list,
    ) -> None:
        self.guest = Guest(dial, GAMES, ticket, request, lambda: None, lambda saved: None, nearby=nearby)
        self.people_wanted, self.idle, self.refusals = people_wanted, False, 0
        self._update: m.Update | None = None
        self._answered: object = None
        self._chance = random.Random(0)

    @classmethod
    def at(
        cls, dial: Dial, address: str, request: p.Open | p.Join, people_wanted: int = 1
    ) -> "ScriptedGuest":
        return cls(dial, Ticket("", address, "scripted"), request, people_wanted)

    @property
    def is_done(self) -> bool:
        return self.guest.saved is not None and self.guest.saved.is_over

    def advance(self, seconds: float) -> None:
        guest = self.guest
        guest.advance(seconds)
        for item in guest.inbox:
            if isinstance(item, m.Refused):
                self.refusals += 1
            else:
                self._update = item
        guest.inbox = []
        if guest.roster and guest.connected and not self.is_done:
            self._answer(guest.roster, guest.view)

    def _answer(self, roster: p.Roster, view: Any | None) -> None:
        update, ticket = self._update, self.guest.ticket
        if view is None or update is None or view.is_over:
            if sum(chair.player.is_person for chair in roster.chairs) >= self.people_wanted:
                self._send_once((ticket.run, view and view.deal_number, "ready"), p.Ready())
            return
        turn, room = (ticket.run, update.room.moment, self.refusals), update.room
        if roster.seat in set(room.waiting_for) - set(room.auto) and not self.idle and turn != self._answered:
            action = roster.terms.game.make_bot("regular", self._chance.randrange(1000), None).choose(view)
            self._send_once(turn, p.Act(p.raw(action), room.moment))

    def _send_once(self, occasion: object, request: p.Request) -> None:
        if occasion != self._answered:
            self._answered = occasion
            self.guest.send(request)
