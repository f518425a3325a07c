"""What a tactic is, and the ways in which one can pay."""

from collections.abc import Callable
from dataclasses import dataclass

import msgspec

from engine.cards import Cards
from engine.shengji.bots.slips import Slip
from engine.shengji.coach.choice import Choice
from engine.shengji.coach.playouts import Course

# The points that a tactic may be said to account for, given the courses of the better and the worse choice.
Payoff = Callable[[Course, Course], float]
_TELLING_CHANCE, _TELLING_RUFFS = 0.2, 0.3


class Evidence(msgspec.Struct, frozen=True):
    """`case` picks the sentence that gives the rest their meaning. A `firm` breach goes against a lesson."""

    case: str
    cards: Cards = ()
    suit: str = ""
    seat: int | None = None
    count: int = 0
    other: int = 0
    firm: bool = False


Breach = Callable[[Choice, Choice], Evidence | None]


def on_this_trick(good: Course, bad: Course) -> float:
    """Winning a trick brings the lead as well as its points."""
    return good.now - bad.now + max(0.0, good.later - bad.later) * max(0.0, good.ours - bad.ours)


def later_on(good: Course, bad: Course) -> float:
    return good.later - bad.later + 0.8 * (good.kitty - bad.kitty)


def overall(good: Course, bad: Course) -> float:
    return 0.6 * (good.margin - bad.margin)


def never(good: Course, bad: Course) -> float:
    """For a tactic that can be said of a choice, but tells it from no other."""
    return 0.0


def by_the_kitty(good: Course, bad: Course) -> float:
    return 1.5 * (good.kitty - bad.kitty)


def by_more_ruffs(good: Course, bad: Course) -> float:
    return later_on(good, bad) * (good.own_ruffs - bad.own_ruffs >= _TELLING_RUFFS)


def by_escaping_a_ruff(good: Course, bad: Course) -> float:
    return 1.2 * (good.margin - bad.margin) * (bad.ruffed - good.ruffed >= _TELLING_CHANCE)


def by_not_failing(good: Course, bad: Course) -> float:
    return 2 * (good.margin - bad.margin) * (bad.throw_fails - good.throw_fails >= _TELLING_CHANCE)


@dataclass
class Tactic:
    """It is named after `fits`, its condition. `slips` are the breaches of it that master keeps clear of.

    It is given as a reason only where the side wins the trick at least as often as its `promise`.
    """

    fits: Callable[[Choice], Evidence | None]
    lesson: str
    pays: Payoff
    slips: tuple[Slip, ...]
    promise: float
    breach: Breach = lambda worse, better: None
    breach_pays: Payoff = overall

    @property
    def name(self) -> str:
        return self.fits.__name__

    def broken_by(self, pays: Payoff) -> Callable[[Breach], None]:
        """For the condition on which a worse choice goes against it, and a better one does not."""

        def keep(breach: Breach) -> None:
            self.breach, self.breach_pays = breach, pays

        return keep


def tactic(
    lesson: str, pays: Payoff = overall, *slips: Slip, promise: float = 0
) -> Callable[[Callable[[Choice], Evidence | None]], Tactic]:
    return lambda fits: Tactic(fits, lesson, pays, slips, promise)
