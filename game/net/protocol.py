"""What a host and its guests say to each other, and the limits on it. docs/network.md describes it."""

import re
from collections.abc import Callable
from typing import Annotated, Any, Literal

import msgspec

from engine.jsondata import convert
from game.i18n import _
from game.players import Player, Players, Setup
from game.plugin import GamePlugin, Games
from game.rooms.messages import SITTING_OUT

# Version 3 only adds keys and values, so a guest of version 2 can follow it.
VERSION, OLDEST_VERSION = 3, 2
DEFAULT_PORT = 7717
CODE_DIGITS = 6
CLOCKS = (0, 30, 60)
# Those who watch have the seat numbers below that of an opener who sits out.
WATCHERS = range(SITTING_OUT - 1, SITTING_OUT - 9, -1)
MAX_REQUEST_BYTES = 4096
MAX_NEWS_BYTES = 4_000_000

Hex = Annotated[str, msgspec.Meta(pattern="^[0-9a-f]{64}$", max_length=64)]
Reason = Literal[
    "version",
    "malformed",
    "too_fast",
    "busy",
    "wrong_code",
    "too_many_tries",
    "table_full",
    "no_seat",
    "table_failed",
    "not_allowed",
    "replaced",
    "not_granted",
    "removed",
    "closed",
]


class _Message(msgspec.Struct, frozen=True, tag=lambda name: re.sub("(?<=.)([A-Z])", r"_\1", name).lower()):
    pass


class Terms:
    """What a table plays. `clock` is a turn's seconds, or 0. In JSON the set-up's key names the game."""

    def __init__(self, game: GamePlugin, setup: Setup, clock: int = 0, *, listed: bool = True) -> None:
        if clock not in CLOCKS:
            raise ValueError("a table has a clock of 0, 30 or 60")
        if not setup.may_be_hosted:
            raise ValueError("hands are never open over the network")
        self.game, self.setup, self.clock, self.listed = game, setup, clock, listed

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Terms) and vars(self) == vars(other)

    @property
    def text(self) -> str:
        clock = _("{count} s a turn").format(count=self.clock) if self.clock else ""
        return " · ".join(filter(None, [self.game.title, *self.game.setup_words(self.setup), clock]))

    def to_json(self) -> dict[str, object]:
        return {self.game.name: self.setup, "clock": self.clock, "listed": self.listed}

    @classmethod
    def from_json(cls, games: Games, data: object) -> "Terms":
        """Raises ValueError."""
        keys = msgspec.convert(data, dict[str, Any])
        named = [game for name, game in games.items() if keys.get(name) is not None]
        if len(named) != 1:
            raise ValueError("a table has one game")
        setup, options = convert(keys[named[0].name], named[0].setup_type), convert(keys, _Options)
        return cls(named[0], setup, options.clock, listed=options.listed)


class _Options(msgspec.Struct):
    clock: int = 0
    listed: bool = True


class Hello(_Message, frozen=True):
    """The first request. Its shape, and that of Rejected, are the same in every version."""

    version: int


HELLO = Hello(VERSION)


class ListTables(_Message, frozen=True):
    pass


class Open(_Message, frozen=True):
    terms: Terms
    name: str = ""
    character: str = ""
    sits_out: bool = False


class Join(_Message, frozen=True):
    code: str
    name: str = ""
    character: str = ""


class Watch(Join, frozen=True):
    """At a table that is full, or has started."""


class Return(_Message, frozen=True):
    token: Hex


class FindSeat(_Message, frozen=True):
    """Asks whether a seat is here, without giving its token to a host that may be a stranger."""

    seat_id: Hex
    nonce: Hex


class AskTable(_Message, frozen=True):
    code: str


class Claim(_Message, frozen=True):
    """For the seat of someone who is away, by one who has lost its token. The table's owner decides."""

    code: str
    seat: int


