"""The best few actions for a seat, each with its reason. All of it comes from the seat's view."""

from collections.abc import Callable

import msgspec

from engine.cards import Cards
from engine.search.race import COMPILED
from engine.shengji.actions import Action, Calls
from engine.shengji.bots.master.player import is_whole_deal
from engine.shengji.bots.master.question import Option
from engine.shengji.bots.players import Regular
from engine.shengji.coach import thresholds
from engine.shengji.coach.contrast import Contrast, contrast_of
from engine.shengji.coach.evaluation import Evaluation, calls_of, cards_of, is_same
from engine.shengji.coach.facts import Facts
from engine.shengji.coach.follows import why_follow
from engine.shengji.coach.leads import why_lead
from engine.shengji.coach.opening import why_bury, why_call, why_declare
from engine.shengji.coach.playouts import Course, courses
from engine.shengji.coach.why import Kind, Why
from engine.shengji.view import Phase, SeatView

HINT_MS = 300
_MOST_HINTS = 3
_RANKING_SHARE = 0.6
_PLAIN = Kind.LOST_ANYWAY, Kind.ODDS
# What a reason leads the reader to expect of the trick: that the side wins it at least so often.
_PROMISES = {
    **dict.fromkeys((Kind.LEAD_TOP, Kind.WIN_TOP, Kind.FEED_TOP, Kind.THROW_SAFE, Kind.LEAD_WIDE), 0.6),
    **dict.fromkeys((Kind.FEED_LIKELY, Kind.FEED_PROBABLE, Kind.FEED_PARTNERS_RUFF, Kind.LEAD_PAIR), 0.45),
    **dict.fromkeys(
        (Kind.LEAD_FOR_PARTNERS_RUFF, Kind.RUFF_POINTS, Kind.RUFF_FOR_LEAD, Kind.OVER_RUFF), 0.45
    ),
}


class Advice(msgspec.Struct, frozen=True):
    """No cards and no calls means a pass. A `contrast` with another choice is said in place of `why`."""

    cards: Cards
    why: Why
    calls: Calls = ()
    contrast: Contrast | None = None


def explain(view: SeatView, cards: Cards, calls: Calls = ()) -> Why:
    """What can be said for any legal choice, taken alone."""
    if calls:
        return why_call(view, calls)
    if view.is_declaring:
        return why_declare(view, cards)
    cards = view.order.arranged(cards)
    if view.phase is Phase.BURYING:
        return why_bury(view, cards)
    return (why_follow if view.table else why_lead)(Facts(view), cards)


def _advice(view: SeatView, action: Action) -> Advice:
    cards, calls = view.order.arranged(cards_of(action)), calls_of(action)
    return Advice(cards, explain(view, cards, calls), calls)


def _checked(advice: Advice, course: Course) -> Advice:
    """A reason that the playouts belie gives way to what they show."""
    if advice.why.kind is not Kind.GENERIC and course.ours >= _PROMISES.get(advice.why.kind, 0):
        return advice
    tenths = round(10 * course.ours)
    return msgspec.structs.replace(advice, why=Why(_PLAIN[tenths > 0], advice.cards, count=tenths))


def _first_advice(evaluation: Evaluation, ranking: list[tuple[Option, float]], usual: Action) -> Advice:
    """It is set against the play that the rules of thumb would make, or else the next best."""
    view, (best, _behind), *rivals = evaluation.view, *ranking
    advice = _advice(view, best.action)
    if view.phase is not Phase.PLAYING or advice.why.kind is Kind.FORCED or not COMPILED:
        return advice
    rival, gap = next((it for it in rivals if is_same(it[0].action, usual)), (*rivals, ranking[0])[0])
    good, bad = courses(evaluation, best, rival, 1 - _RANKING_SHARE)
    advice = _checked(advice, good)
    tempting = is_same(rival.action, usual) and gap >= thresholds.scaled(thresholds.WORTH_SAYING, view.rules)
    if rival is best or not (tempting or advice.why.kind in _PLAIN):
        return advice
    return msgspec.structs.replace(
        advice, contrast=contrast_of(view, best.action, rival.action, good, bad, gap)
    )


def hints(view: SeatView, think_ms: int | None = None, stopped: Callable[[], bool] = bool) -> list[Advice]:
    """The best choice, then any that are nearly as good and have something to be said for them."""
    usual = Regular().choose(view)
    if not is_whole_deal(view):
        return [_advice(view, usual)]
    evaluation = Evaluation(view, think_ms or HINT_MS, stopped)
    ranking = evaluation.ranking(_RANKING_SHARE, [usual] * (view.phase is Phase.PLAYING))
    near = thresholds.scaled(thresholds.NEAR, view.rules) * (not view.is_declaring)
    others = (
        _advice(view, it.action) for it, behind in ranking[1:_MOST_HINTS] if behind < near and not it.slip
    )
    return [
        _first_advice(evaluation, ranking, usual),
        *(it for it in others if it.why.kind is not Kind.GENERIC),
    ]
