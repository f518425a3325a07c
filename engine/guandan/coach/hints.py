"""The best few actions for a seat, each with its reason. All of it comes from the seat's view."""

from itertools import islice
from typing import NamedTuple

from engine.cards import Cards
from engine.games import Stopped
from engine.guandan.actions import Action, cards_of
from engine.guandan.bots.players import Regular
from engine.guandan.bots.question import has_choice, is_whole_deal
from engine.guandan.coach import thresholds
from engine.guandan.coach.evaluation import Evaluation
from engine.guandan.coach.reasons import Reason, explain
from engine.guandan.order import rank_of
from engine.guandan.view import SeatView

_MOST_HINTS = 3


class Advice(NamedTuple):
    action: Action
    reason: Reason

    @property
    def cards(self) -> Cards:
        return cards_of(self.action)


def hints(
    view: SeatView, think_ms: int | None = None, stopped: Stopped = bool, *, is_pupil: bool = False
) -> list[Advice]:
    """The best choice, then any of other ranks that are nearly as good and have a tactic behind them.

    A pupil is given the textbook play, which is what the lessons teach.
    """
    if is_pupil or not is_whole_deal(view) or not has_choice(view):
        usual = Regular().choose(view)
        return [Advice(usual, explain(view, usual))]
    ranking = Evaluation(view, think_ms, stopped).ranking
    near = (it.action for it, behind in ranking if behind < thresholds.NEAR)
    by_ranks: dict[tuple[str, ...], Action] = {}
    for action in near:
        by_ranks.setdefault(tuple(sorted(map(rank_of, cards_of(action)))), action)
    best, *others = (Advice(it, explain(view, it)) for it in islice(by_ranks.values(), _MOST_HINTS))
    return [best, *(it for it in others if it.reason.tactic)]
