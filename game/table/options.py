"""The choices that set a table up. The window and the page each draw them."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from engine.games import BOT_LEVELS
from game.i18n import _
from game.players import Player, Setup
from game.words import wording

# It sets fields of a set-up, which it is given by keyword.
ChangeSetup = Callable[..., None]


class Option(NamedTuple):
    """A row of choices."""

    name: str
    label: str
    choices: Sequence[tuple[Any, str]]
    chosen: Any
    choose: Callable[[Any], None]


def level_option(setup: Setup, change: ChangeSetup) -> Option:
    """For the computers at a hosted table, who all have one level."""

    def choose(level: str) -> None:
        change(players=(Player(level=level),) * len(setup.players))

    levels = [(level, wording.bot_level_name(level)) for level in BOT_LEVELS]
    return Option("level", _("Computers"), levels, setup.players[0].level, choose)
