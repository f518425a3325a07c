"""What a game adds to the screens that all games share."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from engine.cards import CardOrder, Cards
from game.players import Setup
from game.plugin import GamePlugin
from game.rooms.messages import RoomLike
from game.scenes.base import Dialog, Scene
from game.scenes.table.session import TableSession
from game.school.lessons import Chapter, Lesson
from game.storage.match_index import Listed
from game.storage.saved_match import SavedMatch
from game.table.options import ChangeSetup, Option
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Controls

# How many results a trend goes back.
CHARTED = 100


class Form(NamedTuple):
    """A way to play a game. `also` is what else players call it."""

    name: str
    title: str
    about: str
    also: str
    draw_picture: Callable[[Canvas, Box], None]
    is_chosen: bool
    choose: Callable[[], None]


class Shortcut(NamedTuple):
    label: str
    start: Callable[[], None]


class Series(NamedTuple):
    """A tab of the school. Its `name` is also the tally of its finished lessons.

    `draw` lists the lessons on a page, and returns the control that Enter works. Without it they are a path
    in chapters. `shortcut` is given a lesson just finished, and may offer a deal or a match to play at once.
    """

    name: str
    label: str
    experience: int
    lessons: Callable[[], Sequence[Lesson]]
    session: Callable[[Lesson], TableSession]
    draw: Callable[[Controls, Box], str] | None = None
    shortcut: Callable[[Lesson], Shortcut | None] = lambda lesson: None
    has_daily_puzzle: bool = False


class Trend(NamedTuple):
    """A line to chart on a player's page. `label` is for choosing among several."""

    name: str
    label: str
    values: Sequence[float]
    note: str
    unit: str = ""


class GameScreens(ABC):
    """Summaries, set-ups and saved matches that are passed in are this game's own.

    The lobby shows the `picture_hand`. It and the lessons' pictures are of a deal with the `picture_order`.
    """

    game: GamePlugin
    picture_hand: Cards = ()
    picture_order: CardOrder | None = None
    has_levels = True

    @property
    def title(self) -> str:
        return self.game.title

    @abstractmethod
    def session(self, room: RoomLike, saved: SavedMatch | None) -> TableSession:
        """`saved` is None at another computer's table."""

    @abstractmethod
    def record_sheet(self, saved: SavedMatch, listed: Listed | None) -> Dialog: ...
    @abstractmethod
    def progress(self, summary: Any) -> str:
        """How far a match has got, for a list."""

    def position(self, summary: Any) -> list[str]:
        """Up to two short lines that tell an unfinished match from others like it."""
        return []

    @abstractmethod
    def result(self, summary: Any, profile: str) -> tuple[str, theme.Colour] | None:
        """How a match ended for the profile, in a word or two. None if it has not ended."""

    @abstractmethod
    def draw_faces(self, canvas: Canvas, summary: Any, box: Box) -> None:
        """The players side by side, as tall as the box."""

    @abstractmethod
    def hosted_setup(self) -> Setup:
        """As the player last played, with no names in it."""

    @abstractmethod
    def rule_book(self, setup: Any) -> Dialog: ...

    def open_replay(self, saved: SavedMatch, deal: int) -> None:  # noqa: B027
        """Only a game that has events needs it here."""

    def event_rules(self) -> tuple[Any, str] | None:
        """With a note on them. None in a game that has no events."""
        return None

    def rules_name(self, rules: Any) -> str:
        """Of an event's rules. A game may know the family's own name for them."""
        return self.game.events.rules_name(rules)

    def draw_rules_button(self, ui: Controls, box: Box) -> None:  # noqa: B027
        """For changing the rules of an event."""

    def hosting_options(self, setup: Any, change: ChangeSetup) -> list[Option]:
        """The game's own, unless this window has more to offer."""
        return self.game.setup_options(setup, change)

    @abstractmethod
    def quick_setup(self) -> Setup:
        """The player against computers, as last chosen."""

    def before_quick_start(self, start: Callable[[], None]) -> None:
        """A game may have something to say first."""
        start()

    @abstractmethod
    def form_name(self) -> str:
        """Of the form last chosen."""

    @abstractmethod
    def forms(self) -> list[Form]:
        """The player's own come first."""

    @abstractmethod
    def setup_page(self) -> Scene: ...

    def series(self) -> list[Series]:
        return []

    def chapter(self) -> Chapter | None:
        """A chapter at the end of the rule book."""
        return None

    def variants(self) -> tuple[list[tuple[str, str]], str]:
        """The names and labels of those with statistics of their own, and the one to show first."""
        return [], ""

    def figures(self, tallies: Counter[str], variant: str) -> list[tuple[str, str]]:
        """Labels and values for a player's page."""
        return []

    def trends(self, variant: str) -> list[Trend]:
        return []

    def career_link(self) -> tuple[str, Callable[[], None]] | None:
        """A button on a player's page: its label, and what it opens."""
        return None

    def first_trend(self, tallies: Counter[str]) -> int:
        return 0


class DefaultGameScreens(Protocol):
    """What the first launch, the menu, the settings and the rule book show of the default game."""

    game: GamePlugin

    def draw_sample_hand(self, canvas: Canvas, box: Box) -> None: ...
    def menu(self) -> Dialog: ...
    def first_rules_question(self) -> Dialog: ...
    def chapters(self, rules: Any) -> dict[str, Chapter]:
        """With None, by the rules chosen in the lobby."""


def all_series(screens: Mapping[str, GameScreens]) -> dict[str, Series]:
    return {series.name: series for each in screens.values() for series in each.series()}


def game_of_series(screens: Mapping[str, GameScreens], name: str) -> GameScreens:
    return next(it for it in screens.values() if name in (series.name for series in it.series()))


def series_of(screens: Mapping[str, GameScreens], lesson: Lesson) -> Series:
    return next(it for it in all_series(screens).values() if lesson.id in (each.id for each in it.lessons()))
