"""A seat's deal as a whole: its decisions, its bad luck, its accuracy, and the habits behind its mistakes."""

from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from statistics import fmean

from engine.review import Decision, Graded, Verdict
from engine.shengji.bots.master.goals import deciding_line
from engine.shengji.coach.grading import accuracy_of
from engine.shengji.coach.hints import has_choice
from engine.shengji.deal import history
from engine.shengji.match import Match, view_of, with_deal
from engine.shengji.view import Phase, SeatView, Side


class Habit(StrEnum):
    POINTS = auto()
    KITTY = auto()
    TRUMPS = auto()
    THROWS = auto()
    BURYING = auto()
    TRICKS = auto()


_HABITS = {
    Habit.POINTS: ("feed", "hold_back_points"),
    Habit.KITTY: ("last_trick",),
    Habit.TRUMPS: ("draw_trumps", "keep_trumps", "beware_of_ruffs", "void_a_suit", "ruff_high"),
    Habit.THROWS: ("throw",),
}


def decisions(match: Match) -> Iterator[Decision]:
    """Those of the match's last deal in which there was a choice."""
    for index, (action, before) in enumerate(zip(match.deal.actions, history(match.deal), strict=False)):
        view = view_of(with_deal(match, before), action.seat)
        if has_choice(view):
            yield Decision(index, action.seat, view, action)


def trick_number(view: SeatView) -> int:
    """That of the trick being played or due, from 1. It is 0 before the first lead."""
    return len(view.tricks) + (view.phase is Phase.PLAYING)


def chance_is_of_match(view: SeatView) -> bool:
    """In a last deal the coach plays for the match, which may turn on another total than the deal does."""
    return deciding_line(view) != view.rules.takeover


def has_won(view: SeatView, end: SeatView) -> bool:
    """Whether the seat got what its chances in `view` were of."""
    assert end.tally is not None and view.seat is not None
    return (end.tally.total >= deciding_line(view)) == end.is_attacker(view.seat)


def habit_of(view: SeatView, verdict: Verdict) -> Habit:
    """Of a mistake."""
    fitting = (habit for habit, tactics in _HABITS.items() if verdict.reason.tactic in tactics)
    otherwise = Habit.TRUMPS if view.is_declaring else Habit.TRICKS
    return Habit.BURYING if view.phase is Phase.BURYING else next(fitting, otherwise)


def accuracy(graded: Sequence[Graded]) -> float | None:
    """From 0 to 1, over the player's own choices, if there are any."""
    own = [accuracy_of(each.verdict, each.view) for each in graded if not each.helper]
    return fmean(own) if own else None


def went_wrong(view: SeatView, end: SeatView) -> bool:
    """Whether the other side took the trick that the seat was playing to, with points in it."""
    trick = end.tricks[len(view.tricks)]
    return view.phase is Phase.PLAYING and end.side(trick.winner) is Side.THEIRS and trick.points > 0
