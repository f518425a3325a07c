"""Computer players. Each gets a seat view and nothing else."""

from engine.bots.choice import Bot, Choice, Reason
from engine.bots.players import Beginner, Regular
from engine.cards import InputError, quoted

__all__ = ["BOT_LEVELS", "DEFAULT_LEVEL", "Bot", "Choice", "Reason", "make_bot"]

BOT_LEVELS = ("beginner", "regular")
DEFAULT_LEVEL = "regular"


def make_bot(level: str, seed: int | None = None) -> Bot:
    """With a seed, the same view always gets the same choice."""
    if level not in BOT_LEVELS:
        raise InputError(f"unknown level {quoted(level)}: use one of {', '.join(BOT_LEVELS)}")
    return Beginner(seed) if level == "beginner" else Regular()
