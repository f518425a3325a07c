"""What the screens that reach beyond themselves work with. A plain dialog needs none of it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from game import desktop
from game.career.career import Career
from game.net.network import Network
from game.preferences import Preferences
from game.rooms.thinking import Thinker
from game.scenes.base import Dialog, Scene
from game.scenes.game_screens import DefaultGameScreens, GameScreens
from game.scenes.table.session import TableSession
from game.school.lessons import Lesson
from game.settings import Settings
from game.sound.effects import Cue, Speaker
from game.sound.voice import Voice
from game.storage.browsing import usual_folders
from game.storage.problems import Problems
from game.storage.saved_match import SavedMatch
from game.storage.troubles import Trouble


class Navigator(Protocol):
    """Showing a page leaves any table, and closes every dialog."""

    @property
    def top(self) -> Scene: ...
    def open(self, dialog: Dialog) -> None: ...
    def close(self) -> None: ...
    def report(self, trouble: Trouble) -> None: ...
    def show(self, scene: Scene) -> None: ...
    def show_lobby(self) -> None: ...
    def show_school(self, tab: str = "lessons") -> None: ...
    def show_ladder(self, game: str = "") -> None: ...
    def show_events(self) -> None: ...
    def show_event(self, name: str) -> None: ...
    def show_network(self) -> None: ...
    def offer_phones(self) -> None: ...
    def show_waiting_room(self) -> None: ...
    def quit(self) -> None: ...


class TableOpener(Protocol):
    """The ways to a table, and back from it."""

    @property
    def saved(self) -> SavedMatch | None:
        """The match on screen, if it is kept at this computer."""

    def sit_down(self, saved: SavedMatch) -> None: ...
    def continue_match(self, file: str) -> None: ...
    def start_lesson(self, lesson: Lesson) -> None: ...
    def open_above(self, session: TableSession) -> None: ...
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
    problems: Problems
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


@dataclass
class Services:
    """The last four make scenes, and so need this in turn. The scene manager adds them."""

    preferences: Preferences
    career: Career
    network: Network
    sound: Sound
    voice: Voice
    thinkers: Thinkers
    folders: Folders
    nav: Navigator = field(init=False)
    tables: TableOpener = field(init=False)
    screens: Mapping[str, GameScreens] = field(init=False)
    default_game: DefaultGameScreens = field(init=False)

    @property
    def settings(self) -> Settings:
        return self.preferences.settings
