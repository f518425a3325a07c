"""The small objects that scenes work with, and how they are put together."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from game import desktop
from game.career.career import Career
from game.net.network import Network
from game.net.transport import SocketTransport
from game.rooms.pace import Pace
from game.rooms.thinking import Thinker
from game.settings import Preferences, Settings
from game.sound.effects import Cue, Speaker
from game.sound.voice import Voice
from game.storage.browsing import usual_folders
from game.storage.claims import Claims
from game.storage.files import handy_folders
from game.storage.problems import Problems
from game.storage.saved_match import SavedMatch
from game.storage.troubles import Trouble
from game.storage.voice_packs import CHOICES, own_id

if TYPE_CHECKING:
    from game.scenes.base import Dialog, Scene
    from game.scenes.game_screens import AnyLesson, Screens
    from game.scenes.table.session import TableSession


class Navigator(Protocol):
    """Showing a page leaves any table, and closes every dialog."""

    @property
    def top(self) -> "Scene": ...
    def open(self, dialog: "Dialog") -> None: ...
    def close(self) -> None: ...
    def report(self, trouble: Trouble) -> None: ...
    def show(self, scene: "Scene") -> None: ...
    def show_lobby(self) -> None: ...
    def show_school(self, tab: str = "lessons") -> None: ...
    def show_events(self) -> None: ...
    def show_event(self, name: str) -> None: ...
    def show_network(self) -> None: ...
    def offer_phones(self) -> None: ...
    def show_waiting_room(self) -> None: ...
    def quit(self) -> None: ...


class TableOpener(Protocol):
    """The ways to a table, and back from it."""

    def sit_down(self, saved: SavedMatch) -> None: ...
    def continue_match(self, file: str) -> None: ...
    def start_lesson(self, lesson: "AnyLesson") -> None: ...
    def open_above(self, session: "TableSession") -> None: ...
    def play_again(self) -> None: ...
    def leave(self) -> None: ...
    def load_match(self, file: str, then: Callable[[SavedMatch], None]) -> None: ...
    def may_change(self, match: str) -> bool: ...


@dataclass
class Folders:
    """`home` has the player's data. Exports go to the first `handy` folder that takes them.

    A record to open is looked for in the `usual` ones.
    """

    home: Path
    handy: list[Path]
    show: Callable[[Path], None] = desktop.show_folder
    usual: dict[str, Path] = field(default_factory=usual_folders)


class Sound:
    """Silent until it has a `speaker`."""

    speaker: Speaker | None = None

    def __call__(self, cue: Cue) -> None:
        if self.speaker:
            self.speaker(cue)


class Thinkers:
    """`latest` is that of the table on screen, to which work in the background gives way.

    It also gives way while the window `is_drawing` a frame.
    """

    def __init__(self, make: Callable[[], Thinker]) -> None:
        self.make, self.latest, self.is_drawing = make, make(), False

    def new(self) -> Thinker:
        self.latest = self.make()
        return self.latest


class Services:
    """`nav` and `tables` make scenes, and so need this in turn. The scene manager adds them."""

    nav: Navigator
    tables: TableOpener

    def __init__(self, home: Path, screens: "Screens", thinker: Callable[[], Thinker]) -> None:
        self.screens, games = screens, {name: each.game for name, each in screens.items()}
        self.folders, self.problems = Folders(home, handy_folders(home)), Problems(home, games)
        self.claims, self.thinkers = Claims(home), Thinkers(thinker)
        self.preferences = Preferences(home, self.claims, lambda trouble: self.career.news.append(trouble))
        self.settings = self.preferences.settings
        self.sound, self.voice = Sound(), Voice(self.settings, home, games)
        self.career: Career = Career(
            home,
            games,
            self.settings.profile,
            threaded=self.thinkers.latest.threaded,
            must_wait=lambda: self.thinkers.latest.busy or self.thinkers.is_drawing,
            think_ms=self.thinkers.latest.think_ms,
        )
        transport = SocketTransport(home, games, Pace(Settings()), self.career.news.append, self.problems.log)
        self.network = Network(home, self.career, self.claims, transport)
        if self.preferences.trouble:
            self.career.news.append(self.preferences.trouble)
        if chosen := {self.settings.voice, *self.settings.seat_voices.values()} - {"", *CHOICES}:
            self.career.news += [it for it in self.voice.own[1] if own_id(it.path) in chosen]
