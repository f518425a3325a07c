"""Grading one decision, by what the seat knew when it was made."""

import math
from collections.abc import Callable

from engine.review import Comparison, Grade, Verdict
from engine.shengji.actions import Action, Pass
from engine.shengji.bots.master.question import Option
from engine.shengji.bots.opening import waits_to_steal
from engine.shengji.bots.players import Regular
from engine.shengji.coach import thresholds
from engine.shengji.coach.evaluation import Evaluation, is_same
from engine.shengji.coach.hints import Adviser
from engine.shengji.coach.reasons import Reason, compare
from engine.shengji.view import SeatView

REVIEW_MS = 500
# Shares of the work. Only a choice that falls well behind in the ranking gets the last two.
_RANKING, _FORESEEING, _CONFIRMING, _EXPLAINING = 0.2, 0.04, 0.25, 0.5


def accuracy_of(verdict: Verdict, view: SeatView) -> float:
    """From 0 to 1."""
    return math.exp(-verdict.cost / thresholds.scaled(thresholds.ACCURACY_SCALE, view.rules))


def _clear_difference(adviser: Adviser, better: Option, worse: Option) -> tuple[Comparison, Reason | None]:
    """A reason only if the gain holds on fresh worlds. One that no tactic explains must be twice as large."""
    compared = adviser.evaluation.compare(better, worse, _CONFIRMING)
    mistake = thresholds.scaled(thresholds.MISTAKE, adviser.evaluation.view.rules)
    least = max(mistake, thresholds.NOISE * compared.error)
    reason = compare(adviser.evaluation, better, worse, _EXPLAINING) if compared.gain >= least else None
    return compared, reason if reason and (reason.tactic or compared.gain >= 2 * least) else None


def grade(
    view: SeatView, played: Action, think_ms: int = REVIEW_MS, stopped: Callable[[], bool] = bool
) -> Verdict:
    """The view must be of a whole deal, not a made-up position."""
    evaluation, usual = Evaluation(view, think_ms, stopped), Regular().choose(view)
    adviser = Adviser(evaluation, _RANKING, [played, usual])
    least = thresholds.scaled(thresholds.MISTAKE, view.rules)
    (own, cost), (tempting, gap) = (
        next(it for it in adviser.ranking if is_same(it[0].action, each)) for each in (played, usual)
    )
    fine = [option.action for option, behind in adviser.ranking if behind < least / 2]
    # Trials do not see a later steal, and so cannot fault a pass that waits for one.
    cost = 0.0 if isinstance(played, Pass) and waits_to_steal(view) else cost
    best = adviser.best()[0] if cost >= least / 2 else own
    if best is not own:
        (better, prospect, gain, error), reason = _clear_difference(adviser, best, own)
        if reason and not adviser.broken_lesson(own):
            reason = reason._replace(exception_to=adviser.broken_lesson(best))
        kind, cost = (Grade.MISTAKE, gain) if reason else (Grade.CLOSE, max(0.0, min(gain, cost)))
        fine = [best.action, *(it for it in fine if it != best.action)]
        noise = thresholds.NOISE * error
        return Verdict(kind, played, prospect, best.action, better, reason, cost, noise, tuple(fine))
    if gap - cost >= least:
        (prospect, worse, _gain, _error), reason = _clear_difference(adviser, own, tempting)
        if reason and reason.tactic:
            return Verdict(Grade.PRAISED, played, prospect, usual, worse, reason, cost, fine=tuple(fine))
    prospect = evaluation.compare(own, own, _FORESEEING).first
    cost = min(cost, least / 2)
    return Verdict(Grade.GOOD, played, prospect, played, prospect, None, cost, fine=tuple(fine))
