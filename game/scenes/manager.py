"""The scene manager: which scene is up, and the table it shows."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from engine.shengji.view import Phase
from game.career.deals import DealResult
from game.rooms.lesson import Doing, LessonPace, LessonRoom, classmates
from game.rooms.local import LocalRoom
from game.rooms.messages import Room
from game.rooms.niuniu.lesson import NiuniuLessonRoom
from game.rooms.niuniu.local import NiuniuRoom
from game.rooms.niuniu.sitting import NiuniuSitting
from game.rooms.pace import Pace
from game.rooms.replay import ReplayRoom
from game.rooms.saving import Saver
from game.rooms.sitting import Sitting
from game.rooms.thinking import Thinker
from game.scenes.at_table import TableScene
from game.scenes.base import Dialog, Scene
from game.scenes.bracket import BracketScene
from game.scenes.burying import BuryingScene
from game.scenes.dealing import DealingScene
from game.scenes.declaring import DeclaringScene
from game.scenes.events import EventsScene
from game.scenes.help import ProblemDialog
from game.scenes.lobby import LobbyScene
from game.scenes.niuniu.lesson import NiuniuLessonScene
from game.scenes.niuniu.playing import NiuniuScene
from game.scenes.past import sheet_for
from game.scenes.playing import PlayingScene
from game.scenes.record_sheet import RecordSheet
from game.scenes.replay import ReplayScene
from game.scenes.school import LessonDone, SchoolScene, Welcome
from game.scenes.scoring import ScoringScene
from game.scenes.shell import Shell
from game.scenes.standings import DailyScene, StandingsScene
from game.scenes.teacher import Teacher
from game.scenes.tutor import TutorDialog
from game.school.niuniu import NiuniuLesson
from game.school.series import AnyLesson, series_of
from game.storage.matches import SavedMatch
from game.storage.niuniu import SavedNiuniu
from game.storage.store import read_outside
from game.storage.stored import Stored
from game.storage.troubles import Trouble
from game.table_setup import TableSetup
from game.ui.niuniu.table import NiuniuTable
from game.ui.table import Table

_PHASE_SCENES: dict[Phase, type[TableScene]] = {
    Phase.DEALING: DealingScene,
    Phase.DECLARING: DeclaringScene,
    Phase.BURYING: BuryingScene,
    Phase.PLAYING: PlayingScene,
    Phase.OVER: ScoringScene,
}
_EVENT_PAGES = {"cup": BracketScene, "duplicate": StandingsScene, "daily": DailyScene}


@dataclass
class _Visit:
    """A table, and the way `back` from it. A replay or a retry is a visit on top of the one it came from.

    `scene` is for a table that keeps one scene throughout.
    """

    table: Table | NiuniuTable
    back: Callable[[], None]
    saved: Stored | None = None
    teacher: Teacher | None = None
    scene: Scene | None = None
    is_retry: bool = False


class SceneManager(Shell):
    """`seed` fixes the cards, and `thinker` the computer players; both are for tests and tools."""

    def __init__(self, home: Path, seed: int | None = None, thinker: Callable[[], Thinker] = Thinker) -> None:
        super().__init__(home, thinker)
        self._seed = seed
        self._visits: list[_Visit] = []
        self.running = True
        self.show_lobby()
        self.note_other_copy()
        self.pass_on_news(0)

    @property
    def any_table(self) -> Table | NiuniuTable | None:
        return self._visits[-1].table if self._visits else None

    @property
    def table(self) -> Table | None:
        """The Shengji table."""
        return self.any_table if isinstance(self.any_table, Table) else None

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

    def _end_visit(self) -> _Visit:
        visit = self._visits.pop()
        try:
            visit.table.sitting.close()
        finally:
            if visit.saved:
                self.claims.release(visit.saved.id)
        return visit

    def _leave(self) -> None:
        self.dialogs = []
        while self._visits:
            self._end_visit()

    def recover(self, error: Exception) -> None:
        """After an unexpected error: log it, leave the match saved, and say so in the lobby."""
        self.problems.log(error)
        while self._visits:
            try:
                self._leave()
            except Exception as while_saving:
                self.problems.log(while_saving)
        self.show(LobbyScene(self))
        self.open(ProblemDialog(self))

    def show(self, scene: Scene) -> None:
        self._leave()
        self.scene = scene

    def show_lobby(self) -> None:
        self.show(LobbyScene(self))
        self.career.tidy()

    def show_school(self, tab: str = "lessons") -> None:
        self.show(SchoolScene(self, tab))

    def show_events(self) -> None:
        self.show(EventsScene(self))
        self.career.play_other_tables()

    def show_event(self, name: str) -> None:
        self._leave()
        standing = self.career.standing(name)
        if standing is None or standing.event.profile != self.career.me.id:
            self.show_lobby()
        else:
            self.show(_EVENT_PAGES[standing.event.kind](self, standing))
            self.career.play_other_tables()

    def open_record(self, path: Path) -> None:
        saved = read_outside(path)
        if isinstance(saved, Trouble):
            self.report(saved)
            return
        if isinstance(self.top, RecordSheet):
            self.close()
        self.open(sheet_for(self, saved))

    def start_match(self, setup: TableSetup) -> None:
        self.sit_down(SavedMatch.new(setup))

    def continue_match(self, file: str) -> None:
        if saved := self.load_match(file):
            self.sit_down(saved)

    def play_again(self) -> None:
        saved = self._visits[-1].saved
        assert saved is not None
        self.sit_down(
            SavedNiuniu.new(saved.setup) if isinstance(saved, SavedNiuniu) else SavedMatch.new(saved.setup)
        )

    def result_at(self, seat: int) -> DealResult | None:
        saved = self._visits[-1].saved if self._visits else None
        return self.career.result_at(saved, seat) if isinstance(saved, SavedMatch) else None

    def _table_for(self, room: Room) -> Table:
        return Table(Sitting(room), self.settings, self.sound)

    def _enter(self, visit: _Visit) -> None:
        self._visits.append(visit)
        self.dialogs = []
        self._show_table(afresh=True)

    def _way_back_here(self) -> Callable[[], None]:
        return partial(self._return_to, self.scene, self.dialogs)

    def _return_to(self, scene: Scene, dialogs: list[Dialog]) -> None:
        self.scene, self.dialogs = scene, dialogs

    def sit_down(self, saved: Stored) -> None:
        if not self.claim(saved.id):
            return
        self._leave()
        self.claims.take(saved.id)
        thinker = self.new_thinker()
        saver = Saver(self.career.store.save, threaded=thinker.threaded)
        if isinstance(saved, SavedNiuniu):
            sitting = NiuniuSitting(NiuniuRoom(saved, Pace(self.settings), saver, self._seed))
            scene = NiuniuScene(self, NiuniuTable(sitting, self.settings, self.sound))
            self._enter(_Visit(scene.table, self.show_lobby, saved, scene=scene))
            return
        table = self._table_for(LocalRoom(saved, Pace(self.settings), saver, thinker, self._seed))
        self._enter(
            _Visit(table, partial(self.show_event, saved.event.id) if saved.event else self.show_lobby, saved)
        )
        if saved.event:
            self.career.play_other_tables()

    def start_lesson(self, lesson: AnyLesson) -> None:
        self._leave()
        players = classmates(self.career.me.player)
        back = partial(self.show_school, series_of(lesson))
        if isinstance(lesson, NiuniuLesson):
            script = NiuniuLessonRoom(lesson, (players[0], players[2], players[1]), Pace(self.settings))
            felt = NiuniuTable(NiuniuSitting(script), self.settings, self.sound, scripted=True)
            self._enter(_Visit(felt, back, scene=NiuniuLessonScene(self, felt, script)))
            return
        room = LessonRoom(lesson, players, LessonPace(self.settings), self.new_thinker())
        table = self._table_for(room)
        teacher = Teacher(self, room, table)
        teacher.advance()
        self._enter(_Visit(table, back, teacher=teacher))

    def replay(self, saved: SavedMatch, deal: int) -> None:
        room = ReplayRoom(saved, Pace(self.settings), self.new_thinker(), deal)
        scene = ReplayScene(self, self._table_for(room), room)
        self._enter(_Visit(scene.table, self._way_back_here(), scene=scene))

    def review_match(self) -> None:
        """The deal just finished at this table."""
        saved = self._visits[-1].saved
        assert isinstance(saved, SavedMatch)
        self.replay(saved, saved.summary.finished_deals - 1)
        if isinstance(self.scene, ReplayScene) and sum(player.is_person for player in saved.players) == 1:
            self.scene.open_review()

    def retry(self, saved: SavedMatch) -> None:
        room = LocalRoom(saved, Pace(self.settings), Saver.nowhere(), self.new_thinker())
        self._enter(_Visit(self._table_for(room), partial(self._return_to, self.scene, []), is_retry=True))

    def leave_table(self) -> None:
        """Back to wherever this table was reached from."""
        self._end_visit().back()

    def quit(self) -> None:
        self._leave()
        self.running = False

    def _show_table(self, *, afresh: bool = False) -> None:
        if scene := self._visits[-1].scene:
            self.scene = scene
        elif table := self.table:
            kind = _PHASE_SCENES[Phase.PLAYING if table.clearing else table.sitting.view.phase]
            if afresh or not isinstance(self.scene, kind):
                self.scene = kind(self, table)

    @property
    def _in_suspense(self) -> bool:
        """Whether the table has yet to play out a result, which news of its rewards would give away."""
        scene = self.scene
        if isinstance(scene, NiuniuScene):
            return bool(scene.view.shown) and not scene.table.show.settled
        return isinstance(scene, PlayingScene) and scene.view.outcome is not None

    def advance(self, seconds: float) -> bool:
        """Let time pass, and say whether the picture has changed. The match waits for a dialog."""
        changed = self.scene.advance(seconds)
        if self.dialogs:
            changed |= self.top.advance(seconds)
        if table := self.any_table:
            changed |= table.advance(seconds, paused=bool(self.dialogs))
            changed |= self._follow_table()
        if self.dialogs or not self._in_suspense:
            changed |= self.pass_on_news(seconds)
        return changed

    def _follow_table(self) -> bool:
        table, teacher, scene = self.table, self.teacher, self.scene
        if table and (caution := table.take_caution()):
            self.open(TutorDialog(self, table, caution))
        changed = teacher.advance() if teacher else False
        if teacher and teacher.room.doing is Doing.FINISHED and not self.dialogs:
            self._finish(teacher.room.lesson)
            # The card before the first game lists differences from other rules, which a pupil has never met.
            if teacher.room.lesson.guided:
                self.change_setting("seen_rules", True)
        if isinstance(scene, NiuniuLessonScene) and scene.room.finished and not self.dialogs:
            self._finish(scene.room.lesson)
        self._show_table()
        return changed

    def _finish(self, lesson: AnyLesson) -> None:
        self.open(LessonDone(self, lesson))
        self.career.finish_lesson(lesson.id, series_of(lesson))
