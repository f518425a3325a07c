"""The best few actions for a seat, each with its reason. All of it comes from the seat's view."""

from collections.abc import Callable
from typing import NamedTuple

from engine.cards import Cards
from engine.search.race import COMPILED
from engine.shengji.actions import Action, Calls
from engine.shengji.bots.master.player import is_whole_deal
from engine.shengji.bots.master.question import Option
from engine.shengji.bots.players import Regular
from engine.shengji.coach import thresholds
from engine.shengji.coach.choice import Choice
from engine.shengji.coach.evaluation import Evaluation
from engine.shengji.coach.facts import Facts
from engine.shengji.coach.playouts import Course, courses
from engine.shengji.coach.reasons import FORCED, SEARCHED, Reason, Taught, broken_lesson, compare, reasons_for
from engine.shengji.selection import Follower
from engine.shengji.tricks import POINTS
from engine.shengji.view import Phase, SeatView

HINT_MS = 300
_MOST_HINTS = 3
# Shares of the work.
_RANKING, _CONFIRMING, _EXPLAINING = 0.6, 0.4, 0.3


class Advice(NamedTuple):
    """No cards and no calls means a pass."""

    cards: Cards
    reason: Reason
    calls: Calls = ()


def has_choice(view: SeatView) -> bool:
    if view.is_declaring:
        return bool(view.declarable)
    if view.table:
        return Follower(view.lead, view.hand, view.order, view.rules).only_play() is None
    return len(view.hand) > 1 or view.phase is Phase.CALLING


class Adviser:
    """It ranks master's options, with the lessons' own play and any in `also` among them."""

    def __init__(
        self, evaluation: Evaluation, share: float, also: list[Action], taught: Taught = None
    ) -> None:
        self.evaluation, self._facts, self._taught = evaluation, Facts(evaluation.view), taught
        self._others = self.choice(also[0]).others
        book = next((it.action for it in self._others if not broken_lesson(it, self._others, taught)), None)
        self.ranking = evaluation.ranking(share, [*also, *filter(None, [book])])

    def choice(self, action: Action) -> Choice:
        return Choice(self._facts, action)

    def broken_lesson(self, option: Option) -> str:
        return broken_lesson(self.choice(option.action), self._others, self._taught)

    def best(self) -> tuple[Option, Option | None]:
        """With the lessons' play, if that is proved wrong here. A pupil is always given the lessons' play."""
        first, rules = self.ranking[0][0], self.evaluation.view.rules
        book = next((it for it, _behind in self.ranking if not self.broken_lesson(it)), first)
        if book is first or self._taught is not None:
            return book, None
        compared = self.evaluation.compare(first, book, _CONFIRMING)
        least = max(thresholds.scaled(thresholds.EXCEPTION, rules), thresholds.NOISE / 2 * compared.error)
        return (first, book) if compared.gain >= least else (book, None)

    def first_advice(self) -> tuple[Option, Reason]:
        (best, book), view = self.best(), self.evaluation.view
        if book:
            reason = compare(self.evaluation, best, book, _EXPLAINING)
            return best, reason._replace(exception_to=self.broken_lesson(best))
        is_tried = view.phase is Phase.PLAYING and COMPILED
        course = courses(self.evaluation, best, best, _EXPLAINING / 2)[0] if is_tried else None
        reason = explain(self.choice(best.action), course, self._taught)
        rival = next((it for it, _behind in self.ranking if it is not best), None)
        if reason is SEARCHED and rival and self._taught is None:
            reason = compare(self.evaluation, best, rival, _EXPLAINING)
        return best, reason


def explain(choice: Choice, course: Course | None = None, taught: Taught = None) -> Reason:
    """What can be said for any legal choice, taken alone."""
    view, order = choice.view, choice.order
    kinds = {(order.suit[it], order.step[it], POINTS[it]) for it in view.hand}
    is_forced = not has_choice(view) or (choice.follows and len(kinds) == 1)
    return FORCED if is_forced else next(reasons_for(choice, course, taught), SEARCHED)


def account_for(view: SeatView, action: Action) -> Reason:
    """Why a seat may have made its choice, from what it knew."""
    evaluation, choice = Evaluation(view, HINT_MS), Choice(Facts(view), action)
    option = evaluation.option(action, ())
    is_tried = choice.suit and COMPILED and is_whole_deal(view)
    return explain(choice, courses(evaluation, option, option, _EXPLAINING)[0] if is_tried else None)


def _advice(choice: Choice, reason: Reason) -> Advice:
    return Advice(choice.cards, reason, choice.calls)


def hints(
    view: SeatView, think_ms: int | None = None, stopped: Callable[[], bool] = bool, taught: Taught = None
) -> list[Advice]:
    """The best choice, then any that are nearly as good and have a tactic behind them."""
    usual = Choice(Facts(view), Regular().choose(view))
    if not is_whole_deal(view) or not has_choice(view):
        return [_advice(usual, explain(usual, None, taught))]
    adviser = Adviser(Evaluation(view, think_ms or HINT_MS, stopped), _RANKING, [usual.action], taught)
    best, reason = adviser.first_advice()
    near = thresholds.scaled(thresholds.NEAR, view.rules) * (not view.is_declaring)
    close = (it for it, behind in adviser.ranking if behind < near and it is not best)
    sound = (adviser.choice(it.action) for it in close if not adviser.broken_lesson(it))
    others = (_advice(it, explain(it, None, taught)) for it in sound)
    found = [_advice(adviser.choice(best.action), reason), *(it for it in others if it.reason.tactic)]
    return found[:_MOST_HINTS]
