"""Shengji on the command line."""

from engine.shengji.duplicate import DUPLICATE
from engine.shengji.match import Match
from engine.shengji.presets import PRESETS
from engine.shengji.rules import Rules, parse_rules
from game.cli.commands import GameCommands
from game.cli.shengji import bot
from game.shengji.plugin import SHENGJI


# Not a lambda, since an arena's workers are sent it.
def _new_match(rules: Rules, deals: int) -> Match:
    return Match(rules=rules, max_deals=deals)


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
)
