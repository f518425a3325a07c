"""A Niuniu match with its table, and how that goes into a record and comes back."""

import hashlib
from dataclasses import dataclass, field
from typing import Any

import msgspec
from msgspec.structs import replace

from engine.jsondata import convert
from engine.niuniu.match import Match, view_of
from engine.niuniu.record import from_record, to_record
from engine.niuniu.rules import Mode
from engine.niuniu.view import SeatView
from game.storage.matches import Assist, fresh_id, read_players
from game.table_setup import NIUNIU_LENGTHS, NiuniuSetup, Player, Players


class NiuniuSummary(msgspec.Struct, frozen=True, tag="niuniu", tag_field="game"):
    players: Players
    mode: Mode
    finished_rounds: int
    max_rounds: int
    scores: tuple[int, ...]
    helped: bool
    online: bool = False
    imported: bool = False
    event: None = None

    @property
    def is_over(self) -> bool:
        return self.finished_rounds == self.max_rounds


@dataclass
class SavedNiuniu:
    id: str
    match: Match
    players: Players
    assists: dict[int, dict[str, list[int]]] = field(default_factory=dict)
    online: bool = False
    imported: bool = False

    @classmethod
    def new(cls, setup: NiuniuSetup) -> "SavedNiuniu":
        match = Match(rules=setup.rules, seats=len(setup.players), max_rounds=setup.rounds)
        return cls(fresh_id(), match, setup.players)

    @classmethod
    def from_record(cls, record: Any, name: str) -> "SavedNiuniu":
        """Raises InputError."""
        match, extras = from_record(record), convert(record["rounds"], list[_RoundExtras])
        players = read_players(record.get("players"), match.seats) or (
            Player("person"),
            *[Player()] * (match.seats - 1),
        )
        return cls(
            name,
            match,
            players,
            {at: each.assists for at, each in enumerate(extras) if each.assists},
            record.get("online") is True,
            record.get("imported") is True,
        )

    def to_record(self) -> dict[str, Any]:
        record = {**to_record(self.match), "id": self.id, "players": self.players}
        record.update({key: True for key in ("online", "imported") if getattr(self, key)})
        for index, assists in self.assists.items():
            record["rounds"][index]["assists"] = assists
        return record

    @property
    def is_over(self) -> bool:
        return self.match.is_over

    @property
    def setup(self) -> NiuniuSetup:
        """The set-up for another match like this one."""
        rounds = next((it for it in NIUNIU_LENGTHS if it >= self.match.max_rounds), NIUNIU_LENGTHS[-1])
        return NiuniuSetup(players=self.players, rules=self.match.rules, rounds=rounds)

    @property
    def summary(self) -> NiuniuSummary:
        match = self.match
        return NiuniuSummary(
            self.players,
            match.rules.mode,
            len(match.gains),
            match.max_rounds,
            match.scores,
            bool(self.assists),
            self.online,
            self.imported,
        )

    def finished_round(self, index: int) -> SeatView:
        """As an onlooker saw its end."""
        return view_of(replace(self.match, rounds=self.match.rounds[: index + 1]), None)

    def cards_key(self, index: int) -> str:
        return hashlib.sha256("".join(self.match.rounds[index].shuffle.deck).encode()).hexdigest()[:20]

    def as_a_visitors(self) -> "SavedNiuniu":
        """A copy under a new name, from which nobody here earns anything."""
        return SavedNiuniu(
            fresh_id(), self.match, tuple(replace(it, profile="") for it in self.players), self.assists
        )

    def note_assist(self, kind: Assist, seat: int) -> None:
        seats = self.assists.setdefault(len(self.match.rounds) - 1, {}).setdefault(kind, [])
        if seat not in seats:
            seats.append(seat)


class _RoundExtras(msgspec.Struct):
    assists: dict[str, list[int]] = {}
