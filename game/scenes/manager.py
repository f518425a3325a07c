"""The scene manager: which scene is up, the dialogs over it, and the match it shows."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from engine.shengji.view import Phase
from game import desktop
from game.audio import Cue, Speaker
from game.i18n import _, set_language, system_language
from game.rooms.lesson import Doing, LessonPace, LessonRoom, classmates
from game.rooms.local import LocalRoom
from game.rooms.messages import Room
from game.rooms.pace import Pace
from game.rooms.replay import ReplayRoom, finished_deals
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
from game.scenes.replay import ReplayScene
from game.scenes.school import LessonDone, SchoolScene, Welcome
from game.scenes.scoring import ScoringScene
from game.scenes.setup import SetupScene
from game.scenes.teacher import Teacher
from game.scenes.tutor import TutorDialog
from game.school.lessons import Lesson, course
from game.storage.matches import MatchStore, SavedMatch, Unreadable
from game.storage.problems import Problems
from game.storage.progress import progress_file
from game.storage.settings import settings_file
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


@dataclass
class _Visit:
    """A table, and what it is for. A replay or a retry is a visit on top of the one that it came from."""

    table: Table
    saved: SavedMatch | None = None
    teacher: Teacher | None = None
    replay: ReplayScene | None = None
    is_retry: bool = False
    school_tab: str = ""


class SceneManager:
    """`seed` fixes the cards, and `thinker` the computer players; both are for tests and tools."""

    def __init__(self, home: Path, seed: int | None = None, thinker: Callable[[], Thinker] = Thinker) -> None:
        self._settings_file, self._progress_file = settings_file(home), progress_file(home)
        self.settings, self.progress = self._settings_file.content, self._progress_file.content
        self._seed, self.thinker = seed, thinker
        self._reported: set[object] = set()
        self._visits: list[_Visit] = []
        self.home, self.store, self.problems = home, MatchStore(home), Problems(home)
        self.file_manager: Callable[[Path], None] = desktop.show_folder
        self.speaker: Speaker | None = None
        self.dialogs: list[Dialog] = []
        self.running = True
        self.scene: Scene
        set_language(self.settings.language or system_language())
        self.show_lobby()
        for file, title, words in (
            (
                self._settings_file,
                _("Settings"),
                _("Your settings could not be read, so the usual ones are used. Nothing was deleted."),
            ),
            (
                self._progress_file,
                _("Lessons"),
                _("Your progress in the lessons could not be read. Nothing was deleted."),
            ),
        ):
            if file.problem:
                self.open(Notice(self, title, f"{words}\n{file.problem}\n{file.kept_as or ''}"))

    @property
    def top(self) -> Scene:
        """The scene or dialog that gets the input."""
        return self.dialogs[-1] if self.dialogs else self.scene

    @property
    def table(self) -> Table | None:
        return self._visits[-1].table if self._visits else None

    @property
    def teacher(self) -> Teacher | None:
        return self._visits[-1].teacher if self._visits else None

    @property
    def is_retry(self) -> bool:
        return bool(self._visits) and self._visits[-1].is_retry

    def greet(self) -> None:
        """Offer the lessons, the first time that the window opens."""
        if not self.settings.offered_lessons and not self.dialogs:
            self.open(Welcome(self))
            self.change_setting("offered_lessons", True)

    def change_setting(self, name: str, value: object) -> None:
        setattr(self.settings, name, value)
        if name == "language":
            set_language(str(value))
        self._keep(self._settings_file.save, _("Settings"), _("Your settings cannot be saved: {reason}."))

    def _keep(self, save: Callable[[], None], title: str, failure: str) -> None:
        try:
            save()
        except OSError as error:
            if (save, error.errno) not in self._reported:
                self._reported.add((save, error.errno))
                self.open(Notice(self, title, failure.format(reason=disk_problem(error.strerror))))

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
        self.dialogs = []
        while self._visits:
            self._visits.pop().table.sitting.close()

    def recover(self, error: Exception) -> None:
        """After an unexpected error: log it, leave the match saved, and say so in the lobby."""
        self.problems.log(error)
        while self._visits:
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

    def show_school(self, tab: str = "lessons") -> None:
        self._leave()
        self.scene = SchoolScene(self, tab)

    def start_match(self, setup: TableSetup) -> None:
        self.sit_down(SavedMatch.new(setup))

    def _load(self, path: Path) -> SavedMatch | None:
        saved = self.store.load(path)
        if isinstance(saved, SavedMatch):
            return saved
        self._reported.add(saved)
        self.show_lobby()
        self._report(saved)
        return None

    def continue_match(self, path: Path) -> None:
        if saved := self._load(path):
            self.sit_down(saved)

    def play_again(self) -> None:
        saved = self._visits[-1].saved
        assert saved is not None
        self.start_match(saved.setup)

    def _table_for(self, room: Room) -> Table:
        return Table(Sitting(room), self.settings, self.sound)

    def _enter(self, visit: _Visit) -> None:
        self._visits.append(visit)
        self.dialogs = []
        self._show_table(afresh=True)

    def sit_down(self, saved: SavedMatch) -> None:
        self._leave()
        thinker = self.thinker()
        saver = Saver(self.store.save, threaded=thinker.threaded)
        self._enter(
            _Visit(self._table_for(LocalRoom(saved, Pace(self.settings), saver, thinker, self._seed)), saved)
        )

    def start_lesson(self, lesson: Lesson) -> None:
        self._leave()
        room = LessonRoom(
            lesson, classmates(self.settings.setup.players[0]), LessonPace(self.settings), self.thinker()
        )
        table = self._table_for(room)
        teacher = Teacher(self, room, table)
        teacher.advance()
        self._enter(_Visit(table, teacher=teacher, school_tab="lessons" if lesson in course() else "puzzles"))

    def _replay(self, saved: SavedMatch, school_tab: str = "") -> ReplayScene:
        room = ReplayRoom(saved, Pace(self.settings), self.thinker())
        scene = ReplayScene(self, self._table_for(room), room)
        self._enter(_Visit(scene.table, replay=scene, school_tab=school_tab))
        return scene

    def review_match(self) -> None:
        """The deal just finished at this table."""
        saved = self._visits[-1].saved
        assert saved is not None
        scene = self._replay(saved)
        if sum(player.is_person for player in saved.players) == 1:
            scene.open_review()

    def replay_file(self, path: Path) -> None:
        if (saved := self._load(path)) and finished_deals(saved):
            self._replay(saved, "past")

    def retry(self, saved: SavedMatch) -> None:
        room = LocalRoom(saved, Pace(self.settings), Saver.nowhere(), self.thinker())
        self._enter(_Visit(self._table_for(room), is_retry=True))

    def leave_table(self) -> None:
        """Back to wherever this table was reached from."""
        if len(self._visits) > 1:
            self._visits.pop().table.sitting.close()
            self.dialogs = []
            self._show_table(afresh=True)
        elif tab := self._visits[0].school_tab:
            self.show_school(tab)
        else:
            self.show_lobby()

    def quit(self) -> None:
        self._leave()
        self.running = False

    def _show_table(self, *, afresh: bool = False) -> None:
        visit = self._visits[-1]
        kind = _PHASE_SCENES[Phase.PLAYING if visit.table.clearing else visit.table.sitting.view.phase]
        if visit.replay:
            self.scene = visit.replay
        elif afresh or not isinstance(self.scene, kind):
            self.scene = kind(self, visit.table)

    def advance(self, seconds: float) -> bool:
        """Let time pass, and say whether the picture has changed. The match waits for a dialog."""
        changed = self.scene.advance(seconds)
        if self.dialogs:
            changed |= self.top.advance(seconds)
        if (table := self.table) is None:
            return changed
        changed |= table.advance(seconds, paused=bool(self.dialogs))
        if caution := table.take_caution():
            self.open(TutorDialog(self, table, caution))
        if teacher := self.teacher:
            changed |= teacher.advance()
            if teacher.room.doing is Doing.FINISHED and not self.dialogs:
                self._finish(teacher.room.lesson)
        self._show_table()
        return changed

    def _finish(self, lesson: Lesson) -> None:
        self.open(LessonDone(self, lesson))
        # The card before the first game lists differences from other rules, which a pupil has never met.
        if lesson.guided:
            self.change_setting("seen_rules", True)
        if lesson.id not in self.progress.finished:
            self.progress.finished.append(lesson.id)
            self._keep(self._progress_file.save, _("Lessons"), _("Your progress cannot be saved: {reason}."))
