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
from engine.guandan.coach.tactics.beating import split_to_beat
from engine.guandan.coach.tactics.tactic import Evidence, Habit
from engine.guandan.order import rank_of
from engine.guandan.planning import best_plan
from engine.guandan.plays import Combination, Kind, readings
from engine.guandan.view import Phase, SeatView


class Reason(NamedTuple):
    """With no `tactic`, the choice was forced, or only the search prefers it.

    `breach` is the worse choice, if the evidence is against that. `split` is a play that the choice
    breaks up, if the tactic does not say so itself.
    """

    tactic: str
    evidence: Evidence
    breach: Action | None = None
    split: Combination | None = None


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
    plays, single = best_plan(view.hand, order).plays, Combination(cards, Kind.SINGLE, rank_of(cards[0]))
    if len(kept.plays) < len(plays):
        return Reason(RETURN_A_SPARE, Evidence("odd", single))
    sets = readings(tuple(it for it in view.hand if rank_of(it) == single.rank and it != order.wild), order)
    if sets and len(sets[0].cards) > 1:
        return Reason(RETURN_A_SPARE, Evidence("thinned", sets[0]))
    return Reason(RETURN_A_SPARE, Evidence("least", single))


def explain(view: SeatView, action: Action) -> Reason:
    """What can be said for any legal choice, taken alone."""
    if not isinstance(action, Play | Pass):
        return _for_a_gift(view, action, gifts(view))
    if isinstance(action, Pass) and not has_choice(view):
        return FORCED
    choice = Choice(view, Memory(view), action)
    reason, play = next(_reasons(choice), SEARCHED), choice.lead or choice.answer
    is_unsaid = reason.tactic not in ("", split_to_beat.name)
    return reason._replace(split=choice.broken_by(play)) if play and is_unsaid else reason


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
