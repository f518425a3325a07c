"""A seat's deal as a whole: its decisions, its accuracy, and the trick that decided it."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean

from engine.guandan.actions import Play
from engine.guandan.bots.question import has_choice
from engine.guandan.coach import thresholds
from engine.guandan.game import Guandan
from engine.guandan.match import Match, view_of
from engine.guandan.rules import side_of
from engine.guandan.view import Phase, SeatView
from engine.review import Decision, Graded, swings

# What a bomb in a trick counts for, beside a swing from certain loss to certain win, in the deal's story.
_A_BOMB = 0.04


def decisions(match: Match) -> Iterator[Decision]:
    """Those of the match's last deal in which there was a choice."""
    for index, (action, before) in enumerate(zip(match.deal.actions, Guandan().history(match), strict=False)):
        if has_choice(view := view_of(before, action.seat)):
            yield Decision(index, action.seat, view, action)


def trick_number(view: SeatView) -> int:
    """That of the trick being played or due, from 1. It is 0 during the tribute."""
    if view.table is None or view.phase is Phase.RETURN:
        return 0
    return len(view.table.tricks) + (view.table.top is None and not view.is_over)


def has_won(end: SeatView) -> bool:
    assert end.outcome is not None and end.seat is not None
    return end.outcome.side == side_of(end.seat)


def plays_in(end: SeatView, number: int) -> list[Play]:
    """Of a trick, the winning one last."""
    assert end.table is not None
    return [it for it in end.table.tricks[number - 1] if isinstance(it, Play)]


def went_wrong(view: SeatView, end: SeatView) -> bool:
    """Whether the other side took the trick that the seat was playing to."""
    assert view.seat is not None
    number = trick_number(view)
    return number > 0 and side_of(plays_in(end, number)[-1].seat) != side_of(view.seat)


def accuracy(graded: Sequence[Graded]) -> float | None:
    """From 0 to 1, over the player's own choices, if there are any."""
    own = [math.exp(-it.verdict.cost / thresholds.ACCURACY_SCALE) for it in graded if not it.helper]
    return fmean(own) if own else None


def turning_trick(end: SeatView, graded: Sequence[Graded]) -> int:
    """Of the tricks that the winners took, the number of the one in which the chance moved most their way."""
    assert end.outcome is not None
    won, winners, moved = has_won(end), end.outcome.side, defaultdict[int, float](float)
    for each, swing in zip(graded, swings(graded, won=won), strict=True):
        moved[trick_number(each.view)] += (swing - each.verdict.loss.chance) * (1 if won else -1)

    def weight(number: int) -> tuple[bool, float]:
        plays = plays_in(end, number)
        bombs = sum(it.combination.is_bomb for it in plays)
        return side_of(plays[-1].seat) == winners, moved[number] + _A_BOMB * bombs

    return max(range(trick_number(end), 0, -1), key=weight)
