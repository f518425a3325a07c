"""A seat at a host's table, from the guest's side. It returns to the seat if the connection drops."""

import contextlib
import math
from collections.abc import Callable

from msgspec.structs import replace

from engine.cards import InputError
from engine.games import AnyView
from engine.jsondata import parse_json
from game.net import protocol as p
from game.net.addresses import is_on_local_network
from game.net.connection import Connection, Dial, Ended
from game.net.countdown import Countdown
from game.net.seat_finder import SeatFinder
from game.net.tickets import Ticket
from game.net.updates import from_wire
from game.net.verifier import DealVerifier, Verdict
from game.players import Players
from game.plugin import Games
from game.rooms import messages as m
from game.storage.records import read_record
from game.storage.saved_match import SavedMatch

# A dead connection is noticed sooner than an answer is given up on, so it is never taken for a missing proof.
_REDIAL_SECONDS, _ANSWER_SECONDS = 1.5, 15.0
# A host that does not know the token may have taken over the address of the one that does.
_MOST_REFUSALS = 5
_FINAL = ("version", "no_seat", "table_failed", "replaced", "removed", "closed")


def _is_whole(roster: p.Roster) -> bool:
    """Whether every seat that it names is at the table."""
    seats = len(roster.chairs)
    known = {*range(m.SITTING_OUT, seats), *roster.watchers}
    named = {roster.seat, roster.owner, roster.claimed or 0, *roster.removable, *roster.awaited}
    named |= {each.wants or 0 for each in roster.onlookers}
    return named <= known and seats == len(roster.terms.setup.players)


