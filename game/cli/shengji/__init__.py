"""Shengji on the command line."""

import msgspec

from engine.jsondata import Message
from engine.review import Verdict
from engine.shengji.coach.evaluation import calls_of, cards_of
from engine.shengji.duplicate import DUPLICATE
from engine.shengji.match import Match
from engine.shengji.presets import PRESETS
from engine.shengji.rules import Rules, parse_rules
from engine.shengji.view import SeatView
from game.cli.commands import GameCommands
from game.cli.shengji import bot
from game.shengji.plugin import SHENGJI
from game.shengji.reviewer import REVIEWER


# Not a lambda, since an arena's workers are sent it.
def _new_match(rules: Rules, deals: int) -> Match:
    return Match(rules=rules, max_deals=deals)


def _review_keys(view: SeatView, verdict: Verdict) -> Message:
    calls = {"played_calls": calls_of(verdict.played), "best_calls": calls_of(verdict.best)}
    return {
        "played": view.order.arranged(cards_of(verdict.played)),
        "best": view.order.arranged(cards_of(verdict.best)),
        **(msgspec.to_builtins(calls) if calls["played_calls"] else {}),
        "loss": round(verdict.loss.points, 1),
        "noise": round(verdict.noise, 1),
    }


SHENGJI_COMMANDS = GameCommands(
    SHENGJI,
    DUPLICATE,
    PRESETS,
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
