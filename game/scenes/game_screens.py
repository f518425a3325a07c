"""What a game adds to the screens that all games share."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from game.career.career import Career
from game.players import Setup
from game.plugin import GamePlugin
from game.rooms.messages import RoomLike
from game.scenes.base import Dialog
from game.scenes.services import Services
from game.scenes.table.session import TableSession
from game.settings import Settings
from game.shengji.school.chapters import Entry
from game.storage.match_index import Listed
from game.storage.saved_match import SavedMatch
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Controls

# How many results a trend goes back.
CHARTED = 100


class LobbyTile(NamedTuple):
    """`picture` names two characters, or a character and a thing. `hover` is what the host says of it."""

    name: str
    colour: str
    label: str
    picture: tuple[str, str]
    hover: str
    activate: Callable[[], None]
    badge: str = ""


class Option(NamedTuple):
    """A row of choices in a dialog."""

    name: str
    label: str
    choices: Sequence[tuple[Any, str]]
    chosen: Any
    choose: Callable[[Any], None]


class AnyLesson(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def title(self) -> Callable[[], str]: ...


class Series(NamedTuple):
    """A tab of the school. Its `name` is also the tally of its finished lessons.

    `draw` lists the lessons on a page, and returns the control that Enter works. `shortcut` is given a
    lesson just finished, and may name a deal to try at once.
    """

    name: str
    label: str
    experience: int
    lessons: Callable[[], Sequence[Any]]
    draw: Callable[[Services, Controls, Box], str]
    session: Callable[[Services, Any], TableSession]
    go_and_play: Callable[[Services], None]
    shortcut: Callable[[Services, Any], AnyLesson | None] = lambda services, lesson: None


class Trend(NamedTuple):
    """A line to chart on a player's page. `label` is for choosing among several."""

    name: str
    label: str
    values: Sequence[float]
    note: str
    unit: str = ""


class GameScreens(ABC):
    """Summaries, set-ups and saved matches that are passed in are this game's own."""

    game: GamePlugin

    @property
    def title(self) -> str:
        return self.game.title

    @abstractmethod
    def session(self, services: Services, room: RoomLike, saved: SavedMatch | None) -> TableSession:
        """`saved` is None at another computer's table."""

    @abstractmethod
    def record_sheet(self, services: Services, saved: SavedMatch, listed: Listed | None) -> Dialog: ...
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
    def hosted_setup(self, settings: Settings) -> Setup:
        """As the player last played, with no names in it."""

    @abstractmethod
    def rule_book(self, services: Services, setup: Any) -> Dialog: ...

    def hosting_options(self, services: Services, setup: Any, change: Callable[..., None]) -> list[Option]:
        """`change` sets fields of the set-up, which it is given by keyword."""
        return []

    def lobby_tiles(self, services: Services) -> list[LobbyTile]:
        return []

    def series(self, services: Services) -> list[Series]:
        return []

    def chapter(self) -> list[Entry]:
        """A chapter at the end of the rule book."""
        return []

    def variants(self, settings: Settings) -> tuple[list[tuple[str, str]], str]:
        """The names and labels of those with statistics of their own, and the one to show first."""
        return [], ""

    def figures(self, tallies: Counter[str], variant: str) -> list[tuple[str, str]]:
        """Labels and values for a player's page."""
        return []

    def trends(self, career: Career, variant: str) -> list[Trend]:
        return []

    def career_link(self, services: Services) -> tuple[str, Callable[[], None]] | None:
        """A button on a player's page: its label, and what it opens."""
        return None

    def first_trend(self, tallies: Counter[str]) -> int:
        return 0


Screens = Mapping[str, GameScreens]