class Grant(_Message, frozen=True):
    """The owner's answer to a claim on `seat`, or to the watcher of that number who asks to play.

    With a `number`, it answers only the claim that has it.
    """

    seat: int
    on: bool
    number: int = 0


class Remove(_Message, frozen=True):
    """The owner sends a person away. In a match, the computer plays their seat."""

    seat: int


class Sit(_Message, frozen=True):
    """In a match, a watcher asks with it for a seat from the next deal, or with their own takes that back."""

    seat: int


class SetTerms(_Message, frozen=True):
    """By the owner, in the waiting room."""

    terms: Terms


class PlayAgain(_Message, frozen=True):
    """From a finished match to the waiting room of the next."""


class StopMatch(_Message, frozen=True):
    """By the owner. Everyone goes to the waiting room at once, and the deal under way counts for nothing."""


class Close(_Message, frozen=True):
    """The table's opener ends it for everyone, unless it is in mid-match."""


class Ready(_Message, frozen=True):
    """For the match to start, or for the next deal."""

    on: bool = True


class Leave(_Message, frozen=True):
    """It also withdraws a claim."""


class Pledge(_Message, frozen=True):
    deal: int
    digest: Hex


class Reveal(_Message, frozen=True):
    deal: int
    value: Hex


class Act(_Message, frozen=True):
    action: msgspec.Raw
    moment: int


class Say(_Message, frozen=True):
    phrase: str


class Auto(_Message, frozen=True):
    on: bool


class LastDeal(_Message, frozen=True):
    on: bool


Seating = Open | Join | Watch | Return
AtTable = Sit | SetTerms | Ready | PlayAgain | StopMatch | Pledge | Reveal | Act | Say | Auto | LastDeal
Request = (
    Hello | ListTables | FindSeat | AskTable | Claim | Seating | Grant | Remove | Leave | Close | AtTable
)


class Rejected(_Message, frozen=True):
    reason: str
    version: int


class Listing(msgspec.Struct, frozen=True):
    code: str
    terms: Terms
    people: tuple[Player, ...]


class Tables(_Message, frozen=True):
    """The listed tables with a free seat. `may_open` is whether the host lets its guests open others."""

    tables: tuple[Listing, ...]
    may_open: bool


class SeatFound(_Message, frozen=True):
    """Only a host that has the seat can work out the `answer`. Any other gives None."""

    answer: Hex | None


class Seated(_Message, frozen=True):
    """`run` changes when the host restarts."""

    code: str
    token: Hex
    run: str


class Chair(msgspec.Struct, frozen=True):
    """Someone who is not `present` has either `left`, or been cut off."""

    player: Player
    present: bool = True
    ready: bool = False
    left: bool = False
    phone: bool = False


class Onlooker(msgspec.Struct, frozen=True):
    """A watcher, or the opener who sits out. If `admitted`, a watcher gets the seat in `wants`."""

    seat: int
    chair: Chair
    wants: int | None = None
    admitted: bool = False


class TableInfo(_Message, frozen=True):
    """`claim_number` is that of the receiver's own claim, and `owner` is whoever is there to answer it."""

    code: str
    terms: Terms
    chairs: tuple[Chair, ...]
    started: bool
    claim_number: int = 0
    owner: int | None = None


