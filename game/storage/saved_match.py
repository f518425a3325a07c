"""A match of any game, with the facts of its table."""

import copy
import dataclasses
import hashlib
import secrets
from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Generic, Literal, Self

import msgspec
from msgspec.structs import replace

from engine.cards import Cards
from engine.games import AnyDeal, Game, MatchT, ViewT
from game.players import Players, Setup
from game.wire import WireFormat

Assist = Literal["undo", "hint", "auto", "swap"]
EventKind = Literal["cup", "duplicate", "daily"]


class EventTable(msgspec.Struct, frozen=True):
    """The place of a match in an event."""

    id: str
    kind: EventKind
    fixture: str

    @property
    def shared_prefix(self) -> str:
        """How the id begins of every event with these cards. A daily deal's id ends in its profile's."""
        return self.id.rpartition("-")[0] + "-" if self.kind == "daily" else self.id

    @property
    def stage(self) -> int:
        """The round or board, counted from 0."""
        return max(0, "12345678".find(self.fixture[:1]))


class Summary(msgspec.Struct, frozen=True, kw_only=True, tag_field="game"):
    """Enough of a match to list it. Each game adds to it, and tags it with its name.

    `helped` means that some deal had undo, hints or auto play.
    """

    players: Players
    helped: bool
    event: EventTable | None = None
    online: bool = False
    imported: bool = False

    @property
    def game(self) -> str:
        return str(self.__struct_config__.tag)


def id_time(when: datetime) -> str:
    return f"{when:%Y%m%d-%H%M%S}"


def fresh_id() -> str:
    return f"{id_time(datetime.now())}-{secrets.token_hex(3)}"


@dataclass
class SavedMatch(Generic[MatchT]):
    """`planned_deals` is the agreed length, before any deal was made the last.

    `seated` is who finished each deal, and so earns it. With `known_cards`, the deal was chosen by number.
    An `imported` match is a friend's, kept from a file. `helped` has, by deal and action, those that followed
    a hint or were made by the computer for a person. `groups` are, by seat, how people have sorted
    their hands in the deal under way.
    """

    game: "StoredGame[MatchT, Any]"
    id: str
    match: MatchT
    players: Players
    open_hands: bool = False
    planned_deals: int | None = None
    assists: dict[int, dict[str, list[int]]] = field(default_factory=dict)
    seated: dict[int, Players] = field(default_factory=dict)
    event: EventTable | None = None
    known_cards: bool = False
    online: bool = False
    imported: bool = False
    helped: dict[int, dict[int, str]] = field(default_factory=dict)
    groups: dict[int, tuple[Cards, ...]] = field(default_factory=dict)

    @property
    def deals(self) -> Sequence[AnyDeal]:
        return self.game.deals(self.match)

    @property
    def finished_deals(self) -> int:
        return self.game.finished_deals(self.match)

    @property
    def is_over(self) -> bool:
        return self.game.is_over(self.match)

    @property
    def is_practice(self) -> bool:
        return self.open_hands or self.known_cards

    @property
    def summary(self) -> Summary:
        return self.game.summary_of(self)

    @property
    def common_summary(self) -> dict[str, Any]:
        """The fields that every game's summary has."""
        return {key: getattr(self, key) for key in ("players", "event", "online", "imported")} | {
            "helped": bool(self.assists)
        }

    def players_in(self, index: int) -> Players:
        """Those who finished a deal. For any other deal, those who sit at the table now."""
        return self.seated.get(index, self.players)

    @property
    def former_players(self) -> tuple[tuple[int, Players], ...]:
        """For each change of players, the index of the last deal before it, and who finished that deal."""
        return tuple((at, it) for at, it in sorted(self.seated.items()) if it != self.players_in(at + 1))

    def had_stand_in(self, index: int, seat: int) -> bool:
        """Whether someone else, or the computer, made some of the seat's decisions in a deal."""
        assists = self.assists.get(index, {})
        return seat in (*assists.get("auto", ()), *assists.get("swap", ()))

    def came_later(self, index: int, seat: int) -> bool:
        """Whether the seat's person took it after that deal. Online, seats change only between deals."""
        return self.online and seat in self.assists.get(index, {}).get("swap", ())

    def is_own_work(self, seat: int) -> bool:
        """Whether the seat's person played every deal, and not as practice."""
        return not self.is_practice and not any(self.had_stand_in(index, seat) for index in self.assists)

    def cards_key(self, index: int) -> str:
        """Names a deal by its cards, so that a copied or renamed record is not credited again."""
        return hashlib.sha256("".join(self.deals[index].shuffle.deck).encode()).hexdigest()[:20]

    def snapshot(self) -> Self:
        """A copy that further play does not change."""
        return dataclasses.replace(
            self, assists=copy.deepcopy(self.assists), helped=copy.deepcopy(self.helped)
        )

    def up_to(self, count: int) -> Self:
        """A copy with only the first deals."""
        return dataclasses.replace(
            self,
            match=self.game.up_to(self.match, count),
            assists={at: each for at, each in self.assists.items() if at < count},
            helped={at: each for at, each in self.helped.items() if at < count},
            seated={at: each for at, each in self.seated.items() if at < count},
        )

    def without_profiles(self) -> "SavedMatch[MatchT]":
        """A copy under a new name, from which nobody here earns anything."""
        players = tuple(replace(player, profile="") for player in self.players)
        return SavedMatch(
            self.game,
            fresh_id(),
            self.match,
            players,
            self.open_hands,
            self.planned_deals,
            self.assists,
            helped=self.helped,
        )

    def note_assist(self, kind: Assist, seat: int, index: int = -1) -> None:
        seats = self.assists.setdefault(index % len(self.deals), {}).setdefault(kind, [])
        if seat not in seats:
            seats.append(seat)

    def note_helper(self, helper: Assist | None) -> None:
        """Of the next action. Any notes from there on are of actions that have been undone."""
        deal, at = len(self.deals) - 1, self.game.actions_made(self.match)
        if at is not None and (helper or deal in self.helped):
            earlier = {action: each for action, each in self.helped.get(deal, {}).items() if action < at}
            self.helped[deal] = {**earlier, at: helper} if helper else earlier

    def note_seated(self) -> None:
        if "seated" in self.game.record_keys:
            self.seated = {**self.seated, len(self.deals) - 1: self.players}


class StoredGame(Game[MatchT, ViewT]):
    """What a game adds to its rules in order to be stored and sent.

    `record_keys` are the fields of a `SavedMatch`, beyond players and assists, that its record keeps.
    """

    setup_type: type[Setup]
    summary_type: type[Summary]
    wire: WireFormat[ViewT]
    record_keys: tuple[str, ...] = ("online", "imported")

    @abstractmethod
    def new_match(self, setup: Any) -> SavedMatch[MatchT]: ...

    @abstractmethod
    def setup_of(self, saved: SavedMatch[MatchT]) -> Setup:
        """The set-up for another match like this one."""

    @abstractmethod
    def summary_of(self, saved: SavedMatch[MatchT]) -> Summary: ...

    def report(self, match: MatchT) -> Iterable[str]:
        """The lines that `tieniu check` prints."""
        return ()

    def actions_made(self, match: MatchT) -> int | None:
        """In the last deal. None in a game that has no review, and so keeps no note of helped actions."""
        return None


StoredGames = Mapping[str, StoredGame]
