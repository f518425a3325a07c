"""The room interface: commands go in, and each seat's messages come out. All of them encode to JSON."""

from typing import Protocol

import msgspec

from engine.coach.grading import Verdict
from engine.coach.hints import Advice
from engine.shengji.actions import Action
from engine.shengji.events import Event
from engine.shengji.record import Result
from engine.shengji.refusals import Refusal
from engine.shengji.view import SeatView
from game.storage.matches import EventTable
from game.table_setup import Player, Players


class _Tagged(msgspec.Struct, frozen=True, tag=True):
    pass


class Act(_Tagged, frozen=True):
    """`moment` comes from the update the action answers. Cards dealt and passes do not change it.

    With `tutored`, a costly action is answered by a Caution instead of being made.
    """

    action: Action
    moment: int
    tutored: bool = False


class AskHint(_Tagged, frozen=True):
    """Asked again, it gets the next best. A `pointing` hint marks its cards instead of selecting them."""

    seat: int
    pointing: bool = False


class Undo(_Tagged, frozen=True):
    pass


class SetAuto(_Tagged, frozen=True):
    seat: int
    on: bool


class SetPlayer(_Tagged, frozen=True):
    seat: int
    player: Player


class SetLastDeal(_Tagged, frozen=True):
    on: bool


class Hurry(_Tagged, frozen=True):
    """Finish dealing, or cut short the pause after a trick."""


class KeepDealing(_Tagged, frozen=True):
    """Go on with a deal that has stopped for a chance to declare."""


class NextDeal(_Tagged, frozen=True):
    pass


Command = Act | AskHint | Undo | SetAuto | SetPlayer | SetLastDeal | Hurry | KeepDealing | NextDeal


class RoomState(msgspec.Struct, frozen=True, kw_only=True):
    """What everyone knows of the room. `waiting_for` may be narrower than the seats the rules let act.

    `number` is the deal's, which tells its cards and so is empty until it is over.
    """

    players: Players
    open_hands: bool
    results: tuple[Result, ...]
    auto: tuple[int, ...] = ()
    waiting_for: tuple[int, ...] = ()
    moment: int = 0
    deal_paused: bool = False
    undo_allowed: bool = False
    can_undo: bool = False
    planned_deals: int | None = None
    event: EventTable | None = None
    number: str = ""
    save_error: str | None = None

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.players) if player.is_person)


class Update(_Tagged, frozen=True):
    view: SeatView
    room: RoomState
    events: tuple[Event, ...]


class Refused(_Tagged, frozen=True):
    refusal: Refusal


class Hint(_Tagged, frozen=True):
    advice: Advice
    number: int
    out_of: int
    pointing: bool


class Caution(_Tagged, frozen=True):
    action: Action
    verdict: Verdict


Message = Update | Refused | Hint | Caution


class Room(Protocol):
    def submit(self, command: Command) -> None:
        """The outcome arrives as messages."""

    def receive(self, seat: int | None) -> list[Message]:
        """Take the messages waiting for a seat, or with None for onlookers."""

    def tick(self, seconds: float) -> None:
        """Let time pass."""

    def close(self) -> None:
        """Save, and stop all thinking."""
