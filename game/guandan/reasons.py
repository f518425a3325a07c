"""The coach's reasons, in the language on screen."""

from engine.guandan.actions import Action, Pass, Play
from engine.guandan.coach.hints import Advice
from engine.guandan.coach.reasons import FORCED, SEARCHED, Reason, explain
from engine.guandan.view import SeatView
from engine.review import Grade, Verdict
from game.guandan.words import play_name, with_plays
from game.i18n import _, ngettext
from game.players import Players
from game.school.tactics import TacticWords, close_text, searched_text
from game.words import wording

TACTIC_WORDS = TacticWords("guandan")


def reason_text(reason: Reason, players: Players) -> str:
    tactic, evidence, count = reason.tactic, reason.evidence, reason.evidence.count
    if not tactic:
        without_tactic = {FORCED: _("Nothing in this hand beats it."), SEARCHED: searched_text()}
        return without_tactic.get(reason, _("The tribute is the highest card that is not wild."))
    sentence = with_plays(TACTIC_WORDS.sentence(tactic, evidence.case), play=evidence.play).format(
        seat="" if evidence.seat is None else wording.player_name(players, evidence.seat),
        count=count,
        cards=ngettext("{count} card", "{count} cards", count).format(count=count),
        plays=ngettext("{count} play", "{count} plays", count).format(count=count),
    )
    cost = with_plays(_("It breaks up {play}."), play=reason.split) if reason.split else ""
    return wording.joined(TACTIC_WORDS.heading(tactic), wording.as_sentence(sentence), cost)


def choice_name(action: Action) -> str:
    """As it stands in a sentence."""
    if isinstance(action, Pass):
        return _("a pass")
    return play_name(action.combination) if isinstance(action, Play) else wording.cards_name(action.cards)


def advice_text(advice: Advice, players: Players) -> str:
    """A hint's cards are chosen for the player, so only a pass needs naming."""
    action, reason = advice
    if reason.breach:
        words = _("Choose {better}, not {worse}.").format(
            better=choice_name(action), worse=choice_name(reason.breach)
        )
    else:
        words = _("Pass.") if isinstance(action, Pass) else ""
    return wording.joined(words, reason_text(reason, players))


def verdict_text(verdict: Verdict, view: SeatView, players: Players) -> str:
    """What tells the choice from the other one, or else what can be said for it."""
    if verdict.grade is Grade.CLOSE:
        return close_text()
    return reason_text(verdict.reason or explain(view, verdict.played), players)
