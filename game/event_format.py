"""How a game of two pairs is played in a cup, a duplicate event, the daily deal and the ladder."""

from abc import ABC, abstractmethod
from typing import Any, Generic, Literal

import msgspec

from engine.games import MatchT


class Score(msgspec.Struct, frozen=True):
    """How a table finished. `points` and `attacking`, which speaks of side 0, are from its last deal.

    `own` says that side 0's people made all their plays themselves, with cards that nobody here had seen.
    `only_seen` says that they did make them, but another profile had seen the cards.
    """

    winner: Literal[0, 1]
    levels: tuple[str, str]
    points: int
    attacking: bool
    helped: bool = False
    own: bool = True
    only_seen: bool = False

    @property
    def worth(self) -> int:
        """To side 0: more is better."""
        return self.points if self.attacking else -self.points


class EventFormat(ABC, Generic[MatchT]):
    rules_type: Any
    # The tallies of a player's rating, and of the deals that have moved it.
    rating_tally: str
    rated_tally: str
    # It tells this game's daily deals from another's, in their names.
    daily_name = "daily"

    @abstractmethod
    def cup_match(self, rules: Any, deals: int) -> MatchT: ...

    @abstractmethod
    def board(self, rules: Any, seed: str, number: int) -> MatchT:
        """A match of one deal, begun. Boards count from 0."""

    @abstractmethod
    def score(self, match: MatchT) -> Score: ...

    @abstractmethod
    def rules_name(self, rules: Any) -> str: ...

    @abstractmethod
    def score_words(self, score: Score) -> tuple[str, str]:
        """What its points are, to head a column; and a line that tells them."""
