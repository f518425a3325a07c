"""Grading one decision, by what the seat knew when it was made."""

import math
from collections.abc import Callable

from engine.review import Grade, Verdict
from engine.shengji.actions import Action, Pass
from engine.shengji.bots.master.question import Option
from engine.shengji.bots.opening import waits_to_steal
from engine.shengji.bots.players import Regular
from engine.shengji.coach import thresholds
from engine.shengji.coach.contrast import Contrast, contrast_of, contrast_of_shows
from engine.shengji.coach.evaluation import Comparison, Evaluation, is_same
from engine.shengji.coach.playouts import courses
from engine.shengji.selection import Follower
from engine.shengji.view import Phase, SeatView

REVIEW_MS = 500
# Shares of the work. Only a choice that falls well behind in the ranking gets the last two.
_RANKING, _FORESEEING, _CONFIRMING, _EXPLAINING = 0.2, 0.04, 0.25, 0.5


def has_choice(view: SeatView) -> bool:
    if view.is_declaring:
        return bool(view.declarable)
    if view.table:
        return Follower(view.lead, view.hand, view.order, view.rules).only_play() is None
    return len(view.hand) > 1 or view.phase is Phase.CALLING


def accuracy_of(verdict: Verdict, view: SeatView) -> float:
    """From 0 to 1."""
    return math.exp(-verdict.cost / thresholds.scaled(thresholds.ACCURACY_SCALE, view.rules))


def _clear_difference(
    evaluation: Evaluation, better: Option, worse: Option
) -> tuple[Comparison, Contrast | None]:
    """A contrast only if the gain holds on fresh worlds, and can be put into words."""
    view, compared = evaluation.view, evaluation.compare(better, worse, _CONFIRMING)
    if compared.gain < max(
        thresholds.scaled(thresholds.MISTAKE, view.rules), thresholds.NOISE * compared.error
    ):
        return compared, None
    if view.is_declaring:
        return compared, contrast_of_shows(view, better.action, worse.action, compared)
    good, bad = courses(evaluation, better, worse, _EXPLAINING)
    return compared, contrast_of(view, better.action, worse.action, good, bad, compared.gain)


def grade(
    view: SeatView, played: Action, think_ms: int = REVIEW_MS, stopped: Callable[[], bool] = bool
) -> Verdict:
    """The view must be of a whole deal, not a made-up position."""
    evaluation, usual = Evaluation(view, think_ms, stopped), Regular().choose(view)
    ranking = evaluation.ranking(_RANKING, [played, usual])
    (own, cost), (tempting, gap) = (
        next(it for it in ranking if is_same(it[0].action, each)) for each in (played, usual)
    )
    best, least = ranking[0][0], thresholds.scaled(thresholds.MISTAKE, view.rules)
    fine = tuple(option.action for option, behind in ranking if behind < least / 2)
    # Trials do not see a later steal, and so cannot fault a pass that waits for one.
    cost = 0.0 if isinstance(played, Pass) and waits_to_steal(view) else cost
    if cost >= least / 2:
        (better, prospect, gain, error), contrast = _clear_difference(evaluation, best, own)
        kind = Grade.MISTAKE if contrast else Grade.CLOSE
        cost = max(0.0, gain if contrast else min(gain, cost))
        return Verdict(
            kind, played, prospect, best.action, better, contrast, cost, thresholds.NOISE * error, fine
        )
    if gap - cost >= least:
        (prospect, worse, _gain, _error), contrast = _clear_difference(evaluation, own, tempting)
        if contrast:
            return Verdict(Grade.PRAISED, played, prospect, usual, worse, contrast, cost, fine=fine)
    prospect = evaluation.compare(own, own, _FORESEEING).first
    return Verdict(Grade.GOOD, played, prospect, played, prospect, None, cost, fine=fine)
