"""What a deal's result is worth: levels first, and points to steer by between the thresholds."""

from engine.shengji.scoring import leading_sides, score_deal, thresholds
from engine.shengji.view import SeatView

# For the kernel's results: winning the deal, each level, and each 20 points a deck.
USUAL_WEIGHTS = (0.2, 0.4, 0.5)
_WINNING_THE_MATCH = 0.8


def deciding_line(view: SeatView) -> int:
    """The total that matters most: in a match's last deal, the one at which the match changes hands."""
    assert view.seat is not None
    rules = view.rules
    if view.deals_left != 1 or rules.calls:
        return rules.takeover

    def attackers_win(points: int) -> bool:
        outcome = score_deal(points, view.dealer, view.levels, rules)
        return rules.side_of(view.dealer) not in leading_sides(outcome, rules)

    lines = [line for line in thresholds(rules) if attackers_win(line) and not attackers_win(line - 5)]
    return lines[0] if lines else rules.takeover


def result_weights(view: SeatView) -> list[float]:
    """They turn the kernel's results into something like points."""
    rules, (win, level, points) = view.rules, USUAL_WEIGHTS
    at_the_top = view.level == rules.levels[-1] and (not rules.calls or view.seat == view.dealer)
    if view.deals_left == 1 and not rules.calls:
        win, level = win + _WINNING_THE_MATCH, level / 4
    elif at_the_top:
        win += _WINNING_THE_MATCH / 2
    return [20.0 * rules.decks * weight for weight in (win, level, points)]
