"""`tieniu judge`: hands each request to the game that it names, or else to the one that has its op."""

from engine.cards import InputError, quoted
from engine.jsondata import Message, convert, lowered
from game.cli.games import for_request
from game.games import GAMES

_BY_GAME = {name: game.judge_ops for name, game in GAMES.items()}
# Those of a request that names no game.
_OPS = {**_BY_GAME["shengji"], **_BY_GAME["niuniu"]}


def answer(message: Message) -> Message:
    ops, request = for_request(message, _BY_GAME, _OPS)
    op = lowered(request, "op").get("op")
    if not isinstance(op, str) or op not in ops:
        problem = f"unknown op {quoted(op)}" if "op" in request else f"there is no op in {quoted([*request])}"
        raise InputError(f"{problem}: use one of {', '.join(ops)}")
    reply: Message = convert({key: it for key, it in request.items() if key != "op"}, ops[op]).answer()
    return reply
