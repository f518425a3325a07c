"""Guandan's set-up, and what is listed of its matches."""

from engine.guandan.rules import SEATS, Levels, Rules
from game.players import Setup
from game.storage.saved_match import Summary


class GuandanSetup(Setup, frozen=True, kw_only=True):
    """With no `max_deals`, the match goes on until a side passes A."""

    rules: Rules = Rules()
    max_deals: int | None = None

    def __post_init__(self) -> None:
        if len(self.players) != SEATS:
            raise ValueError("a Guandan table has four players")
        if self.max_deals is not None and self.max_deals < 1:
            raise ValueError("a match has at least one deal")


class GuandanSummary(Summary, frozen=True, kw_only=True, tag="guandan"):
    """`level` is that of the deal under way, or the next."""

    levels: Levels
    level: str
    finished_deals: int
    winner: int | None
    known_cards: bool = False

    @property
    def is_over(self) -> bool:
        return self.winner is not None
