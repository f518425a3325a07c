"""A host's many tables and connections: it seats each guest, and takes each request to its table."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass

from game.net import protocol as p
from game.net.addresses import is_loopback
from game.net.eviction import MOST_TABLES_AN_ADDRESS, has_expired, least_needed
from game.net.hosted_table import HostedTable, HostResources
from game.net.rate_limits import RequestRate, TryLimit
from game.net.seats import Occupant, Peer, SeatClaim, seat_answer
from game.net.shuffling import digest_of
from game.net.table_files import KeptTable
from game.rooms.messages import SITTING_OUT

MOST_CONNECTIONS, MOST_CONNECTIONS_AN_ADDRESS = 900, 16
MOST_TABLES, MOST_LISTED = 200, 50
_BAD_REQUESTS = 10
_CLAIM_NUMBERS = range(100, 1000)
_SILENCE_SECONDS = 30
# Long enough for the owner to start the match without the person they have removed.
_BARRED_SECONDS = 60


@dataclass
class _Client:
    rate: RequestRate
    greeted: bool = False
    faults: int = 0
    place: tuple[HostedTable, Occupant] | None = None
    claim: HostedTable | None = None


class Hub:
    """It touches no socket. With `anyone_opens` off, only this computer may open a table."""

    def __init__(
        self, resources: HostResources, log: Callable[[Exception], None], *, anyone_opens: bool
    ) -> None:
        self.resources, self._log, self._anyone_opens = resources, log, anyone_opens
        self.tables = {
            code: HostedTable(code, kept, saved, resources)
            for code, kept, saved in resources.files.read_all()
        }
        self.reader = p.Reader(resources.games)
        self._clients: dict[Peer, _Client] = {}
        self._openers: dict[str, str] = {}
        self._failed_seats: set[str] = set()
        self._barred: dict[tuple[str, str], float] = {}
        self._wrong_codes, self._claims_made = TryLimit(), TryLimit()
        self._run, self._now, self._swept_at = secrets.token_hex(8), 0.0, 0.0

    @property
    def playing(self) -> int:
        """How many people are at tables whose matches are not over."""
        return sum(len(table.seats.present) for table in list(self.tables.values()) if not table.is_over)

    @property
    def has_unsaved_tables(self) -> bool:
        return bool(self.resources.files.unsaved)

    def connect(self, peer: Peer) -> None:
        same = 0 if is_loopback(peer.address) else sum(it.address == peer.address for it in self._clients)
        if len(self._clients) >= MOST_CONNECTIONS or same >= MOST_CONNECTIONS_AN_ADDRESS:
            self._reject(peer, "busy", closing=True)
        else:
            self._clients[peer] = _Client(RequestRate(self._now))

    def disconnect(self, peer: Peer) -> None:
        if (client := self._clients.pop(peer, None)) and client.place:
            client.place[0].detach(client.place[1])
        if client:
            self._withdraw_claim(peer, client)

    def _withdraw_claim(self, peer: Peer, client: _Client) -> None:
        table, client.claim = client.claim, None
        if table and table.code in self.tables and table.seats.claim and table.seats.claim.peer is peer:
            table.seats.claim = None
            table.send_roster()

    def occupant_of(self, peer: Peer) -> Occupant | None:
        return client.place[1] if (client := self._clients.get(peer)) and client.place else None

    def admits(self, peer: Peer) -> bool:
        """Count one request against the peer's rate, and say whether it may be served."""
        if (client := self._clients.get(peer)) is None:
            return False
        if client.rate.admits(self._now):
            return True
        self._reject(peer, "too_fast", closing=True)
        return False

    def receive(self, peer: Peer, data: str | bytes) -> None:
        if not self.admits(peer):
            return
        client = self._clients[peer]
        try:
            request = self.reader.request(data)
        except p.MALFORMED:
            client.faults += 1
            self._reject(peer, "malformed", closing=not client.greeted or client.faults >= _BAD_REQUESTS)
            return
        try:
            reason = self._serve(peer, client, request)
        except Exception as error:
            self._log(error)
            reason = "not_allowed"
        if reason:
            self._reject(peer, reason, closing=not client.greeted)

    def tick(self, seconds: float) -> None:
        self._now += seconds
        for table in list(self.tables.values()):
            try:
                table.tick(seconds)
            except Exception as error:
                # Its file stays for the next start, and the others play on.
                self._log(error)
                self._failed_seats |= {each.digest for each in table.seats.taken.values()}
                self._shut(table, "table_failed")
        if self._now >= self._swept_at + 1:
            self._sweep()

    def close(self) -> None:
        for table in self.tables.values():
            table.close()

    def _reject(self, peer: Peer, reason: p.Reason, *, closing: bool = False) -> None:
        peer.send(p.encoded(p.Rejected(reason, p.VERSION)))
        if closing:
            self.disconnect(peer)
            peer.close()

    def _serve(self, peer: Peer, client: _Client, request: p.Request) -> p.Reason | None:
        if isinstance(request, p.Hello) or not client.greeted:
            client.greeted = isinstance(request, p.Hello) and p.OLDEST_VERSION <= request.version <= p.VERSION
            return None if client.greeted else "version"
        if isinstance(request, p.ListTables):
            peer.send(p.encoded(p.Tables(self._listings(), self._anyone_opens)))
            return None
        if isinstance(request, p.FindSeat):
            seats = (each for table in self.tables.values() for each in table.seats.taken.values())
            answers = (seat_answer(it.digest, request.nonce) for it in seats if it.seat_id == request.seat_id)
            peer.send(p.encoded(p.SeatFound(next(answers, None))))
            return None
        if isinstance(request, p.AskTable | p.Claim):
            return "not_allowed" if client.place else self._enquire(peer, client, request)
        if isinstance(request, p.Seating):
            return "not_allowed" if client.place else self._seat(peer, request)
        if isinstance(request, p.Leave) and (client.place or client.claim):
            self._leave(peer, client)
            return None
        return self._serve_seated(*client.place, request) if client.place else "not_allowed"

    def _serve_seated(self, table: HostedTable, occupant: Occupant, request: p.Request) -> p.Reason | None:
        match request:
            case p.Grant():
                return self._grant(table, occupant, request)
            case p.Remove():
                return self._remove(table, occupant, request.seat)
            case p.Close() if (
                occupant is next(iter(table.seats.taken.values())) and not table.is_in_mid_match
            ):
                table.is_closed = True
                if not table.is_over:
                    self._discard(table, "closed")
                return None
            case p.PlayAgain() | p.StopMatch() if table.is_closed:
                return "closed"
        return None if isinstance(request, p.AtTable) and table.handle(occupant, request) else "not_allowed"

    def _leave(self, peer: Peer, client: _Client) -> None:
        self._withdraw_claim(peer, client)
        if client.place:
            (table, occupant), client.place = client.place, None
            table.detach(occupant, for_good=True)
            if table.is_deserted and not table.is_in_mid_match:
                self._discard(table, "closed")

    def _enquire(self, peer: Peer, client: _Client, request: p.AskTable | p.Claim) -> p.Reason | None:
        if not isinstance(table := self._find(peer, request.code), HostedTable):
            return table
        seats = table.seats
        if isinstance(request, p.AskTable):
            number = seats.claim.number if seats.claim and seats.claim.peer is peer else 0
            info = p.TableInfo(
                table.code, table.terms, seats.chairs, table.started, number, seats.answering_owner
            )
            peer.send(p.encoded(info))
            return None
        self._withdraw_claim(peer, client)
        occupant = seats.seated.get(request.seat)
        if occupant is None or occupant.peer:
            return "not_granted"
        if seats.claimed is not None:
            return "busy"
        # Each claim interrupts the owner, so it is rationed as a wrong code is.
        if self._claims_made.is_reached(peer.address):
            return "too_many_tries"
        self._claims_made.count(peer.address)
        seats.claim, client.claim = SeatClaim(peer, occupant, secrets.choice(_CLAIM_NUMBERS)), table
        table.send_roster()
        return None

    def _grant(self, table: HostedTable, asker: Occupant, request: p.Grant) -> p.Reason | None:
        seats, claim = table.seats, table.seats.claim
        if seats.seat_of(asker) != seats.owner:
            return "not_allowed"
        if (watcher := seats.watchers.get(request.seat)) and watcher.wants is not None:
            watcher.wants, watcher.admitted = watcher.wants if request.on else None, request.on
            if watcher.peer and not request.on:
                self._reject(watcher.peer, "not_granted")
        elif claim and seats.claimed == request.seat and request.number in (0, claim.number):
            seats.claim = None
            if request.on and claim.occupant.peer is None and self._clients[claim.peer].place is None:
                self._attach(claim.peer, table, claim.occupant, claim.occupant.new_token())
                return None
            self._reject(claim.peer, "not_granted")
        else:
            return "not_allowed"
        table.send_roster()
        return None

    def _remove(self, table: HostedTable, asker: Occupant, seat: int) -> p.Reason | None:
        seats = table.seats
        if seat not in seats.removable_by(seats.seat_of(asker)):
            return "not_allowed"
        occupant = seats.taken[seat]
        if seats.claim and seats.claimed == seat:
            self._reject(seats.claim.peer, "not_granted")
            seats.claim = None
        if peer := occupant.peer:
            self._clients[peer].place = None
            self._reject(peer, "removed")
            if not is_loopback(peer.address):
                self._barred[table.code, peer.address] = self._now + _BARRED_SECONDS
        table.remove(occupant)
        return None

    def _listings(self) -> tuple[p.Listing, ...]:
        waiting = (
            it for it in self.tables.values() if it.terms.listed and it.seats.present and not it.started
        )
        return tuple(
            p.Listing(it.code, it.terms, tuple(each.player for each in it.seats.taken.values()))
            for it in waiting
            if it.seats.free
        )[:MOST_LISTED]

    def _seat(self, peer: Peer, request: p.Seating) -> p.Reason | None:
        if isinstance(request, p.Return):
            return self._seat_again(peer, request.token)
        table = (
            self._open(peer, request.terms) if isinstance(request, p.Open) else self._find(peer, request.code)
        )
        if not isinstance(table, HostedTable):
            return table
        if self._now < self._barred.get((table.code, peer.address), 0):
            return "removed"
        seats, sits_out = table.seats, isinstance(request, p.Open) and request.sits_out
        free = seats.free_to_watch if isinstance(request, p.Watch) else [] if table.started else seats.free
        if not free:
            return "table_full"
        seat = SITTING_OUT if sits_out else free[0]
        self._attach(peer, table, *seats.admit(seat, request.name, request.character, started=table.started))
        return None

    def _seat_again(self, peer: Peer, token: str) -> p.Reason | None:
        digest = digest_of(token)
        for table in self.tables.values():
            for occupant in list(table.seats.taken.values()):
                if secrets.compare_digest(occupant.digest.encode(), digest.encode()):
                    if occupant.peer:
                        self._reject(occupant.peer, "replaced", closing=True)
                    self._attach(peer, table, occupant, token)
                    return None
        return "table_failed" if digest in self._failed_seats else "no_seat"

    def _attach(self, peer: Peer, table: HostedTable, occupant: Occupant, token: str) -> None:
        self._clients[peer].place = table, occupant
        peer.send(p.encoded(p.Seated(table.code, token, self._run)))
        table.attach(occupant, peer)

    def _find(self, peer: Peer, code: str) -> HostedTable | p.Reason:
        if self._wrong_codes.is_reached(peer.address):
            return "too_many_tries"
        if code not in self.tables:
            self._wrong_codes.count(peer.address)
            return "wrong_code"
        return self.tables[code]

    def _open(self, peer: Peer, terms: p.Terms) -> HostedTable | p.Reason:
        if not (self._anyone_opens or is_loopback(peer.address)):
            return "not_allowed"
        in_use = (it for it in self.tables.values() if it.seats.present and not it.is_over)
        own = sum(self._openers.get(it.code) == peer.address for it in in_use)
        if own >= MOST_TABLES_AN_ADDRESS and not is_loopback(peer.address):
            return "busy"
        while len(self.tables) >= MOST_TABLES:
            if (abandoned := least_needed(self.tables.values(), self._openers)) is None:
                return "busy"
            self._discard(abandoned)
        code = self._unused_code()
        self.tables[code] = HostedTable(code, KeptTable(terms, [], []), None, self.resources)
        self._openers[code] = peer.address
        return self.tables[code]

    def _unused_code(self) -> str:
        while True:
            code = f"{secrets.randbelow(10**p.CODE_DIGITS):0{p.CODE_DIGITS}}"
            if code not in self.tables and not self.resources.files.exists(code):
                return code

    def _sweep(self) -> None:
        if self._now // 60 != self._swept_at // 60:
            self._wrong_codes.clear()
            self._claims_made.clear()
        self._swept_at = self._now
        self._barred = {who: until for who, until in self._barred.items() if until > self._now}
        for peer, client in list(self._clients.items()):
            if not client.place and self._now > client.rate.heard_at + _SILENCE_SECONDS:
                self.disconnect(peer)
                peer.close()
        for table in list(self.tables.values()):
            if has_expired(table, at_server=self._anyone_opens):
                self._discard(table)

    def _shut(self, table: HostedTable, reason: p.Reason) -> None:
        del self.tables[table.code]
        self._openers.pop(table.code, None)
        self.resources.files.unsaved.discard(table.code)
        for peer, client in list(self._clients.items()):
            if client.place and client.place[0] is table:
                client.place = None
                self._reject(peer, reason, closing=reason != "closed")

    def _discard(self, table: HostedTable, reason: p.Reason = "no_seat") -> None:
        table.close()
        self._shut(table, reason)
        self.resources.files.remove(table.code)
