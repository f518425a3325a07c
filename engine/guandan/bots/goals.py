"""What each way of ending a deal is worth to a side, given where the match stands."""

from engine.cards import RANKS
from engine.guandan.rules import SEATS, side_of
from engine.guandan.scoring import score
from engine.guandan.view import SeatView

RISES = (-3, -2, -1, 1, 2, 3)
_MATCH = 3.0
# A rise that the levels cut short still earns its tribute, and this share of its worth.
_TRIBUTE_SHARE = 0.3
_LONGEST_FALL = 4
# The order of going out for each rise, counted from the first seat.
_ORDERS = {1: (0, 1, 3, 2), 2: (0, 1, 2, 3), 3: (0, 2)}


def _worth(view: SeatView, side: int, rise: int) -> float:
    standing, first = view.standing, side if rise > 0 else 1 - side
    order = [(first + step) % SEATS for step in _ORDERS[abs(rise)]]
    end = score(view.rules, standing.levels, standing.side, order, standing.failures)
    winner = end.leading_side if view.deals_left == 1 else end.winner
    if winner is not None:
        return _MATCH * (1 if winner == side else -1) + _TRIBUTE_SHARE * rise
    moved = [RANKS.index(end.levels[it]) - RANKS.index(standing.levels[it]) for it in (side, 1 - side)]
    gained = max(-_LONGEST_FALL, min(_LONGEST_FALL, moved[0] - moved[1]))
    return gained + _TRIBUTE_SHARE * (rise - gained)


def worths(view: SeatView) -> list[float]:
    """For each of RISES. A deal that is played on its own is scored by its rise alone."""
    assert view.seat is not None
    is_alone = view.standing.side is None or view.deals_left == view.deal_number == 1
    return [float(rise) if is_alone else _worth(view, side_of(view.seat), rise) for rise in RISES]
