"""Duplicate deals: the same cards played again with the players moved, which cancels most of the luck."""

import math
import statistics
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from engine.games import Bot, Game


class PairResult(NamedTuple):
    """The first player's lead, averaged over the deals."""

    points: float
    levels: float
    deals_won: float


class Duplicate(NamedTuple):
    """How a game is played in duplicate. `mixes` name the ways in which `rules_for_pair` can vary the rules.

    `seatings` gives the first player's seats in each playing, and `lead_of` a seat's lead in a finished deal.
    """

    game: Game
    mixes: tuple[str, ...]
    rules_for_pair: Callable[[Any, int, str], Any]
    new_deal: Callable[[str, Any], Any]
    seatings: Callable[[Any], list[tuple[int, ...]]]
    lead_of: Callable[[Any, int], PairResult]
    has_points: bool = True

    def play_pair(self, seed: str, rules: Any, first: Bot, second: Bot) -> PairResult:
        match, leads = self.new_deal(seed, rules), []
        for seats in self.seatings(rules):
            bots = [first if seat in seats else second for seat in range(self.game.seats(match))]
            leads.append(self.lead_of(self.game.deals(self.game.play_deal(match, bots))[-1], seats[0]))
        return PairResult(*map(statistics.fmean, zip(*leads, strict=True)))


def mean_and_margin(values: Sequence[float]) -> tuple[float, float]:
    """The mean, and half the width of its 95% confidence interval."""
    margin = 1.96 * statistics.stdev(values) / math.sqrt(len(values)) if len(values) > 1 else math.inf
    return statistics.fmean(values), margin
