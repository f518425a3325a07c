"""Guandan's lessons, and the positions that they set out."""

from functools import cache

import msgspec

from engine.guandan.deal import Shuffle, from_hands
from engine.guandan.match import Match, begin_deal, numbered_shuffle
from engine.guandan.rules import FIRST_LEVELS, Levels, Rules
from engine.guandan.view import Standing
from game.resources import ASSETS
from game.school.lessons import Lesson, read_lessons


class _Position(msgspec.Struct, forbid_unknown_fields=True):
    """Either `hands`, or the `number` of a shuffle."""

    hands: tuple[str, ...] = ()
    number: int = 0
    levels: Levels = FIRST_LEVELS
    side: int | None = None
    leader: int = 0
    last_order: tuple[int, ...] = ()

    def match(self) -> Match:
        if not self.hands:
            return begin_deal(Match(), numbered_shuffle(self.number))
        standing = Standing(self.levels, self.side, last_order=self.last_order)
        hands = tuple(tuple(hand.split()) for hand in self.hands)
        return Match(deals=(from_hands(Rules(), Shuffle(self.leader, ()), standing, hands),))


@cache
def guandan_course() -> list[Lesson]:
    return read_lessons(ASSETS / "lessons" / "guandan", _Position, "guandan-")