class Guest:
    """`failure` is why it has given up: a host's reason or a connection's cause.

    `keep_ticket` is called whenever the ticket has changed, `rename_ticket` before it serves for another
    match, and `keep_record` after each deal.
    `inbox` holds the table's updates and refusals for a room to take. `nearby` gives the hosts among which
    a lost one is looked for, and `address` is where to call first, if not at the ticket's.
    """

    def __init__(
        self,
        dial: Dial,
        games: Games,
        ticket: Ticket,
        request: p.Open | p.Join | None,
        keep_ticket: Callable[[], None],
        keep_record: Callable[[SavedMatch], None],
        *,
        nearby: Callable[[], list[str]] = list,
        address: str = "",
        rename_ticket: Callable[[], None] = lambda: None,
    ) -> None:
        self._dial, self.ticket, self._keep_ticket, self._keep_record = dial, ticket, keep_ticket, keep_record
        self._games, self._reader, self._rename_ticket = games, p.Reader(games), rename_ticket
        self.asked_to_watch, self.was_refused_seat = isinstance(request, p.Watch), False
        self.wants_new_terms = False
        self.roster: p.Roster | None = None
        self.inbox: list[m.Update | m.Refused] = []
        self.view: AnyView | None = None
        self.saved: SavedMatch | None = None
        self.failure, self.hosts_version, self.connected, self.revision = "", p.VERSION, False, 0
        self._nearby, self._address = nearby, address or ticket.address
        self._finder: SeatFinder | None = None
        self._now = self._due = 0.0
        self._refusals = 0
        self._countdown = Countdown()
        self._proof_due = math.inf
        self._connection: Connection | None = None
        self._call(request or p.Return(ticket.token))

    @property
    def verdicts(self) -> dict[int, Verdict]:
        return self.ticket.verifier.verdicts

    @property
    def seconds_left(self) -> int | None:
        return self._countdown.seconds_left(self._now)

    @property
    def is_searching(self) -> bool:
        """Whether it has a seat on the local network, and is out of touch with the host."""
        ticket = self.ticket
        may_have_moved = bool(ticket.token) and not ticket.hosted and is_on_local_network(self._address)
        return may_have_moved and not self.connected and not self.failure

    def send(self, request: p.Request) -> None:
        if self._connection:
            self._connection.send(p.encoded(request))

    def change_game(self) -> None:
        """By the owner, during a match or after it. `wants_new_terms` tells the waiting room why."""
        self.wants_new_terms = True
        self.send(p.PlayAgain() if self.saved and self.saved.is_over else p.StopMatch())

    def take_rewind(self) -> bool:
        """Says, once, that the host has restarted and lost some play."""
        rewound, self.ticket.verifier.rewound = self.ticket.verifier.rewound, False
        return rewound

    def leave(self) -> None:
        self.send(p.Leave())
        self._hang_up()
        self.failure = self.failure or "left"
        self._search(0)

    def advance(self, seconds: float) -> None:
        self._now += seconds
        for item in self._connection.receive() if self._connection else ():
            if self._connection is None:
                break
            self.revision += 1
            try:
                self._dropped(item.cause) if isinstance(item, Ended) else self._hear(self._reader.news(item))
            except p.MALFORMED:
                self._give_up("not_tieniu")
        if self.view and self._now >= self._proof_due and self.view.deal_number not in self.verdicts:
            self.ticket.verifier.fail(self.view.deal_number)
        self._search(seconds)
        if not self.connected and not self.failure and self._now >= self._due:
            self._dropped("unreachable") if self._connection else self._call(p.Return(self.ticket.token))

    def _search(self, seconds: float) -> None:
        if self.is_searching:
            self._finder = self._finder or SeatFinder(self._dial, self.ticket.token)
            found = self._finder.search(self._nearby(), seconds)
            if found and found != self._address:
                self._hang_up()
                self._address, self._due = found, self._now
        elif self._finder:
            self._finder.close()
            self._finder = None

    def _call(self, request: p.Request) -> None:
        self._connection, self._due = self._dial(self._address), self._now + _ANSWER_SECONDS
        self.send(p.HELLO)
        self.send(request)

    def _hang_up(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection, self.connected, self._proof_due = None, False, math.inf
        self._countdown.stop()
        self.revision += 1

    def _give_up(self, failure: str) -> None:
        self._hang_up()
        self.failure = failure

    def _dropped(self, cause: str) -> None:
        self._hang_up()
        self._due = self._now + _REDIAL_SECONDS
        self.failure = "" if self.roster or self.is_searching else cause

    def _hear(self, news: p.News) -> None:
        ticket, roster = self.ticket, self.roster
        match news:
            case p.Rejected(reason="no_seat") if self.is_searching and self._refusals < _MOST_REFUSALS:
                self._refusals += 1
                self._dropped("unreachable")
            case p.Rejected() if news.reason in _FINAL or roster is None:
                self.hosts_version = news.version
                self._give_up(news.reason)
            case p.Rejected(reason="not_granted"):
                self.was_refused_seat = True
            case p.Seated():
                self.connected, self._refusals = True, 0
                if ticket.run not in ("", news.run):
                    ticket.verifier.note_restart()
                ticket.address, ticket.refused = self._address, False
                ticket.code, ticket.token, ticket.run = news.code[: p.CODE_DIGITS], news.token, news.run
                if roster:
                    self._keep_ticket()
            case p.Roster() if _is_whole(news):
                self._take_roster(news)
            case p.Commitment() if digest := ticket.verifier.pledge(news):
                self.send(p.Pledge(news.deal, digest))
            case p.Pledges() if roster and (value := ticket.verifier.reveal(news, roster.seat)):
                self._keep_ticket()
                self.send(p.Reveal(news.deal, value))
            case p.Update() if roster:
                self._see(news, roster)
            case p.Refused() if roster:
                with contextlib.suppress(*p.MALFORMED):
                    self.inbox.append(m.Refused(roster.terms.game.wire.refusal.decode(news.refusal)))
            case p.Proof() if roster:
                self._check(news, roster)

    def _take_roster(self, roster: p.Roster) -> None:
        ticket, earlier, self.roster = self.ticket, self.roster, roster
        is_new_match, ticket.game = roster.match != ticket.table_match, roster.terms.game.name
        if is_new_match:
            self._rename_ticket()
            ticket.table_match, ticket.verifier, self.saved = roster.match, DealVerifier(), None
        # A host that died before its first save is back in the waiting room.
        if is_new_match or not roster.started or (earlier and earlier.seat != roster.seat):
            self.view, self.inbox, self._proof_due = None, [], math.inf
        if is_new_match or earlier is None or earlier.terms != roster.terms:
            self._keep_ticket()

    def _see(self, news: p.Update, roster: p.Roster) -> None:
        update = from_wire(roster.terms.game.wire, news, roster.seat)
        view: AnyView = update.view
        self.ticket.verifier.see(roster.terms.game, view)
        if self.saved and not view.is_over and view.deal_number <= self.saved.finished_deals:
            # The host has gone back into a deal that the record holds as finished.
            self.saved = None
        changed = self.view is not None and self.view.phase != view.phase
        self.view, self._proof_due = view, self._now + _ANSWER_SECONDS if view.is_over else math.inf
        self._countdown.follow(news.seconds, self._now)
        self.inbox.append(update)
        if changed:
            self._keep_ticket()

    def _check(self, proof: p.Proof, roster: p.Roster) -> None:
        verifier = self.ticket.verifier
        try:
            saved = read_record(parse_json(bytes(proof.record)), self.ticket.match, self._games)
            whole = len(saved.deals) == saved.finished_deals == proof.deal > 0
            agreed = (
                saved.game is roster.terms.game
                and saved.game.setup_of(saved).rules == roster.terms.setup.rules
                and len(saved.players) == len(roster.chairs)
            )
            if not whole or not agreed:
                raise InputError("it is not the record of this deal")
            verifier.judge(proof, saved, None if roster.seat <= m.SITTING_OUT else roster.seat)
        except InputError:
            verifier.fail(proof.deal)
        else:
            if proof.deal == len(verifier.proved):
                self.saved = self._as_own(saved, roster.seat)
                self._keep_record(self.saved)
        self._keep_ticket()

    def _as_own(self, saved: SavedMatch, seat: int) -> SavedMatch:
        """Only this seat earns anything here, and only at a table that has played fair."""
        fair = self.ticket.verifier.is_fair

        def own(players: Players, *, earns: bool) -> Players:
            return tuple(
                replace(it, profile=self.ticket.profile if fair and earns and at == seat else "")
                for at, it in enumerate(players)
            )

        saved.players, saved.online = own(saved.players, earns=True), True
        saved.seated = {at: own(it, earns=not saved.came_later(at, seat)) for at, it in saved.seated.items()}
        saved.event = None
        return saved
