"""Who the rivals of the ladder are, and what they say."""

import tomllib
from functools import cache

import msgspec

from engine.ladder import rung_of
from game.players import Players
from game.resources import ASSETS
from game.words.bilingual import Words

# The rival's own seat. Its twin has the other one on that side.
RIVAL_SEAT = 1


class RivalWords(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """`won` and `lost` are said at the end of a match, and the three before them at the table."""

    character: str
    about: Words
    hello: Words
    pleased: Words
    dismayed: Words
    won: Words
    lost: Words


@cache
def rivals() -> dict[int, RivalWords]:
    """By rung."""
    stored = tomllib.loads((ASSETS / "rivals.toml").read_text("utf-8"))["rival"]
    return dict(enumerate(msgspec.convert(stored, list[RivalWords]), 1))


def rung_at(players: Players) -> int | None:
    """That of the rivals, at a table where both of them still sit."""
    levels = {None if it.is_person else rung_of(it.level) for it in players[RIVAL_SEAT::2]}
    return levels.pop() if len(levels) == 1 else None
