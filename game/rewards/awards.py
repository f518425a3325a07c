"""Achievements. Each is a tally that has reached a goal."""

from collections import Counter
from typing import NamedTuple


class Award(NamedTuple):
    """An award `for_taking_part` counts whoever made the plays. Any other counts only the player's own.

    The tally named by `also` is added to it.
    """

    name: str
    tally: str
    goal: int
    experience: int
    for_taking_part: bool = False
    also: str = ""

    @property
    def key(self) -> str:
        return f"award:{self.name}"

    @property
    def excluded_tally(self) -> str:
        """The part of the tally that stands in the statistics, but does not count here."""
        return f"not_own/{self.tally}"

    def progress(self, tallies: Counter[str]) -> int:
        return tallies[self.tally] + tallies[self.also] - tallies[self.excluded_tally]


AWARDS = (
    Award("first_deal", "deals", 1, 10, for_taking_part=True, also="guandan_deals"),
    Award("first_hold", "held", 1, 20),
    Award("first_takeover", "taken", 1, 20),
    Award("kitty", "own_kitties", 1, 30),
    Award("big_kitty", "big_kitties", 1, 80),
    Award("shutout", "own_shutouts", 1, 150),
    Award("streak", "streak", 5, 80),
    Award("unaided", "masters_beaten", 10, 100),
    Award("to_ace", "aces_held", 1, 150),
    Award("hundred", "deals", 100, 100, for_taking_part=True, also="guandan_deals"),
    Award("thousand", "deals", 1000, 500, for_taking_part=True, also="guandan_deals"),
    Award("graduate", "lessons", 22, 100),
    Award("solver", "puzzles", 36, 150),
    Award("cup", "cups", 1, 100),
    Award("master_cup", "master_cups", 1, 250),
    Award("duplicate", "duplicates_won", 1, 150),
    Award("daily_win", "dailies_won", 1, 50),
    Award("daily_week", "dailies", 7, 80, for_taking_part=True),
    Award("bull_bull", "niuniu_bullbulls", 10, 40),
    Award("rare_hand", "niuniu_specials", 1, 60),
    Award("top_bull", "niuniu_firsts", 3, 60),
    Award("first_out", "guandan_firsts", 1, 20),
    Award("double", "guandan_doubles", 5, 60),
    Award("past_ace", "guandan_aces", 1, 150),
)
