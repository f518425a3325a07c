"""What decided a finished deal, for one seat."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.review import Graded, mistakes, swings
from engine.shengji.view import Phase, SeatView

# In points: what a swing from certain loss to certain win counts for, in choosing the trick that mattered.
_WHOLE_SWING = 40


class Story(NamedTuple):
    """`trick` counts from 0. Its `points` include any that the kitty put at stake.

    `choice` is the seat's own in that trick. `costliest` is its worst mistake, and `lost` what all cost.
    """

    won: bool
    margin: int
    trick: int
    points: int
    choice: Graded | None
    costliest: Graded | None
    lost: float


def story_of(end: SeatView, graded: Sequence[Graded]) -> Story:
    assert end.tally is not None and end.seat is not None
    over = end.tally.total - end.rules.takeover
    won, margin = (over >= 0) == end.is_attacker(end.seat), over + 5 if over >= 0 else -over
    moves = zip(graded, swings(graded, won=won), strict=True)
    plays = {len(it.view.tricks): (it, swing) for it, swing in moves if it.view.phase is Phase.PLAYING}
    worth = [trick.points for trick in end.tricks]
    # Guarding the kitty saves at least twice its points.
    worth[-1] += end.tally.kitty_points * (end.tally.multiplier or 2)

    def weight(at: int) -> tuple[bool, bool, float]:
        choice, swing = plays.get(at, (None, 0.0))
        swing -= choice.verdict.loss.chance if choice else 0
        is_winners = end.is_attacker(end.tricks[at].winner) == (over >= 0)
        return is_winners, worth[at] > 0, worth[at] + _WHOLE_SWING * (swing if won else -swing)

    at, made = max(range(len(end.tricks)), key=weight), mistakes(graded)
    choice, lost = plays.get(at, (None, 0.0))[0], sum(it.verdict.loss.points for it in made)
    return Story(won, margin, at, worth[at], choice, next(iter(made), None), lost)
