"""The games that the commands know, and which of them a request is for."""

from collections.abc import Mapping
from typing import TypeVar

from engine.cards import InputError, quoted
from engine.jsondata import Message, lowered
from game.cli.guandan import GUANDAN_COMMANDS
from game.cli.shengji import SHENGJI_COMMANDS

Item = TypeVar("Item")
# The first is meant where no game is named.
COMMANDS = {it.game.name: it for it in (SHENGJI_COMMANDS, GUANDAN_COMMANDS)}


def for_request(request: Message, by_game: Mapping[str, Item], otherwise: Item) -> tuple[Item, Message]:
    """The item of the game that the request names, and the rest of the request."""
    if "game" not in request:
        return otherwise, request
    rest = lowered(request, "game").copy()
    if not isinstance(name := rest.pop("game"), str) or name not in by_game:
        raise InputError(f"unknown game {quoted(name)}: use one of {', '.join(by_game)}")
    return by_game[name], rest
