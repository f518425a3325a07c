"""What a game adds to its rules in order to be stored, paced, coached and hosted."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Any

import msgspec

from engine.games import Game, MatchT, Stopped, ViewT
from game.players import Setup
from game.rewards.ledger import Earned
from game.rooms.presenter import Presenter
from game.rooms.turns import TurnPolicy
from game.storage.saved_match import SavedMatch, Summary
from game.storage.tables import Tables
from game.wire import WireFormat


class GamePlugin(Game[MatchT, ViewT]):
    """`record_keys` are the fields of a `SavedMatch`, beyond players and assists, that its record keeps.

    `result_type` is that of the results which `credit` stores. `judge_ops` are the requests that it adds to
    `tieniu judge`: structs with an `answer` method. `presenter` makes a phone's screens.
    """

    setup_type: type[Setup]
    summary_type: type[Summary]
    turn_policy: type[TurnPolicy[MatchT]]
    wire: WireFormat[ViewT]
    presenter: type[Presenter[ViewT]] = Presenter
    result_type: Any = int
    record_keys: tuple[str, ...] = ("online", "imported")
    judge_ops: Mapping[str, type[msgspec.Struct]] = MappingProxyType({})

    @abstractmethod
    def new_match(self, setup: Any) -> SavedMatch[MatchT]: ...
    @abstractmethod
    def setup_of(self, saved: SavedMatch[MatchT]) -> Setup:
        """The set-up for another match like this one."""

    @abstractmethod
    def summary_of(self, saved: SavedMatch[MatchT]) -> Summary: ...

    @property
    def title(self) -> str:
        return self.name.title()

    def setup_words(self, setup: Any) -> list[str]:
        return []

    def side_of(self, setup: Any, seat: int) -> int | None:
        """None in a game without fixed sides."""
        return None

    def report(self, match: MatchT) -> Iterable[str]:
        """The lines that `tieniu check` prints."""
        return ()

    def credit(self, tables: Tables, saved: SavedMatch[MatchT], at: float) -> list[Earned]:
        """Pay the players for what is finished. It is called again and again, and must pay only once."""
        return []

    def calls(self) -> dict[str, str]:
        """What players call out, by the names of the clips, in the language on screen."""
        return {}

    def clock_factor(self, view: ViewT) -> int:
        """How many times the usual turn clock this turn gets."""
        return 1

    def hints(self, view: ViewT, think_ms: int | None, stopped: Stopped) -> Sequence[object]:
        """The best first."""
        return ()

    def follows(self, action: Any, advice: Any) -> bool:
        """Whether the action is the one that a hint advised."""
        return False

    def actions_made(self, match: MatchT) -> int | None:
        """In the last deal. None in a game that has no review, and so keeps no note of helped actions."""
        return None

    def is_tutored(self, view: ViewT, action: Any) -> bool:
        """Whether the tutor has anything to look at."""
        return False

    def objection(self, view: ViewT, action: Any, think_ms: int | None, stopped: Stopped) -> object | None:
        """Why the tutor would stop the action."""
        return None
