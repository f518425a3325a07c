"""The coach's reasons, in the language on screen."""

from collections import Counter

from engine.review import Grade, Verdict
from engine.shengji.actions import Action
from engine.shengji.coach.choice import Choice
from engine.shengji.coach.evaluation import calls_of, cards_of
from engine.shengji.coach.facts import Facts
from engine.shengji.coach.hints import Advice, explain
from engine.shengji.coach.reasons import FORCED, Reason
from engine.shengji.view import SeatView
from game.i18n import _
from game.players import Players
from game.school.tactics import TacticWords, close_text, searched_text
from game.shengji.words import terms
from game.words import wording

_MOST_NAMED = 4
TACTIC_WORDS = TacticWords("shengji")


def reason_text(reason: Reason, players: Players) -> str:
    tactic, evidence, _breach, exception_to = reason
    rule = _("The rule would be to {tactic}, but not here.")
    exception = rule.format(tactic=TACTIC_WORDS.name(exception_to).lower()) if exception_to else ""
    if not tactic:
        return (
            _("There is no real choice.") if reason == FORCED else wording.joined(exception, searched_text())
        )
    sentence = TACTIC_WORDS.sentence(tactic, evidence.case).format(
        cards=wording.cards_name(evidence.cards),
        suit=terms.suit_name(evidence.suit) if evidence.suit else "",
        seat="" if evidence.seat is None else wording.player_name(players, evidence.seat),
        count=evidence.count,
        other=evidence.other,
    )
    heading = TACTIC_WORDS.heading(tactic) if tactic != exception_to else ""
    return wording.joined(exception, heading, wording.as_sentence(sentence))


def advice_text(advice: Advice, players: Players) -> str:
    """A reason that speaks of a worse choice has to say which."""
    better, worse = Counter(advice.cards), Counter(advice.reason.breach)
    if len(advice.cards) == len(advice.reason.breach) > _MOST_NAMED:
        better, worse = better - worse, worse - better
    names = {"better": wording.cards_name(tuple(better.elements()))}
    names["worse"] = wording.cards_name(tuple(worse.elements()))
    contrast = wording.as_sentence(_("Choose {better}, not {worse}.").format(**names)) if worse else ""
    return wording.joined(contrast, reason_text(advice.reason, players))


def verdict_text(verdict: Verdict, view: SeatView, players: Players) -> str:
    """What tells the choice from the other one, or else what can be said for it."""
    if verdict.grade is Grade.CLOSE:
        return close_text()
    return reason_text(verdict.reason or explain(Choice(Facts(view), verdict.played)), players)


def choice_name(action: Action, view: SeatView) -> str:
    if calls := calls_of(action):
        return terms.calls_name(calls)
    return wording.cards_name(view.order.arranged(cards_of(action))) or terms.pass_name(view, action.seat)
