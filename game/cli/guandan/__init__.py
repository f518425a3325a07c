"""Guandan on the command line."""

from engine.guandan.actions import cards_of
from engine.guandan.duplicate import DUPLICATE
from engine.guandan.match import Match
from engine.guandan.rules import Rules, parse_rules
from engine.guandan.view import SeatView
from engine.jsondata import Message
from engine.review import Verdict
from game.cli.commands import GameCommands
from game.cli.guandan import bot
from game.guandan.plugin import GUANDAN
from game.guandan.reviewer import REVIEWER


# Not a lambda, since an arena's workers are sent it.
def _new_match(rules: Rules, deals: int) -> Match:
    return Match(rules=rules, max_deals=deals)


def _review_keys(view: SeatView, verdict: Verdict) -> Message:
    return {
        "played": cards_of(verdict.played),
        "best": cards_of(verdict.best),
        "noise": round(verdict.noise, 2),
    }


GUANDAN_COMMANDS = GameCommands(
    GUANDAN,
    DUPLICATE,
    {"standard": Rules()},
    parse_rules,
    _new_match,
    bot.view_from_request,
    bot.request_from_view,
    bot.action_from_answer,
    bot.answer_from_action,
    bot.illegality,
    REVIEWER,
    _review_keys,
)
