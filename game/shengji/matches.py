"""Shengji's set-up, and what is listed of its matches."""

import msgspec
from msgspec.structs import replace

from engine.shengji.rules import Levels, Rules, parse_levels
from game.players import Setup, clean_name, for_seats
from game.storage.saved_match import Summary

MATCH_LENGTHS = (None, 1, 4, 8)
_LOWEST = ()


class ShengjiSetup(Setup, frozen=True, kw_only=True):
    """`dealer` None leaves the first deal to declaring, or to a draw if the levels are not the lowest."""

    rules: Rules = Rules()
    levels: Levels = _LOWEST
    dealer: int | None = None
    max_deals: int | None = None
    open_hands: bool = False

    def __post_init__(self) -> None:
        if len(self.players) != self.rules.seats:
            raise ValueError(f"a table has {self.rules.seats} players")
        msgspec.structs.force_setattr(
            self,
            "levels",
            self.rules.first_levels if self.levels == _LOWEST else parse_levels(self.levels, self.rules),
        )
        if self.dealer not in (None, *range(self.rules.seats)):
            raise ValueError(f"seats are 0 to {self.rules.seats - 1}")
        if self.max_deals is not None and self.max_deals < 1:
            raise ValueError("a match has at least one deal")

    @property
    def may_be_hosted(self) -> bool:
        return not self.open_hands

    @property
    def deal_limit(self) -> int | None:
        """A match that might otherwise never end has the longest of the limits."""
        return self.max_deals or (MATCH_LENGTHS[-1] if self.rules.is_rarely_held else None)

    @property
    def lengths(self) -> tuple[int | None, ...]:
        return MATCH_LENGTHS[1:] if self.rules.is_rarely_held else MATCH_LENGTHS

    def with_rules(self, rules: Rules) -> "ShengjiSetup":
        """Players keep their seats. Agreed levels stay, unless they now run from another rank or number."""
        same = rules.first_levels == self.rules.first_levels
        return replace(
            self,
            rules=rules,
            players=for_seats(self.players, rules.seats),
            levels=self.levels if same else rules.first_levels,
            dealer=self.dealer if self.dealer in range(rules.seats) else None,
        )


class NamedRules(msgspec.Struct, frozen=True):
    """A family's own rules."""

    name: str
    rules: Rules

    def __post_init__(self) -> None:
        msgspec.structs.force_setattr(self, "name", clean_name(self.name))


class ShengjiSummary(Summary, frozen=True, kw_only=True, tag="shengji"):
    """`trumps` (suit and level), `tricks` and `points` are those of a deal that is being played.

    `winners` are any sides that share the win with `winner`.
    """

    deal_number: int
    finished_deals: int
    levels: Levels
    winner: int | None
    open_hands: bool
    known_cards: bool = False
    rules: Rules = Rules()
    trumps: tuple[str, str] | None = None
    tricks: int = 0
    points: int = 0
    winners: tuple[int, ...] = ()
