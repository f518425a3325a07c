"""Grading one decision, by what the seat knew when it was made."""

from engine.games import Stopped
from engine.guandan.actions import Action
from engine.guandan.coach import thresholds
from engine.guandan.coach.evaluation import Evaluation
from engine.guandan.coach.reasons import Reason, difference
from engine.guandan.view import SeatView
from engine.review import Comparison, Grade, Verdict

# Shares of the work. Only a choice that seems well behind at a glance gets the last.
_FORESEEING, _GLANCING, _CONFIRMING = 0.03, 0.15, 1.0


def _clear_difference(
    evaluation: Evaluation, better: Action, worse: Action
) -> tuple[Comparison, Reason | None]:
    """A reason only if the gain holds on fresh worlds. One that no tactic explains must be twice as large."""
    least = thresholds.MISTAKE * (thresholds.SLIP_SHARE if evaluation.question.option(worse).slip else 1)
    compared = evaluation.compare(better, worse, _GLANCING)
    if compared.gain + 2 * compared.error < least:
        return compared, None
    compared = evaluation.compare(better, worse, _CONFIRMING)
    least, reason = (
        max(least, thresholds.NOISE * compared.error),
        difference(evaluation.question.view, better, worse),
    )
    return compared, reason if compared.gain >= least * (1 if reason.tactic else 2) else None


def grade(view: SeatView, played: Action, think_ms: int | None = None, stopped: Stopped = bool) -> Verdict:
    """The view must be of a whole deal, not a made-up position."""
    evaluation = Evaluation(view, think_ms, stopped)
    best, usual = evaluation.ranking[0][0].action, evaluation.question.textbook
    fine = tuple(it.action for it, behind in evaluation.ranking if behind < thresholds.MISTAKE / 2)
    if evaluation.behind(played) >= thresholds.NEAR:
        (better, prospect, gain, error), reason = _clear_difference(evaluation, best, played)
        kind = Grade.MISTAKE if reason else Grade.CLOSE if gain >= thresholds.MISTAKE / 2 else Grade.GOOD
        fine = tuple(it for it in fine if not (reason and evaluation.question.is_same(it, played)))
        return Verdict(
            kind, played, prospect, best, better, reason, max(0.0, gain), thresholds.NOISE * error, fine
        )
    if evaluation.behind(usual) >= thresholds.MISTAKE:
        (prospect, worse, _gain, _error), reason = _clear_difference(evaluation, played, usual)
        if reason and reason.tactic:
            return Verdict(Grade.PRAISED, played, prospect, usual, worse, reason, fine=fine)
    prospect = evaluation.compare(played, played, _FORESEEING).first
    return Verdict(Grade.GOOD, played, prospect, played, prospect, fine=fine)
