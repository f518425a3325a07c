"""A hint: what `regular` would do, and the plainest thing to say for it."""

from typing import NamedTuple

from engine.cards import Cards
from engine.guandan.actions import Action, Pass, Play, Tribute
from engine.guandan.bots.memory import Memory
from engine.guandan.listing import list_plays
from engine.guandan.view import SeatView
from game.guandan.words import play_name
from game.i18n import _
from game.players import Players
from game.words import wording


class Advice(NamedTuple):
    action: Action

    @property
    def cards(self) -> Cards:
        return () if isinstance(self.action, Pass) else self.action.cards


def _pass_reason(view: SeatView, memory: Memory) -> str:
    assert memory.top is not None
    if not list_plays(view.hand, view.order, view.against):
        return _("Pass: you have nothing that beats it.")
    if memory.top.seat == memory.partner:
        return _("Pass, and let your partner's play stand.")
    return _("Pass. Beating it would cost more than it is worth.")


def _play_reason(play: Play, view: SeatView, memory: Memory) -> str:
    if len(play.cards) == len(view.hand):
        return _("Play {play}, and go out.")
    if memory.top:
        return _("Beat it with {play}.")
    if memory.is_top(play.combination):
        return _("Lead {play}, which is hard to beat.")
    if len(play.cards) == memory.sizes[memory.partner]:
        return _("Lead {play}: your partner may go out on it.")
    return _("Lead {play}, to be rid of a weak play.")


def advice_text(advice: Advice, view: SeatView, players: Players) -> str:
    action = advice.action
    if isinstance(action, Pass):
        return _pass_reason(view, Memory(view))
    if isinstance(action, Play):
        return wording.as_sentence(
            _play_reason(action, view, Memory(view)).format(play=play_name(action.combination))
        )
    words = (
        _("Give the {card}, your highest card.")
        if isinstance(action, Tribute)
        else _("Return the {card}, which you can best spare.")
    )
    return wording.as_sentence(words.format(card=wording.card_name(action.cards[0])))
