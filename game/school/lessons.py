"""Lessons, read from their TOML files. docs/teaching.md describes the format."""

import tomllib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

import msgspec
from msgspec.structs import asdict

from engine.cards import CardOrder, Cards
from game.resources import ASSETS
from game.words.bilingual import Words

PositionT = TypeVar("PositionT", bound="Position")


def cards_in(move: str) -> Cards:
    """Of a move written as "5S 5H", or as "pass"."""
    return tuple(move.replace("pass", "").split())


@dataclass(frozen=True)
class Step:
    """A new `table` is laid, the `moves` are played, and the teacher speaks.

    Then the player clicks on, or makes an action that `accepts`, or plays freely `until` a phase.
    """

    say: Callable[[], str]
    table: Callable[[], Any] | None = None
    moves: tuple[str, ...] = ()
    point: str = ""
    ask: tuple[str, ...] = ()
    avoid: Cards = ()
    wrong: Callable[[Cards], str] = lambda cards: ""
    until: str = ""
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
        return any(sorted(cards) == sorted(cards_in(answer)) for answer in self.ask)


@dataclass(frozen=True)
class Lesson:
    """`hidden` names the parts of the table that speak of things not yet taught. `picture` is a few cards.

    A lesson that begins a `chapter` has its title.
    """

    id: str
    title: Callable[[], str]
    steps: tuple[Step, ...]
    picture: Cards = ()
    hidden: tuple[str, ...] = ()
    guided: bool = False
    shows_kitty: bool = False
    open_hands: bool = False
    is_puzzle: bool = False
    chapter: Words | None = None


class FiledPuzzle(NamedTuple):
    """Under the name of the tactic that solves it. `grade` is from 1, the easiest, to 3."""

    lesson: Lesson
    tactic: str
    grade: int


class Position(Protocol):
    """A game's form of a step's `table`."""

    def match(self) -> Any: ...


class _Step(msgspec.Struct, Generic[PositionT], forbid_unknown_fields=True):
    en: str = ""
    zh: str = ""
    table: PositionT | None = None
    moves: tuple[str, ...] = ()
    point: str = ""
    ask: tuple[str, ...] = ()
    avoid: str = ""
    wrong: Words = Words()
    until: str = ""
    must_win: bool = False
    counter: bool = False

    def step(self) -> Step:
        given = {key: it for key, it in asdict(self).items() if key not in ("en", "zh")}
        given.update(table=self.table.match if self.table else None, avoid=tuple(self.avoid.split()))
        return Step(Words(self.en, self.zh), **given)


class _Lesson(msgspec.Struct, Generic[PositionT], forbid_unknown_fields=True):
    title: Words
    picture: str
    step: list[_Step[PositionT]]
    hidden: tuple[str, ...] = ()
    guided: bool = False
    chapter: Words | None = None


def read_lessons(folder: Path, position: type[Position], id_prefix: str = "") -> list[Lesson]:
    """The number in a file's name sets the order, and the rest is the id that progress is kept under."""
    lessons, form = [], _Lesson[position]  # type: ignore[valid-type]
    for path in sorted(folder.glob("*.toml")):
        stored = msgspec.convert(tomllib.loads(path.read_text("utf-8")), form)
        steps, name = tuple(each.step() for each in stored.step), id_prefix + path.stem.partition("-")[2]
        lessons.append(
            Lesson(
                name,
                stored.title,
                steps,
                tuple(stored.picture.split()),
                stored.hidden,
                stored.guided,
                chapter=stored.chapter,
            )
        )
    return lessons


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
    return msgspec.convert(
        tomllib.loads((ASSETS / "lessons" / "glossary.toml").read_text("utf-8"))["term"], list[Term]
    )


class Entry(NamedTuple):
    cards: str
    heading: str
    words: str


class Chapter(NamedTuple):
    """Of the rule book. Its pictures are of a deal with this `order`, as its `note` says."""

    title: str
    entries: Sequence[Entry]
    order: CardOrder | None = None
    note: str = ""