class Roster(_Message, frozen=True):
    """`seat` is the receiver's. The `owner` may make a deal the last, and answers for a `claimed` seat.

    `ready` is the receiver's own word, since one who sits out has no chair. `removable` are the seats
    whose people the receiver may remove, and `awaited` those for whom the next deal waits. `match` counts
    the table's earlier matches.
    """

    terms: Terms
    chairs: tuple[Chair, ...]
    seat: int
    owner: int
    started: bool
    claimed: int | None = None
    ready: bool = False
    removable: tuple[int, ...] = ()
    claim_number: int = 0
    onlookers: tuple[Onlooker, ...] = ()
    awaited: tuple[int, ...] = ()
    match: int = 0

    @property
    def players(self) -> Players:
        return tuple(chair.player for chair in self.chairs)

    @property
    def is_owner(self) -> bool:
        return self.seat == self.owner

    @property
    def is_ready(self) -> bool:
        """Nobody waits for a watcher."""
        return self.ready or self.seat in WATCHERS

    @property
    def watchers(self) -> dict[int, Onlooker]:
        return {each.seat: each for each in self.onlookers if each.seat in WATCHERS}

    @property
    def applicant(self) -> Onlooker | None:
        """The watcher who waits for the owner's answer."""
        return next((it for it in self.onlookers if it.wants is not None and not it.admitted), None)

    @property
    def open_seats(self) -> list[int]:
        """Those that a computer plays for good, and that no watcher has asked for."""
        wanted = {each.wants for each in self.onlookers}
        vacant = (seat for seat, it in enumerate(self.chairs) if it.left or not it.player.is_person)
        return [seat for seat in vacant if seat not in wanted]

    def chair_of(self, seat: int) -> Chair | None:
        return (dict(enumerate(self.chairs)) | {it.seat: it.chair for it in self.onlookers}).get(seat)

    def may_remove(self, seat: int, player: Player) -> bool:
        """Whether the person who was picked is still in that seat."""
        chair = self.chair_of(seat)
        return seat in self.removable and chair is not None and chair.player == player


class Commitment(_Message, frozen=True):
    deal: int
    digest: Hex


class Pledges(_Message, frozen=True):
    deal: int
    digests: dict[int, Hex]


class Event(msgspec.Struct, frozen=True):
    kind: str
    seat: int


class Said(msgspec.Struct, frozen=True):
    seat: int
    phrase: str
    count: int


class RoomInfo(msgspec.Struct, frozen=True):
    """The part of a room's state that a guest is told. `here` is the guest's seat."""

    players: Players
    open_hands: bool
    results: tuple[msgspec.Raw, ...] = ()
    auto: tuple[int, ...] = ()
    waiting_for: tuple[int, ...] = ()
    moment: int = 0
    planned_deals: int | None = None
    number: str = ""
    said: tuple[Said, ...] = ()
    here: int | None = None
    timed_out: bool = False
    save_error: str | None = None
    save_errno: str = ""
    former_players: tuple[tuple[int, Players], ...] = ()

    def __post_init__(self) -> None:
        if any(len(players) != len(self.players) for _last, players in self.former_players):
            raise ValueError("former_players must have a player for every seat")


class Update(_Message, frozen=True):
    """`view` is the receiver's alone. `seconds` is what is left of the turn, if it is timed."""

    view: msgspec.Raw
    room: RoomInfo
    events: tuple[Event, ...] = ()
    seconds: float | None = None


class Refused(_Message, frozen=True):
    refusal: msgspec.Raw


class Proof(_Message, frozen=True):
    """Sent when a deal is over. `record` holds the match up to its end."""

    deal: int
    secret: Hex
    values: dict[int, Hex]
    record: msgspec.Raw


News = (
    Rejected
    | Tables
    | TableInfo
    | SeatFound
    | Seated
    | Roster
    | Commitment
    | Pledges
    | Update
    | Refused
    | Proof
)
# Deep nesting gives the second, and text that is not Unicode the third.
MALFORMED = (msgspec.DecodeError, RecursionError, UnicodeError)


class Reader:
    """Reads messages about tables of these games. Its methods raise one of MALFORMED."""

    def __init__(self, games: Games) -> None:
        def terms(kind: type, data: object) -> Terms:
            return Terms.from_json(games, data)

        self.request: Callable[[str | bytes], Request] = msgspec.json.Decoder(Request, dec_hook=terms).decode
        self.news: Callable[[str | bytes], News] = msgspec.json.Decoder(News, dec_hook=terms).decode


def encoded(message: object) -> str:
    return msgspec.json.encode(message, enc_hook=Terms.to_json).decode()


def raw(value: object) -> msgspec.Raw:
    return msgspec.Raw(msgspec.json.encode(value))
