"""The scene manager: which scene is up, the dialogs over it, and the match it shows."""

from collections.abc import Callable
from pathlib import Path

from engine.shengji.view import Phase
from game import desktop
from game.audio import Cue, Speaker
from game.i18n import _, set_language, system_language
from game.rooms.local import LocalRoom
from game.rooms.pace import Pace
from game.rooms.saving import Saver
from game.rooms.sitting import Sitting
from game.rooms.thinking import Thinker
from game.scenes.at_table import TableScene
from game.scenes.base import Dialog, Notice, Scene
from game.scenes.burying import BuryingScene
from game.scenes.dealing import DealingScene
from game.scenes.declaring import DeclaringScene
from game.scenes.help import ProblemDialog
from game.scenes.lobby import LobbyScene
from game.scenes.playing import PlayingScene
from game.scenes.scoring import ScoringScene
from game.scenes.setup import SetupScene
from game.storage.matches import MatchStore, SavedMatch, Unreadable
from game.storage.problems import Problems
from game.storage.settings import Settings, SettingsFile
from game.table_setup import TableSetup
from game.ui.table import Table
from game.wording import disk_problem

_PHASE_SCENES: dict[Phase, type[TableScene]] = {
    Phase.DEALING: DealingScene,
    Phase.DECLARING: DeclaringScene,
    Phase.BURYING: BuryingScene,
    Phase.PLAYING: PlayingScene,
    Phase.OVER: ScoringScene,
}


class SceneManager:
    """`seed` fixes the cards, and `thinker` the computer players; both are for tests and tools."""

    def __init__(self, home: Path, seed: int | None = None, thinker: Callable[[], Thinker] = Thinker) -> None:
        self._settings_file = SettingsFile(home)
        self._seed, self.thinker = seed, thinker
        self._reported: set[object] = set()
        self._saved: SavedMatch | None = None
        self.home, self.store, self.problems = home, MatchStore(home), Problems(home)
        self.file_manager: Callable[[Path], None] = desktop.show_folder
        self.speaker: Speaker | None = None
        self.dialogs: list[Dialog] = []
        self.table: Table | None = None
        self.running = True
        self.scene: Scene
        set_language(self.settings.language or system_language())
        self.show_lobby()
        if problem := self._settings_file.problem:
            words = _("Your settings could not be read, so the usual ones are used. Nothing was deleted.")
            self.open(Notice(self, _("Settings"), f"{words}\n{problem}\n{self._settings_file.kept_as or ''}"))

    @property
    def settings(self) -> Settings:
        return self._settings_file.settings

    @property
    def top(self) -> Scene:
        """The scene or dialog that gets the input."""
        return self.dialogs[-1] if self.dialogs else self.scene

    def change_setting(self, name: str, value: object) -> None:
        setattr(self.settings, name, value)
        if name == "language":
            set_language(str(value))
        try:
            self._settings_file.save()
        except OSError as error:
            if error.errno not in self._reported:
                self._reported.add(error.errno)
                words = _("Your settings cannot be saved: {reason}.").format(
                    reason=disk_problem(error.strerror)
                )
                self.open(Notice(self, _("Settings"), words))

    def show_folder(self, folder: Path) -> None:
        self.file_manager(folder)

    def sound(self, cue: Cue) -> None:
        if self.speaker:
            self.speaker(cue)

    def open(self, dialog: Dialog) -> None:
        self.dialogs.append(dialog)

    def close(self) -> None:
        self.dialogs.pop()

    def _leave(self) -> None:
        table, self.table, self.dialogs = self.table, None, []
        if table:
            table.sitting.close()

    def recover(self, error: Exception) -> None:
        """After an unexpected error: log it, leave the match saved, and say so in the lobby."""
        self.problems.log(error)
        try:
            self._leave()
        except Exception as while_saving:
            self.problems.log(while_saving)
        self.show_lobby()
        self.open(ProblemDialog(self))

    def show_lobby(self) -> None:
        self._leave()
        saves, unreadable = self.store.unfinished()
        self.scene = LobbyScene(self, saves)
        for problem in unreadable:
            if problem not in self._reported:
                self._report(problem)

    def _report(self, problem: Unreadable) -> None:
        self._reported.add(problem)
        words = _("A saved match could not be opened. It has not been deleted, and is now here:")
        self.open(Notice(self, _("Saved match"), f"{words}\n{problem.path}\n{problem.reason}"))

    def show_setup(self) -> None:
        self.scene = SetupScene(self)

    def start_match(self, setup: TableSetup) -> None:
        self.sit_down(SavedMatch.new(setup))

    def continue_match(self, path: Path) -> None:
        saved = self.store.load(path)
        if isinstance(saved, Unreadable):
            self._reported.add(saved)
            self.show_lobby()
            self._report(saved)
        else:
            self.sit_down(saved)

    def play_again(self) -> None:
        assert self._saved is not None
        self.start_match(self._saved.setup)

    def sit_down(self, saved: SavedMatch) -> None:
        self._leave()
        self._saved = saved
        thinker = self.thinker()
        saver = Saver(self.store.save, threaded=thinker.threaded)
        room = LocalRoom(saved, Pace(self.settings), saver, thinker, self._seed)
        self.table = Table(Sitting(room), self.settings, self.sound)
        self.scene = _PHASE_SCENES[self.table.sitting.view.phase](self, self.table)

    def quit(self) -> None:
        self._leave()
        self.running = False

    def advance(self, seconds: float) -> bool:
        """Let time pass, and say whether the picture has changed. The match waits for a dialog."""
        changed = self.scene.advance(seconds)
        if self.dialogs:
            changed |= self.top.advance(seconds)
        if self.table is None:
            return changed
        changed |= self.table.advance(seconds, paused=bool(self.dialogs))
        phase = Phase.PLAYING if self.table.clearing else self.table.sitting.view.phase
        if not isinstance(self.scene, _PHASE_SCENES[phase]):
            self.scene = _PHASE_SCENES[phase](self, self.table)
        return changed
