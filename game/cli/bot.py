"""`tieniu bot`: hands each request to its game's computer player."""

from collections.abc import Callable

from engine.jsondata import Message
from game.cli.games import COMMANDS, for_request


def server(level: str, seed: int | None, think_ms: int | None) -> Callable[[Message], Message]:
    """A game's player is made when it is first asked for, since not every game has every level."""
    players: dict[str, Callable[[Message], Message]] = {}

    def answer(request: Message) -> Message:
        commands, rest = for_request(request, COMMANDS, next(iter(COMMANDS.values())))
        if (name := commands.game.name) not in players:
            players[name] = commands.bot_server(level, seed, think_ms)
        return players[name](rest)

    return answer
