"""Shengji's lessons, and the positions that they set out."""

from functools import cache

import msgspec

from engine.shengji.deal import before_declaring, from_position
from engine.shengji.match import Match
from engine.shengji.presets import DEFAULT_PRESET, PRESETS
from engine.shengji.record import from_record
from game.resources import ASSETS
from game.school.lessons import Lesson, read_lessons
from game.storage.files import read_json

FOLDER = ASSETS / "lessons" / "shengji"
# The guided deal that is offered as soon as this lesson has taught enough to follow it.
SHORT_DEAL, SHORT_DEAL_FROM = "two-deck-deal", "pairs"


class _Position(msgspec.Struct, forbid_unknown_fields=True):
    hands: tuple[str, ...] = ()
    record: str = ""
    trump: str = "H"
    levels: tuple[str, ...] = ("7", "7")
    dealer: int = 1
    leader: int = 0
    kitty: str = ""
    points: int = 0
    preset: str = DEFAULT_PRESET
    declaring: bool = False

    def match(self) -> Match:
        if self.record:
            return from_record(read_json(FOLDER / self.record))
        deal = from_position(
            hands=[hand.split() for hand in self.hands],
            trump=self.trump,
            dealer=self.dealer,
            leader=self.leader,
            levels=self.levels,
            kitty=self.kitty.split(),
            points=self.points,
            rules=PRESETS[self.preset],
        )
        return Match(rules=deal.rules, deals=(before_declaring(deal) if self.declaring else deal,))


@cache
def course() -> list[Lesson]:
    return read_lessons(FOLDER, _Position)


def taught_before(lesson: Lesson) -> tuple[str, ...]:
    """The lessons that its pupil is sure to have had, with itself. The short deal may be played early."""
    names = [each.id for each in course()]
    last = SHORT_DEAL_FROM if lesson.id == SHORT_DEAL else lesson.id
    return tuple(names[: names.index(last) + 1] if last in names else names)
