"""`tieniu judge`: hands each request to the game that has its op."""

from engine.cards import InputError, quoted
from engine.jsondata import Message, convert, lowered
from game.games import GAMES

_OPS = {op: request for game in GAMES.values() for op, request in game.judge_ops.items()}


def answer(request: Message) -> Message:
    op = lowered(request, "op").get("op")
    if not isinstance(op, str) or op not in _OPS:
        problem = f"unknown op {quoted(op)}" if "op" in request else f"there is no op in {quoted([*request])}"
        raise InputError(f"{problem}: use one of {', '.join(_OPS)}")
    reply: Message = convert({key: it for key, it in request.items() if key != "op"}, _OPS[op]).answer()
    return reply
