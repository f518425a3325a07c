"""Endgame puzzles with open hands. `python -m tools.assets.guandan_puzzles` finds and proves them."""

from functools import cache, cached_property
from typing import Any

import msgspec

from engine.cards import Cards
from engine.guandan.actions import Play
from engine.guandan.match import Match
from engine.guandan.order import Order, rank_of
from engine.guandan.record import from_record
from game.resources import ASSETS

PATH = ASSETS / "lessons" / "guandan" / "puzzles.json"


class Failure(msgspec.Struct, frozen=True):
    """A wrong move: the rise that it leads to, and the opponents' first play in their best answer."""

    rise: int
    reply: Play | None = None


class Turn(msgspec.Struct, frozen=True):
    """After the `moves`, only the `answer` will do. `failures` has each other move, by its `key_of`."""

    moves: tuple[str, ...]
    answer: str
    failures: dict[str, Failure]


class Puzzle(msgspec.Struct, frozen=True, dict=True):
    """Seat 0 is to play at the end of `record`. With the best play all round, its side rises by `rise`."""

    id: str
    grade: int
    tactic: str
    record: dict[str, Any]
    rise: int
    turns: tuple[Turn, ...]
    ending: tuple[str, ...]

    @cached_property
    def match(self) -> Match:
        return from_record(self.record)


def key_of(cards: Cards, order: Order) -> str:
    """No puzzle has a straight flush, so suits do not matter."""
    return " ".join(sorted(card if card == order.wild else rank_of(card) for card in cards)) or "pass"


@cache
def all_puzzles() -> list[Puzzle]:
    return msgspec.json.decode(PATH.read_bytes(), type=list[Puzzle])
