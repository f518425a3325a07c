"""The room interface: commands go in, and each seat's messages come out.

Views, actions, refusals, results and advice are the game's own.
"""

from typing import Any, Protocol

import msgspec

from engine.cards import Cards
from engine.games import Event
from game.players import Player, Players
from game.settings import Strictness
from game.storage.saved_match import EventTable
from game.storage.troubles import Failure

# The seat of a host whose screen shows only the public table.
SITTING_OUT = -1


class Act(msgspec.Struct, frozen=True):
    """`moment` comes from the update the action answers. Not every update changes it.

    With a `tutor` of some strictness, a costly action is answered by a Caution instead of being made.
    """

    action: Any
    moment: int
    tutor: Strictness | None = None


class AskHint(msgspec.Struct, frozen=True):
    """Asked again, it gets the next best. A `pointing` hint marks its cards instead of selecting them.

    A pupil's keeps to the lessons that have been `taught`.
    """

    seat: int
    pointing: bool = False
    taught: tuple[str, ...] | None = None


class Undo(msgspec.Struct, frozen=True):
    pass


class SetAuto(msgspec.Struct, frozen=True):
    seat: int
    on: bool


class SetGroups(msgspec.Struct, frozen=True):
    """How a person has sorted their hand, to be saved with the deal."""

    seat: int
    groups: tuple[Cards, ...]


class SetPlayer(msgspec.Struct, frozen=True):
    seat: int
    player: Player


class SetLastDeal(msgspec.Struct, frozen=True):
    on: bool


class Hurry(msgspec.Struct, frozen=True):
    """Finish dealing, or cut short the pause after a trick."""


class FinishDeal(msgspec.Struct, frozen=True):
    """The computer plays the rest of the deal for everyone, at once."""


class KeepDealing(msgspec.Struct, frozen=True):
    """Go on with a deal that has stopped for a chance to declare."""


class NextDeal(msgspec.Struct, frozen=True):
    pass


class Say(msgspec.Struct, frozen=True):
    seat: int
    phrase: str


Command = (
    Act
    | Say
    | AskHint
    | Undo
    | SetAuto
    | SetGroups
    | SetPlayer
    | SetLastDeal
    | Hurry
    | FinishDeal
    | KeepDealing
    | NextDeal
)


class Said(msgspec.Struct, frozen=True):
    """`count` tells a phrase from the same one said again."""

    seat: int
    phrase: str
    count: int


class RoomState(msgspec.Struct, frozen=True, kw_only=True):
    """What everyone knows of the room. `waiting_for` may be narrower than the seats the rules let act.

    `number` is the deal's, which tells its cards and so is empty until it is over.
    `here` is this screen's seat, at a table over the network, and `timed_out` says that the clock handed it
    to the computer. `former_players` has, for each change of players, the index of the last deal before it
    and who finished that deal.
    """

    players: Players
    open_hands: bool
    results: tuple[Any, ...] = ()
    former_players: tuple[tuple[int, Players], ...] = ()
    auto: tuple[int, ...] = ()
    waiting_for: tuple[int, ...] = ()
    moment: int = 0
    deal_paused: bool = False
    finishing: bool = False
    undo_allowed: bool = False
    can_undo: bool = False
    planned_deals: int | None = None
    event: EventTable | None = None
    is_practice: bool = False
    number: str = ""
    said: tuple[Said, ...] = ()
    here: int | None = None
    timed_out: bool = False
    is_replay: bool = False
    save_error: str | None = None
    save_errno: str = ""

    def players_in(self, index: int) -> Players:
        """Those who finished a deal."""
        return next((players for last, players in self.former_players if index <= last), self.players)

    @property
    def save_failure(self) -> Failure | None:
        return None if self.save_error is None else Failure(self.save_errno, self.save_error)

    @property
    def is_remote(self) -> bool:
        return self.here is not None

    @property
    def people(self) -> tuple[int, ...]:
        """Those at this screen."""
        if self.here is not None:
            return () if self.here == SITTING_OUT else (self.here,)
        return tuple(seat for seat, player in enumerate(self.players) if player.is_person)


class Update(msgspec.Struct, frozen=True):
    view: Any
    room: RoomState
    events: tuple[Event, ...]


class Refused(msgspec.Struct, frozen=True):
    refusal: Any


class Hint(msgspec.Struct, frozen=True):
    advice: Any
    number: int
    out_of: int
    pointing: bool


class Caution(msgspec.Struct, frozen=True):
    action: Any
    verdict: Any


Message = Update | Refused | Hint | Caution


class RoomLike(Protocol):
    """What a table client talks to: the room itself, a lesson or a replay, or a host's room."""

    def submit(self, command: Command) -> None:
        """The outcome arrives as messages."""

    def receive(self, seat: int | None) -> list[Message]:
        """Take the messages waiting for a seat, or with None for onlookers."""

    def tick(self, seconds: float) -> None:
        """Let time pass."""

    def close(self) -> None:
        """Save, and stop all thinking."""
