"""What a coach makes of a seat's decisions, in any game. Actions, views and reasons are the game's own."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import Any, NamedTuple

import msgspec

# A fall in the chance of winning, after a sound play, that is worth a word.
_BAD_LUCK = 0.25


class Prospect(NamedTuple):
    """A seat's `chance` of winning the deal, and the levels and points that it may expect."""

    chance: float
    levels: float
    points: float


class Comparison(NamedTuple):
    """`gain` is that of the first option over the second, in the search's unit, and `error` its noise."""

    first: Prospect
    second: Prospect
    gain: float
    error: float


class Grade(StrEnum):
    """A `CLOSE` choice may be the worse, but by little, or by too little to fault without a reason."""

    GOOD = auto()
    PRAISED = auto()
    CLOSE = auto()
    MISTAKE = auto()


class Verdict(msgspec.Struct, frozen=True):
    """`other` is the better choice for a mistake, and the tempting one for a praised choice.

    `cost` is how far the choice falls behind the best, in the search's unit, and `noise` how far it may
    by chance. `fine` are all the choices that are nearly as good as the best.
    """

    grade: Grade
    played: Any
    prospect: Prospect
    other: Any
    other_prospect: Prospect
    reason: Any = None
    cost: float = 0.0
    noise: float = 0.0
    fine: tuple[Any, ...] = ()

    @property
    def is_mistake(self) -> bool:
        return self.grade is Grade.MISTAKE

    @property
    def best(self) -> Any:
        return self.other if self.is_mistake else self.played

    @property
    def loss(self) -> Prospect:
        """Nothing, unless it is a mistake. A mistake in levels is put at a tenth of a point at least."""
        if not self.is_mistake:
            return Prospect(0.0, 0.0, 0.0)
        chance, levels, points = (
            best - own for best, own in zip(self.other_prospect, self.prospect, strict=True)
        )
        return Prospect(max(0.0, chance), max(0.0, levels), max(0.1, points))


class Decision(NamedTuple):
    """`action` indexes the deal's actions, and `view` is what the seat saw before it."""

    action: int
    seat: int
    view: Any
    played: Any


class Graded(NamedTuple):
    """`helper` is "hint" or "auto" if the choice was not the player's own."""

    action: int
    view: Any
    verdict: Verdict
    helper: str = ""


def mistakes(graded: Sequence[Graded]) -> list[Graded]:
    """The player's own, costliest first."""
    return sorted(
        (it for it in graded if it.verdict.is_mistake and not it.helper), key=lambda it: -it.verdict.cost
    )


def praised(graded: Sequence[Graded]) -> list[Graded]:
    return [each for each in graded if each.verdict.grade is Grade.PRAISED and not each.helper]


def swings(graded: Sequence[Graded], *, won: bool) -> list[float]:
    """How the chance moved from each choice to the next, through the cards and the others' play."""
    verdicts = [it.verdict for it in graded]
    before = [it.other_prospect if it.is_mistake else it.prospect for it in verdicts]
    next_chances = [*(prospect.chance for prospect in before[1:]), float(won)]
    return [left - each.verdict.prospect.chance for each, left in zip(graded, next_chances, strict=False)]


def unlucky(graded: Sequence[Graded], *, won: bool) -> list[Graded]:
    """The player's own sound choices after which the chance fell far. The worst come first."""
    moves = sorted(zip(swings(graded, won=won), graded, strict=True), key=lambda it: it[0])
    return [it for swing, it in moves if swing <= -_BAD_LUCK and not (it.verdict.is_mistake or it.helper)]
