"""What a guest keeps in order to return to a seat, in tickets.json."""

from pathlib import Path

import msgspec

from game.net.protocol import Game
from game.net.witness import Witness
from game.storage.versioned import VersionedFile


class Ticket(msgspec.Struct):
    """`match` names the guest's own copy of the record. A `hosted` table is on this computer."""

    profile: str
    address: str
    match: str
    hosted: bool = False
    game: Game = "shengji"
    code: str = ""
    token: str = ""
    run: str = ""
    witness: Witness = msgspec.field(default_factory=Witness)


class Tickets(msgspec.Struct):
    """Latest first."""

    tickets: list[Ticket] = []


def tickets_file(home: Path) -> VersionedFile[Tickets]:
    return VersionedFile(home / "tickets.json", "tieniu-tickets", 1, Tickets)
