"""Network play for the window: finding tables, sitting at one, and the tickets to return by."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.career.career import Career
from game.net import protocol as p
from game.net.addresses import page_link
from game.net.guest import Guest
from game.net.host_poller import HostPoller
from game.net.tickets import Ticket, Tickets, tickets_file
from game.net.transport import Transport
from game.storage.claims import Claims
from game.storage.match_index import DONE_FOLDER
from game.storage.saved_match import SavedMatch, fresh_id
from game.storage.troubles import unwritable

_HOSTING = "/hosting"


class HostingElsewhere(OSError):
    """Another running copy has this folder's tables."""


class SeatedElsewhere(OSError):
    """Another running copy is sitting in the seat."""


class Network:
    """`guest` is the seat that the player has, or is asking for. `last_typed` is a code and an address."""

    def __init__(self, home: Path, career: Career, claims: Claims, transport: Transport) -> None:
        self._home, self._career, self._claims, self._file = home, career, claims, tickets_file(home)
        self.transport = transport
        self.poller = HostPoller(lambda address: self.transport.dial(address), career.games)
        self.guest: Guest | None = None
        self.last_typed = "", ""
        if self._file.trouble:
            career.news.append(self._file.trouble._replace(subject="tickets"))

    @property
    def tickets(self) -> list[Ticket]:
        """For the tables that the player can return to, latest first."""
        own = (it for it in self._file.content.tickets if it.profile == self._career.me.id)
        return [it for it in own if it.game in self._career.games and not it.refused]

    def reload_tickets(self) -> None:
        """Another window may have changed them."""
        self._file.reload()

    @property
    def is_hosting(self) -> bool:
        return self.transport.people_hosted() > 0

    @property
    def is_hosting_others(self) -> bool:
        return self.transport.people_hosted() > bool(self.guest and self.guest.ticket.hosted)

    @property
    def table_addresses(self) -> list[str]:
        """Where friends can reach the player's table."""
        if self.guest is None:
            return []
        return self.transport.public_addresses() if self.guest.ticket.hosted else [self.guest.ticket.address]

    @property
    def page_link(self) -> str:
        """What a phone opens to reach the player's table, if there is a network."""
        addresses = self.table_addresses
        return page_link(addresses[0], self.guest.ticket.code) if addresses and self.guest else ""

    def take_new_link(self) -> bool:
        """Says, once, that the address of the player's own table is no longer the one that phones have."""
        guest, link = self.guest, self.page_link
        if not (guest and guest.roster and guest.ticket.hosted and link) or link == guest.ticket.link:
            return False
        earlier, guest.ticket.link = guest.ticket.link, link
        self._change(guest.ticket, Tickets.put)
        return bool(earlier) and any(chair.phone and not chair.present for chair in guest.roster.chairs)

    def look_around(self, server: str, seconds: float) -> None:
        self.poller.watch([*self.transport.nearby(), *([server] if server else [])], seconds)

    def open_table(self, terms: p.Terms, server: str = "", *, sits_out: bool = False) -> None:
        """At a server, or else on this computer. Raises OSError."""
        me = self._career.me
        ticket = Ticket(me.id, server or self._host(None), fresh_id(), hosted=not server)
        self._sit(ticket, p.Open(terms, me.name, me.character, sits_out))

    def join(self, address: str, code: str, *, watching: bool = False) -> None:
        """If the table has started and the player has a seat at it, they are put back in that."""
        me, request = self._career.me, p.Watch if watching else p.Join
        self._sit(Ticket(me.id, address, fresh_id(), code=code), request(code, me.name, me.character))

    def ticket_for(self, code: str) -> Ticket | None:
        """The player's seat at someone else's table, unless another window is sitting in it."""
        own = (it for it in self._file.content.tickets if it.profile == self._career.me.id and not it.hosted)
        return next((it for it in own if it.code == code and self._claims.is_free(it.match)), None)

    def go_back(self, ticket: Ticket) -> None:
        """Raises OSError."""
        if not self._claims.is_free(ticket.match):
            raise SeatedElsewhere
        if ticket.hosted:
            port = ticket.address.rpartition(":")[2]
            ticket.address = self._host(int(port) % 2**16 if port.isdecimal() else None)
        self._sit(ticket, None)

    def forget(self, ticket: Ticket) -> None:
        self._change(ticket, Tickets.drop)

    def retry_writes(self) -> None:
        self._file.retry(self._claims)

    def leave(self) -> None:
        """A ticket is kept only for a match that is still being played."""
        guest, self.guest = self.guest, None
        self.poller.close()
        if guest:
            roster = guest.roster
            holds_no_cards = roster is not None and (not roster.started or roster.seat in p.WATCHERS)
            if (
                holds_no_cards
                or guest.failure in ("removed", "closed")
                or (guest.saved and guest.saved.is_over)
            ):
                self.forget(guest.ticket)
                if guest.ticket.hosted:
                    guest.send(p.Close())
            elif guest.failure == "no_seat":
                guest.ticket.refused = True
                self._change(guest.ticket, Tickets.put)
            guest.leave()
            self._claims.release(guest.ticket.match)

    def advance(self, seconds: float) -> None:
        self.transport.advance(seconds)
        if guest := self.guest:
            guest.advance(seconds)
            if guest.failure == "table_full" and (ticket := self.ticket_for(guest.ticket.code)):
                self._sit(ticket, None, guest.ticket.address)

    def close(self) -> None:
        # The host stops first, so that no computer covers for its own player on the way out.
        is_awaited = self.is_hosting_others
        self.transport.close()
        if is_awaited and self.guest and self.guest.ticket.hosted:
            # Its ticket stays, even in the waiting room, since the others keep calling.
            self.guest.leave()
            self.guest = None
        self.leave()

    def _host(self, port: int | None) -> str:
        if not self._claims.take(_HOSTING):
            raise HostingElsewhere
        return self.transport.host(port)

    def _sit(self, ticket: Ticket, request: p.Open | p.Join | None, address: str = "") -> None:
        self.leave()
        self._claims.take(ticket.match)
        keep = partial(self._change, ticket, Tickets.put)
        self.guest = Guest(
            self.transport.dial,
            self._career.games,
            ticket,
            request,
            keep,
            self._keep_record,
            nearby=self.transport.nearby,
            address=address,
            rename_ticket=partial(self._rename, ticket),
        )

    def _rename(self, ticket: Ticket) -> None:
        """Each match has a record of its own in History, under the ticket's name."""
        self.forget(replace(ticket))
        self._claims.release(ticket.match)
        ticket.match = fresh_id()
        self._claims.take(ticket.match)

    def _change(self, ticket: Ticket, edit: Callable[[Tickets, Ticket], None]) -> None:
        try:
            self._file.change(ticket.match, lambda tickets: edit(tickets, ticket), self._claims)
        except OSError as error:
            self._career.news.append(unwritable("tickets", self._file.path, error))

    def _keep_record(self, saved: SavedMatch) -> None:
        try:
            self._career.store.add(saved)
        except OSError as error:
            self._career.news.append(unwritable("record", self._home / DONE_FOLDER, error))
