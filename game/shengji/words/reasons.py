"""The coach's reasons, in the language on screen."""

import tomllib
from collections import Counter
from functools import cache

import msgspec

from engine.review import Grade, Verdict
from engine.shengji.actions import Action
from engine.shengji.coach.choice import Choice
from engine.shengji.coach.evaluation import calls_of, cards_of
from engine.shengji.coach.facts import Facts
from engine.shengji.coach.hints import Advice, explain
from engine.shengji.coach.reasons import FORCED, Reason
from engine.shengji.coach.review import Habit
from engine.shengji.view import SeatView
from game.i18n import _
from game.players import Players
from game.resources import ASSETS
from game.school.lessons import Words
from game.shengji.words import terms
from game.words import wording

_MOST_NAMED = 4


@cache
def tactic_words() -> dict[str, dict[str, Words]]:
    words = tomllib.loads((ASSETS / "lessons" / "tactics.toml").read_text("utf-8"))
    return msgspec.convert(words, dict[str, dict[str, Words]])


def tactic_name(tactic: str) -> str:
    return tactic_words()[tactic]["name"]()


def reason_text(reason: Reason, players: Players) -> str:
    tactic, evidence, _breach, exception_to = reason
    rule = _("The rule would be to {tactic}, but not here.")
    exception = rule.format(tactic=tactic_name(exception_to).lower()) if exception_to else ""
    if not tactic:
        searched = _("No rule of thumb says why, but this does best when the deal is played out.")
        return _("There is no real choice.") if reason == FORCED else wording.joined(exception, searched)
    sentence = tactic_words()[tactic][evidence.case]().format(
        cards=wording.cards_name(evidence.cards),
        suit=terms.suit_name(evidence.suit) if evidence.suit else "",
        seat="" if evidence.seat is None else wording.player_name(players, evidence.seat),
        count=evidence.count,
        other=evidence.other,
    )
    heading = _("{tactic}.").format(tactic=tactic_name(tactic)) if tactic != exception_to else ""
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
        return _("Another choice may be a little better, but they are close.")
    return reason_text(verdict.reason or explain(Choice(Facts(view), verdict.played)), players)


def choice_name(action: Action, view: SeatView) -> str:
    if calls := calls_of(action):
        return terms.calls_name(calls)
    return wording.cards_name(view.order.arranged(cards_of(action))) or terms.pass_name(view, action.seat)


def habit_words(habit: Habit) -> tuple[str, str]:
    """Its name, and what to ask oneself."""
    return {
        Habit.POINTS: (
            _("Giving points"),
            _("Who will win this trick? Give points to your side, and none to theirs."),
        ),
        Habit.KITTY: (_("Guarding the kitty"), _("Who will win the last trick? Keep a top trump for it.")),
        Habit.TRUMPS: (_("Using trumps"), _("Who is out of which suit, and who still has trumps?")),
        Habit.THROWS: (_("Throws"), _("Could any part be beaten? If none can, lead them together.")),
        Habit.BURYING: (
            _("Burying"),
            _("Empty a suit, keep your winners, and bury points only with strong trumps."),
        ),
        Habit.TRICKS: (
            _("Winning tricks"),
            _("Which of your cards can win, and is this the trick to spend one on?"),
        ),
    }[habit]
