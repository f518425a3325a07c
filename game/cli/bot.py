"""`tieniu bot`: hands each request to its game's computer player."""

from collections.abc import Callable

from engine.jsondata import Message
from game.cli.games import COMMANDS, for_request


def server(level: str, seed: int | None, think_ms: int | None) -> Callable[[Message], Message]:
    players = {name: it.bot_server(level, seed, think_ms) for name, it in COMMANDS.items()}

    def answer(request: Message) -> Message:
        commands, rest = for_request(request, COMMANDS, next(iter(COMMANDS.values())))
        return players[commands.game.name](rest)

    return answer
