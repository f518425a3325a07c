"""What a game is. Rooms, storage and the network know no more of its rules than this."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, Generic, Literal, Protocol, TypeVar, get_args

import msgspec

from engine.cards import Cards

# The kinds of event that mean the same in every game.
DEALT, UNDONE = "dealt", "undone"
BotLevel = Literal["beginner", "regular", "master"]
BOT_LEVELS: tuple[BotLevel, ...] = get_args(BotLevel)
# Says when a thinker should give up.
Stopped = Callable[[], bool]


class Event(msgspec.Struct, frozen=True):
    """Something that happened in sight of all, for animation and speech."""

    kind: str
    seat: int


class AnyAction(Protocol):
    @property
    def seat(self) -> int: ...


class AnyShuffle(Protocol):
    @property
    def deck(self) -> Cards: ...


class AnyDeal(Protocol):
    """One deal, or round, of a match."""

    @property
    def shuffle(self) -> AnyShuffle: ...
    @property
    def actions(self) -> Sequence[Any]: ...
    @property
    def to_act(self) -> tuple[int, ...]: ...
    @property
    def is_over(self) -> bool: ...


class AnyView(Protocol):
    """All that one seat may know."""

    @property
    def phase(self) -> str: ...
    @property
    def is_over(self) -> bool: ...
    @property
    def deal_number(self) -> int:
        """Counted from 1."""

    @property
    def is_secret(self) -> bool:
        """Whether people at one screen must be kept from seeing each other's cards."""


class Bot(Protocol):
    def choose(self, view: Any) -> Any:
        """A legal action for the seat whose view it is."""


if TYPE_CHECKING:
    # With these defaults a bare `SavedMatch` or `TableClient` is one of any game. Python has them from 3.13.
    import typing_extensions

    MatchT = typing_extensions.TypeVar("MatchT", default=Any)
    RulesT = typing_extensions.TypeVar("RulesT", default=Any)
    ViewT = typing_extensions.TypeVar("ViewT", bound=AnyView, default=Any)
else:
    MatchT, RulesT, ViewT = TypeVar("MatchT"), TypeVar("RulesT"), TypeVar("ViewT")


class Game(ABC, Generic[MatchT, ViewT]):
    """A match is an immutable value: its rules, and its deals so far. Actions apply to the last deal.

    A record lists the deals under `deals_key`, and is known by its `record_format`.
    """

    name: str
    record_format: str
    deals_key = "deals"

    @abstractmethod
    def seats(self, match: MatchT) -> int: ...
    @abstractmethod
    def deals(self, match: MatchT) -> Sequence[AnyDeal]: ...
    @abstractmethod
    def is_over(self, match: MatchT) -> bool: ...
    @abstractmethod
    def deal_limit(self, match: MatchT) -> int | None: ...
    @abstractmethod
    def with_deal_limit(self, match: MatchT, limit: int | None) -> MatchT: ...
    @abstractmethod
    def up_to(self, match: MatchT, count: int) -> MatchT:
        """The match with only its first deals."""

    @abstractmethod
    def next_deal(self, match: MatchT, seed: int | str | None) -> MatchT:
        """The same seed gives the same cards. None uses the system's randomness."""

    @abstractmethod
    def check(self, match: MatchT, action: Any) -> object | None:
        """Why the action is illegal, or None if it is legal."""

    @abstractmethod
    def refusal(self, code: Literal["stale", "not_your_turn"]) -> object:
        """One of the refusals that a room makes by itself, in the form that `check` gives."""

    @abstractmethod
    def apply(self, match: MatchT, action: Any) -> MatchT: ...
    @abstractmethod
    def view_of(self, match: MatchT, seat: int | None) -> ViewT:
        """None is an onlooker."""

    @abstractmethod
    def history(self, match: MatchT) -> Iterator[MatchT]:
        """The match at every point of its last deal that a seat can have been shown."""

    @abstractmethod
    def to_record(self, match: MatchT) -> dict[str, Any]: ...
    @abstractmethod
    def from_record(self, data: object) -> MatchT:
        """Replay a record. Raises InputError."""

    def events_of(self, after: MatchT, action: Any) -> tuple[Event, ...]:
        return ()

    def results(self, match: MatchT) -> tuple[Any, ...]:
        """A line for each finished deal, if views do not carry the score sheet."""
        return ()

    def deal_code(self, match: MatchT) -> str:
        """What a player can type to get the last deal's cards again. Empty until it is over."""
        return ""

    def finished_deals(self, match: MatchT) -> int:
        return sum(deal.is_over for deal in self.deals(match))

    @abstractmethod
    def make_bot(self, level: str, seed: int | None, think_ms: int | None, stopped: Stopped = bool) -> Bot:
        """With a seed, the same view gets the same choice."""

    def step(self, match: MatchT, bots: Sequence[Bot]) -> MatchT:
        """The least that computer players can move a deal on by."""
        seat = self.deals(match)[-1].to_act[0]
        return self.apply(match, bots[seat].choose(self.view_of(match, seat)))

    def play_deal(self, match: MatchT, bots: Sequence[Bot]) -> MatchT:
        while not self.deals(match)[-1].is_over:
            match = self.step(match, bots)
        return match

    def self_play(self, match: MatchT, bots: Sequence[Bot], seed: int | str) -> Iterator[MatchT]:
        """The match after each step, to its end."""
        while not self.is_over(match):
            if all(deal.is_over for deal in self.deals(match)[-1:]):
                match = self.next_deal(match, seed)
            yield (match := self.step(match, bots))
