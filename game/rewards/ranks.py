"""Ranks, which experience brings, and the skill rating, which only unaided play moves."""

from bisect import bisect_right

from engine.ladder import RUNG_LEVELS

RANK_STARTS = (0, 100, 300, 700, 1400, 2500, 4200, 7000, 12_000, 20_000)
FIRST_RATING = 1000
# Their gaps give the shares of deals that the computer players win from each other: see the benchmarks.
COMPUTER_RATINGS = {"beginner": 920, "regular": 1000, "master": 1100}
COMPUTER_RATINGS |= zip(
    RUNG_LEVELS, (880, 904, 928, 952, 976, 1000, 1017, 1033, 1050, 1067, 1083, 1100), strict=True
)
_MOST_A_DEAL = 16


def rank_at(experience: int) -> int:
    """Counted from 0."""
    return max(0, bisect_right(RANK_STARTS, experience) - 1)


def rank_progress(experience: int) -> float:
    """How far it is from this rank to the next, from 0 to 1."""
    start, *later = RANK_STARTS[rank_at(experience) :]
    return max(0, experience - start) / (later[0] - start) if later else 1.0


def rating_change(ours: float, theirs: float, *, won: bool) -> int:
    """Elo's rule, between the mean ratings of the two sides."""
    expected: float = 1 / (1 + 10 ** (max(-2000, min(2000, theirs - ours)) / 400))
    return round(_MOST_A_DEAL * (won - expected))
