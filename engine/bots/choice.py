"""What a computer player is, and what it chooses among."""

from typing import NamedTuple, Protocol

from engine.cards import Cards
from engine.shengji.actions import Action
from engine.shengji.view import SeatView


class Candidate(NamedTuple):
    """A possible play. `score` is in points, and only compares plays from one position."""

    cards: Cards
    score: float
    forced: bool = False


class Bot(Protocol):
    def choose(self, view: SeatView) -> Action:
        """A legal action for a seat that may act; while cards go out, a Pass means "not yet"."""
