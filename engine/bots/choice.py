"""What a computer player answers: an action, and why."""

from enum import StrEnum
from typing import NamedTuple, Protocol

from engine.cards import Cards
from engine.shengji.actions import Action
from engine.shengji.view import SeatView


class Reason(StrEnum):
    LONG_SUIT = "long_suit"
    WAIT = "wait"
    BURY_WEAK = "bury_weak"
    BURY_VOID = "bury_void"
    CASH_WINNER = "cash_winner"
    SAFE_THROW = "safe_throw"
    LEAD_SET = "lead_set"
    PARTNER_RUFFS = "partner_ruffs"
    DRAW_TRUMPS = "draw_trumps"
    PASS_LEAD = "pass_lead"
    FORCED = "forced"
    WIN = "win"
    RUFF = "ruff"
    FEED_POINTS = "feed_points"
    PLAY_LOW = "play_low"


class Candidate(NamedTuple):
    """A possible play. `score` is in points, and only compares plays from one position."""

    cards: Cards
    reason: Reason
    score: float


class Choice(NamedTuple):
    action: Action
    reason: Reason


class Bot(Protocol):
    def choose(self, view: SeatView) -> Choice:
        """A legal action for a seat that may act; while cards go out, a Pass means "not yet"."""
