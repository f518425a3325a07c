"""What a computer player chooses among."""

from typing import NamedTuple

from engine.cards import Cards


class Candidate(NamedTuple):
    """A possible play. `score` is in points, and only compares plays from one position."""

    cards: Cards
    score: float
    forced: bool = False
