"""The ladder: twelve strengths of computer player, all set by one number, the rung."""

import random
import secrets
from collections.abc import Callable
from typing import Any, NamedTuple

from engine.games import BOT_LEVELS, Bot

RUNG_LEVELS = tuple(f"rung-{rung}" for rung in range(1, 13))
ALL_LEVELS = (*BOT_LEVELS, *RUNG_LEVELS)
# Below it a rival forgets and misjudges. Above it, more and more of its choices are master's.
REGULAR_RUNG = 6


def rung_of(level: str) -> int | None:
    """Counted from 1."""
    return RUNG_LEVELS.index(level) + 1 if level in RUNG_LEVELS else None


class Skill(NamedTuple):
    """`recall` is how many tricks it remembers, or None for all. The other two run from 0 to 1."""

    recall: int | None
    misjudgement: float
    share_searched: float

    @classmethod
    def at(cls, rung: int) -> "Skill":
        return cls(
            recall=(rung - 1) ** 2 if rung < REGULAR_RUNG else None,
            misjudgement=max(0, REGULAR_RUNG - rung) / (REGULAR_RUNG - 1),
            share_searched=max(0, rung - REGULAR_RUNG) / (len(RUNG_LEVELS) - REGULAR_RUNG),
        )


class Rival:
    """`fallible` makes the game's rule-based player, with a skill and a source of errors for one choice."""

    def __init__(
        self, rung: int, seed: int | None, fallible: Callable[[Skill, random.Random], Bot], master: Bot
    ) -> None:
        self._skill, self._fallible, self._master = Skill.at(rung), fallible, master
        self._seed = secrets.randbits(64) if seed is None else seed

    def choose(self, view: Any) -> Any:
        chance = random.Random(f"{self._seed}/{sorted(view.hand)}")
        is_searched = chance.random() < self._skill.share_searched
        return (self._master if is_searched else self._fallible(self._skill, chance)).choose(view)
