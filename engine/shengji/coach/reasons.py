"""A reason is a tactic and its evidence. The search decides what is best, and the tactics say why."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from engine.cards import Cards
from engine.shengji.bots.master.question import Option
from engine.shengji.bots.slips import Slips
from engine.shengji.coach.choice import Choice
from engine.shengji.coach.evaluation import Evaluation
from engine.shengji.coach.facts import Facts
from engine.shengji.coach.playouts import Course, courses
from engine.shengji.coach.tactics import TACTICS
from engine.shengji.coach.tactics.tactic import Evidence

# The lessons that a pupil has had, or None for a player who knows them all.
Taught = Collection[str] | None
# In points, and as a share of the gap between two choices: what a tactic must account for to be their reason.
_LEAST_PAYOFF, _LEAST_SHARE = 0.5, 0.2


class Reason(NamedTuple):
    """With no `tactic`, the choice was forced, or only the search prefers it.

    `breach` is the worse choice's cards, if the evidence is against them.
    `exception_to` is a tactic that is wrong here.
    """

    tactic: str
    evidence: Evidence
    breach: Cards = ()
    exception_to: str = ""


FORCED, SEARCHED = Reason("", Evidence("forced")), Reason("", Evidence("searched"))


def reasons_for(choice: Choice, course: Course | None = None, taught: Taught = None) -> Iterator[Reason]:
    """The most telling first. If the playouts in `course` contradict a reason, it is left out."""
    for name, tactic in TACTICS.items():
        is_kept = course is None or course.ours >= tactic.promise
        if is_kept and (taught is None or tactic.lesson in taught) and (evidence := tactic.fits(choice)):
            yield Reason(name, evidence)


def differences(better: Choice, worse: Choice, course: Course | None = None) -> Iterator[Reason]:
    """What the worse choice goes against, and then what only the better one does."""
    for name, tactic in TACTICS.items():
        if evidence := tactic.breach(worse, better):
            yield Reason(name, evidence, worse.cards)
    shared = {(it.tactic, it.evidence.suit) for it in reasons_for(worse)}
    yield from (it for it in reasons_for(better, course) if (it.tactic, it.evidence.suit) not in shared)


def difference(better: Choice, worse: Choice, good: Course, bad: Course) -> Reason:
    """The one that accounts for most of the gap between the two courses."""
    # The choice is known to be better, whatever these few playouts say.
    good = good._replace(margin=max(good.margin, bad.margin + _LEAST_PAYOFF / _LEAST_SHARE))

    def payoff(reason: Reason) -> float:
        tactic = TACTICS[reason.tactic]
        return tactic.breach_pays(good, bad) if reason.breach else 0.8 * tactic.pays(good, bad)

    least = max(_LEAST_PAYOFF, _LEAST_SHARE * (good.margin - bad.margin))
    telling = (it for it in differences(better, worse, good) if payoff(it) >= least)
    return max(telling, key=payoff, default=SEARCHED)


def compare(evaluation: Evaluation, better: Option, worse: Option, share: float) -> Reason:
    """By playouts, except for declaring."""
    facts = Facts(evaluation.view)
    pair = Choice(facts, better.action), Choice(facts, worse.action)
    if evaluation.view.is_declaring:
        return next(differences(*pair), SEARCHED)
    return difference(*pair, *courses(evaluation, better, worse, share))


def broken_lesson(choice: Choice, others: list[Choice], taught: Taught = None) -> str:
    """The tactic of a lesson that the choice goes against, where one of the others would not.

    A lead of a kind that has yet to be taught counts too.
    """
    if taught is not None and choice.leads and len(set(choice.cards)) > 1 and "tractors" not in taught:
        return "throw"
    slip = Slips(choice.view).of(choice.cards) if choice.suit else None
    for name, tactic in TACTICS.items():
        if slip in tactic.slips or any((it := tactic.breach(choice, other)) and it.firm for other in others):
            return name
    return ""
