"""All that a game gives the rest of Tieniu, short of its screens."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

import msgspec

from engine.games import MatchT, ViewT
from game.event_format import EventFormat
from game.players import AGAINST_COMPUTER, Player, Players, Setup
from game.rewards.ledger import Earned
from game.rooms.room_game import RoomGame
from game.storage.saved_match import SavedMatch, fresh_id
from game.storage.tables import Tables
from game.table.controller import TableController
from game.table.options import ChangeSetup, Option
from game.table.presenter import Presenter


class GamePlugin(RoomGame[MatchT, ViewT]):
    """`result_type` is that of the results which `credit` stores. `judge_ops` are its requests to
    `tieniu judge`: structs with an `answer` method. `presenter` makes a phone's screens of a `controller`.
    """

    events: EventFormat[MatchT]
    number_lengths: tuple[int, ...] = ()
    controller: type[TableController[ViewT]] = TableController
    presenter: type[Presenter[ViewT]] = Presenter
    result_type: Any = int
    judge_ops: Mapping[str, type[msgspec.Struct]] = MappingProxyType({})

    def setup_words(self, setup: Any) -> list[str]:
        return []

    def usual_setup(self) -> Setup:
        """For a table that a phone opens."""
        return self.setup_type(players=(Player(),) * len(AGAINST_COMPUTER))

    def setup_options(self, setup: Any, change: ChangeSetup) -> list[Option]:
        """For a hosted table."""
        return []

    def numbered_match(self, digits: str) -> MatchT:
        """A match of the deal with this number, which has one of the `number_lengths`. Raises InputError."""
        raise NotImplementedError

    def deal_alone(self, match: MatchT, index: int) -> MatchT:
        """A match of only that deal, before its first action. A game with deal numbers has it."""
        raise NotImplementedError

    def of_known_cards(self, match: MatchT, players: Players) -> SavedMatch[MatchT]:
        return SavedMatch(self, fresh_id(), match, players, planned_deals=1, known_cards=True)

    def dealt_again(self, saved: SavedMatch[MatchT], index: int, players: Players) -> SavedMatch[MatchT]:
        return self.of_known_cards(self.deal_alone(saved.match, index), players)

    def side_of(self, setup: Any, seat: int) -> int | None:
        """None in a game without fixed sides."""
        return None

    def calls(self) -> dict[str, str]:
        """What players call out, by the names of the clips, in the language on screen."""
        return {}

    def clock_factor(self, view: ViewT) -> int:
        """How many times the usual turn clock this turn gets."""
        return 1

    def credit(self, tables: Tables, saved: SavedMatch[MatchT], at: float) -> list[Earned]:
        """Pay the players for what is finished. It is called again and again, and must pay only once."""
        return []


Games = Mapping[str, GamePlugin]
