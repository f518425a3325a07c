"""A reason is a tactic and its evidence. The search decides what is best, and the tactics say why."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.cards import missing_from, without
from engine.guandan.actions import Action, Pass, Play, Tribute, cards_of
from engine.guandan.bots.memory import Memory
from engine.guandan.bots.question import gifts, has_choice
from engine.guandan.bots.slips import slip_of
from engine.guandan.coach.choice import Choice
from engine.guandan.coach.tactics import TACTICS
from engine.guandan.coach.tactics.tactic import Evidence, Habit
from engine.guandan.order import rank_of
from engine.guandan.planning import best_plan
from engine.guandan.plays import Combination, Kind
from engine.guandan.view import Phase, SeatView


class Reason(NamedTuple):
    """With no `tactic`, the choice was forced, or only the search prefers it.

    `breach` is the worse choice, if the evidence is against that.
    """

    tactic: str
    evidence: Evidence
    breach: Action | None = None


FORCED, SEARCHED = Reason("", Evidence("forced")), Reason("", Evidence("searched"))
# The tactics of the tribute, which need nothing but the hand.
KEEP_A_FLUSH, RETURN_A_SPARE = "keep_a_flush", "return_a_spare"


def _reasons(choice: Choice) -> Iterator[Reason]:
    return (Reason(name, found) for name, it in TACTICS.items() if (found := it.fits(choice)))


def _for_a_gift(view: SeatView, action: Action, others: Sequence[Action]) -> Reason:
    cards, order = cards_of(action), view.order
    kept = best_plan(without(view.hand, cards), order)
    for flush in (it for it in kept.bombs if it.kind is Kind.STRAIGHT_FLUSH):
        alike = (it for it in others if len(others) == 1 or rank_of(cards_of(it)[0]) == rank_of(cards[0]))
        if any(missing_from(without(view.hand, cards_of(it)), flush.cards) for it in alike):
            return Reason(KEEP_A_FLUSH, Evidence("kept", flush))
    if isinstance(action, Tribute):
        return Reason("", Evidence("tribute"))
    is_odd = len(kept.plays) < len(best_plan(view.hand, order).plays)
    single = Combination(cards, Kind.SINGLE, rank_of(cards[0]))
    return Reason(RETURN_A_SPARE, Evidence("odd" if is_odd else "least", single))


def explain(view: SeatView, action: Action) -> Reason:
    """What can be said for any legal choice, taken alone."""
    if not isinstance(action, Play | Pass):
        return _for_a_gift(view, action, gifts(view))
    if isinstance(action, Pass) and not has_choice(view):
        return FORCED
    return next(_reasons(Choice(view, Memory(view), action)), SEARCHED)


def difference(view: SeatView, better: Action, worse: Action) -> Reason:
    """What the worse choice goes against, or what only the better one does. A slip counts first."""
    if not (isinstance(better, Play | Pass) and isinstance(worse, Play | Pass)):
        return _for_a_gift(view, better, [worse])
    memory = Memory(view)
    good, bad, slip = Choice(view, memory, better), Choice(view, memory, worse), slip_of(worse, memory)
    if good.play is None and bad.play:
        # A pass is then explained by the play that was made instead.
        good.declined = [bad.play]
    for name, tactic in sorted(TACTICS.items(), key=lambda it: slip not in it[1].slips):
        if evidence := tactic.breach(bad, good):
            return Reason(name, evidence, worse)
        if (evidence := tactic.fits(good)) and not tactic.fits(bad):
            return Reason(name, evidence)
    return SEARCHED


def habit_of(view: SeatView, reason: Reason) -> Habit:
    """Of a mistake, by what tells it from the better choice."""
    if reason.tactic in TACTICS:
        return TACTICS[reason.tactic].habit
    return (
        Habit.SHAPE if view.phase is not Phase.PLAYING else Habit.FOLLOWING if view.against else Habit.LEADING
    )
