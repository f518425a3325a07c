"""What each final total is worth: levels first, and points to steer by between the thresholds."""

from functools import lru_cache
from itertools import product
from statistics import fmean
from typing import NamedTuple

from engine.kernel.inline import MAX_CALLS, TOTALS
from engine.shengji.rules import Levels, Rules
from engine.shengji.scoring import Outcome, leading_sides, score_deal, stake
from engine.shengji.view import SeatView

# For each deck.
_LEVEL = 8.0
_POINT = 0.5
# In levels. Whoever deals next is halfway to their next rise.
_DEALING_NEXT = 0.5
_WINNING_THE_MATCH = 2.0


class Ending(NamedTuple):
    """All that decides a seat's result, besides the total. Its place in `endings` is the kernel's number."""

    friends: tuple[int, ...]
    hooked: bool


def endings(rules: Rules, dealer: int, seat: int) -> list[Ending | None]:
    """None for those that cannot happen. The seat's fellow friends are taken to be the first in order."""
    others = [other for other in rules.seats_from(dealer)[1:] if other != seat]
    found: list[Ending | None] = []
    for count, defends, hooked in product(range(MAX_CALLS + 1), (False, True), (False, True)):
        joins = defends and seat not in rules.defenders(dealer)
        friends = (*[seat] * joins, *others)[:count]
        possible = count <= rules.calls and (seat in rules.defenders(dealer, friends)) == defends
        found.append(Ending(friends, hooked) if possible and hooked <= rules.hook else None)
    return found


def _levels_gained(rules: Rules, levels: Levels, outcome: Outcome, seat: int) -> float:
    """On the other sides, on average. The hook's drop is worth as much to the attackers as a rise."""
    risen = [
        rules.ranks.index(new) - rules.ranks.index(old)
        for new, old in zip(outcome.levels, levels, strict=True)
    ]
    own = risen.pop(rules.side_of(seat))
    return own - fmean(risen)


@lru_cache(maxsize=64)
def _worth(rules: Rules, dealer: int, levels: Levels, seat: int, last_deal: bool) -> list[float]:
    worth = []
    for ending in endings(rules, dealer, seat):
        if ending is None:
            worth += [0.0] * TOTALS
            continue
        share = stake(seat, rules.defenders(dealer, ending.friends), rules)
        for points in range(0, 5 * TOTALS, 5):
            # Every threshold is a multiple of ten.
            if points % 10 == 0 or points == 5:
                outcome = score_deal(
                    points, dealer, levels, rules, hooked=ending.hooked, friends=ending.friends
                )
                # A rise that the top level cuts short still counts for something: it is a margin of safety.
                margin = min(outcome.rise, len(rules.ranks)) / 4 + _DEALING_NEXT
                gain = 3 / 4 * _levels_gained(rules, levels, outcome, seat)
                gain += share * (-margin if outcome.held else margin)
                if last_deal or outcome.winner is not None:
                    wins = rules.side_of(seat) in leading_sides(outcome, rules)
                    gain += _WINNING_THE_MATCH * (1 if last_deal else 0.5) * (1 if wins else -1)
            worth.append(_LEVEL * rules.decks * gain + _POINT * share * (points - rules.takeover))
    return worth


def worth_of_totals(view: SeatView) -> list[float]:
    """For the view's own seat, by ending and then by attackers' total in steps of 5, roughly in points."""
    assert view.seat is not None
    return _worth(view.rules, view.dealer, view.levels, view.seat, view.deals_left == 1)
