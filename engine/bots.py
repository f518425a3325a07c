"""The public way to a computer player."""

from engine.cards import InputError, quoted
from engine.games import BOT_LEVELS, Bot, Stopped
from engine.ladder import ALL_LEVELS
from engine.shengji.game import Shengji

__all__ = ["Bot", "make_bot"]


def make_bot(
    level: str, seed: int | None = None, think_ms: int | None = None, stopped: Stopped = bool
) -> Bot:
    if level not in ALL_LEVELS:
        raise InputError(f"unknown level {quoted(level)}: use one of {', '.join(BOT_LEVELS)}")
    return Shengji().make_bot(level, seed, think_ms, stopped)
