"""What a guest keeps in order to return to a seat, in tickets.json."""

from pathlib import Path

import msgspec

from game.net.verifier import DealVerifier, is_bad
from game.storage.versioned import VersionedFile

_MOST_TICKETS = 12


class Ticket(msgspec.Struct):
    """`match` names the ticket, and the guest's own copy of the record. A `hosted` table is on this computer.

    A `refused` ticket is no longer offered. Its room code still finds the seat, as it may have been
    another host at the old address that refused it. `table_match` counts the table's earlier matches, and
    `link` is the one that phones were last shown.
    """

    profile: str
    address: str
    match: str
    hosted: bool = False
    game: str = "shengji"
    code: str = ""
    token: str = ""
    run: str = ""
    verifier: DealVerifier = msgspec.field(default_factory=DealVerifier, name="witness")
    refused: bool = False
    table_match: int = 0
    link: str = ""


class Tickets(msgspec.Struct):
    """Latest first."""

    tickets: list[Ticket] = []

    def drop(self, ticket: Ticket) -> None:
        self.tickets = [it for it in self.tickets if it.match != ticket.match]

    def put(self, ticket: Ticket) -> None:
        self.drop(ticket)
        self.tickets = sorted([ticket, *self.tickets], key=lambda it: it.refused)[:_MOST_TICKETS]


class _Version1(Tickets):
    def upgraded(self) -> Tickets:
        """It took an honest rewind for cheating, so neither its notes nor its verdicts may accuse a host."""
        for verifier in (ticket.verifier for ticket in self.tickets):
            verifier.note_restart()
            verifier.verdicts = {
                deal: "rewound" if is_bad(it) else it for deal, it in verifier.verdicts.items()
            }
        return Tickets(self.tickets)


def tickets_file(home: Path) -> VersionedFile[Tickets]:
    return VersionedFile(home / "tickets.json", "tieniu-tickets", 2, Tickets, {1: _Version1})
