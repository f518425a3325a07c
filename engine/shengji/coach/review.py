"""A seat's deal as a whole: its decisions, its bad luck, its accuracy, and the habits behind its mistakes."""

from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from statistics import fmean

from engine.review import Decision, Grade, Graded
from engine.shengji.bots.master.goals import deciding_line
from engine.shengji.coach import thresholds
from engine.shengji.coach.contrast import Difference
from engine.shengji.coach.evaluation import cards_of
from engine.shengji.coach.grading import accuracy_of, has_choice
from engine.shengji.deal import history
from engine.shengji.match import Match, view_of, with_deal
from engine.shengji.shapes import split_lead
from engine.shengji.view import Phase, SeatView


class Habit(StrEnum):
    POINTS = auto()
    KITTY = auto()
    TRUMPS = auto()
    THROWS = auto()
    BURYING = auto()
    TRICKS = auto()


_HABITS = {
    Habit.POINTS: (Difference.GIVES_POINTS, Difference.FEEDS, Difference.POINTS_LOST_LATER),
    Habit.KITTY: (Difference.LAST_TRICK,),
    Habit.TRUMPS: (
        Difference.OWN_RUFFS,
        Difference.THEIR_RUFFS,
        Difference.ALLIES_TRUMPS,
        Difference.RUFFED,
        Difference.MORE_TRUMPS,
    ),
    Habit.THROWS: (Difference.THROW_FAILS,),
}


def decisions(match: Match) -> Iterator[Decision]:
    """Those of the match's last deal in which there was a choice."""
    for index, (action, before) in enumerate(zip(match.deal.actions, history(match.deal), strict=False)):
        view = view_of(with_deal(match, before), action.seat)
        if has_choice(view):
            yield Decision(index, action.seat, view, action)


def chance_is_of_match(view: SeatView) -> bool:
    """In a last deal the coach plays for the match, which may turn on another total than the deal does."""
    return deciding_line(view) != view.rules.takeover


def has_won(view: SeatView, end: SeatView) -> bool:
    """Whether the seat got what its chances in `view` were of."""
    assert end.tally is not None and view.seat is not None
    return (end.tally.total >= deciding_line(view)) == end.is_attacker(view.seat)


def habit_of(graded: Graded) -> Habit:
    """Of a mistake."""
    view, verdict = graded.view, graded.verdict
    assert verdict.contrast is not None
    if view.phase is Phase.BURYING:
        return Habit.BURYING
    for habit, kinds in _HABITS.items():
        if verdict.contrast.kind in kinds:
            return habit
    leads = (
        []
        if view.table or view.phase is not Phase.PLAYING
        else [cards_of(verdict.played), cards_of(verdict.best)]
    )
    if any(split_lead(cards, view.order, view.rules)[1:] for cards in leads):
        return Habit.THROWS
    kept_trump = verdict.contrast.cards and view.order.is_trump(verdict.contrast.cards[0])
    return Habit.TRUMPS if kept_trump else Habit.TRICKS


def accuracy(graded: Sequence[Graded]) -> float | None:
    """From 0 to 1, over the player's own choices, if there are any."""
    own = [accuracy_of(each.verdict, each.view) for each in graded if not each.helper]
    return fmean(own) if own else None


def bad_luck(graded: Sequence[Graded], *, won: bool) -> list[tuple[Graded, float]]:
    """Sound choices after which the chance fell sharply all the same, each with the chance that was left."""
    before = [
        each.verdict.other_prospect if each.verdict.is_mistake else each.verdict.prospect for each in graded
    ]
    next_chances = [*(prospect.chance for prospect in before[1:]), float(won)]
    return [
        (each, left)
        for each, left in zip(graded, next_chances, strict=False)
        if each.verdict.grade in (Grade.GOOD, Grade.PRAISED)
        and each.view.phase is Phase.PLAYING
        and each.verdict.prospect.chance - left >= thresholds.BAD_LUCK
    ]
