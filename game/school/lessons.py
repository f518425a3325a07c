"""Lessons, read from their TOML files. docs/teaching.md describes the format."""

import tomllib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import msgspec

from engine.cards import Cards
from engine.shengji.deal import before_declaring, from_position
from engine.shengji.match import Match
from engine.shengji.presets import DEFAULT_PRESET, PRESETS
from engine.shengji.record import from_record
from engine.shengji.view import Phase
from game.i18n import language
from game.resources import ASSETS
from game.storage.files import read_json

FOLDER = ASSETS / "lessons"
# The guided deal that is offered as soon as this lesson has taught enough to follow it.
SHORT_DEAL, SHORT_DEAL_FROM = "two-deck-deal", "pairs"


@dataclass(frozen=True)
class Step:
    """A new `table` is laid, the `moves` are played, and the teacher speaks.

    Then the player clicks on, or makes an action that `accepts`, or plays freely `until` a phase.
    """

    say: Callable[[], str]
    table: Callable[[], Match] | None = None
    moves: tuple[str, ...] = ()
    point: str = ""
    ask: tuple[str, ...] = ()
    avoid: Cards = ()
    wrong: Callable[[Cards], str] = lambda cards: ""
    until: Phase | None = None
    must_win: bool = False
    counter: bool = False
    hint: Callable[[], str] | None = None

    @property
    def asks(self) -> bool:
        return bool(self.ask or self.avoid)

    def accepts(self, cards: Cards) -> bool:
        """No cards is a pass."""
        if self.avoid:
            return not set(cards) & set(self.avoid)
        return any(sorted(cards) == sorted(answer.replace("pass", "").split()) for answer in self.ask)


@dataclass(frozen=True)
class Lesson:
    """`hidden` names the parts of the table that speak of things not yet taught. `picture` is a few cards."""

    id: str
    title: Callable[[], str]
    steps: tuple[Step, ...]
    picture: Cards = ()
    hidden: tuple[str, ...] = ()
    guided: bool = False
    shows_kitty: bool = False
    is_puzzle: bool = False


class Words(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    en: str = ""
    zh: str = ""

    def __call__(self, *_about: object) -> str:
        return self.zh if language() == "zh" else self.en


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


class _Step(msgspec.Struct, forbid_unknown_fields=True):
    en: str = ""
    zh: str = ""
    table: _Position | None = None
    moves: tuple[str, ...] = ()
    point: str = ""
    ask: tuple[str, ...] = ()
    avoid: str = ""
    wrong: Words = Words()
    until: Phase | None = None
    must_win: bool = False
    counter: bool = False

    def step(self) -> Step:
        table = self.table.match if self.table else None
        return Step(
            Words(self.en, self.zh),
            table,
            self.moves,
            self.point,
            self.ask,
            tuple(self.avoid.split()),
            self.wrong,
            self.until,
            self.must_win,
            self.counter,
        )


class _Lesson(msgspec.Struct, forbid_unknown_fields=True):
    title: Words
    picture: str
    step: list[_Step]
    hidden: tuple[str, ...] = ()
    guided: bool = False


def _read(path: Path) -> Lesson:
    """The number in a file's name sets the order, and the rest is the id that progress is kept under."""
    stored = msgspec.convert(tomllib.loads(path.read_text("utf-8")), _Lesson)
    steps, name = tuple(each.step() for each in stored.step), path.stem.partition("-")[2]
    return Lesson(name, stored.title, steps, tuple(stored.picture.split()), stored.hidden, stored.guided)


@cache
def course() -> list[Lesson]:
    return [_read(path) for path in sorted(FOLDER.glob("[0-9][0-9]-*.toml"))]


class Term(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """`lesson` is where it is first taught, if anywhere.

    `forms` are the other ways that it appears in text.
    """

    name: Words
    meaning: Words
    lesson: str = ""
    forms: tuple[str, ...] = ()


@cache
def glossary() -> list[Term]:
    return msgspec.convert(tomllib.loads((FOLDER / "glossary.toml").read_text("utf-8"))["term"], list[Term])
