"""What a tactic is, and the habits that a player's mistakes are sorted into."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum, auto

import msgspec

from engine.guandan.bots.slips import Slip
from engine.guandan.coach.choice import Choice
from engine.guandan.plays import Combination


class Habit(StrEnum):
    PARTNER = auto()
    BLOCKING = auto()
    BOMBS = auto()
    SHAPE = auto()
    LEADING = auto()
    FOLLOWING = auto()


class Evidence(msgspec.Struct, frozen=True):
    """`case` picks the sentence that gives the rest their meaning."""

    case: str
    play: Combination | None = None
    seat: int | None = None
    count: int = 0


Condition = Callable[[Choice], Evidence | None]
Breach = Callable[[Choice, Choice], Evidence | None]


@dataclass
class Tactic:
    """It is named after `fits`, its condition. `slips` are the breaches of it that master keeps clear of."""

    fits: Condition
    habit: Habit
    slips: tuple[Slip, ...]
    breach: Breach = lambda worse, better: None

    @property
    def name(self) -> str:
        return self.fits.__name__

    def broken_by(self, breach: Breach) -> None:
        """For the condition on which a worse choice goes against it, and a better one does not."""
        self.breach = breach


def tactic(habit: Habit, *slips: Slip) -> Callable[[Condition], Tactic]:
    return lambda fits: Tactic(fits, habit, slips)
