"""The kinds of stay at a Shengji table: a match, a lesson, a replay and a retry."""

from functools import partial

from engine.shengji.coach.review import Graded
from engine.shengji.view import Phase, SeatView
from game.rooms.messages import Caution, Message, RoomLike
from game.rooms.pace import Pace
from game.rooms.room import Room
from game.rooms.saving import Saver
from game.scenes.services import Services
from game.scenes.shengji.at_table import TableMode, TableScene
from game.scenes.shengji.burying import BuryingScene
from game.scenes.shengji.calling import CallingScene
from game.scenes.shengji.coach.review import WaysOn
from game.scenes.shengji.coach.tutor import TutorDialog
from game.scenes.shengji.dealing import DealingScene
from game.scenes.shengji.declaring import DeclaringScene
from game.scenes.shengji.playing import PlayingScene
from game.scenes.shengji.replay import ContinuationScene, ReplayScene
from game.scenes.shengji.scoring import ScoringScene
from game.scenes.shengji.stealing import StealingScene
from game.scenes.shengji.teacher import Teacher
from game.scenes.table.session import TableSession
from game.school.lessons import Lesson
from game.shengji.continuation_room import ContinuationRoom
from game.shengji.credits import DealResult, result_at
from game.shengji.replay_room import ReplayRoom
from game.shengji.school.lesson_room import LessonPace, LessonRoom, LessonState
from game.storage.saved_match import SavedMatch
from game.ui.shengji.table import Staging, Table

_PHASE_SCENES: dict[Phase, type[TableScene]] = {
    Phase.DEALING: DealingScene,
    Phase.DECLARING: DeclaringScene,
    Phase.BURYING: BuryingScene,
    Phase.STEALING: StealingScene,
    Phase.CALLING: CallingScene,
    Phase.PLAYING: PlayingScene,
    Phase.OVER: ScoringScene,
}


class ShengjiSession(TableSession[SeatView]):
    phase: Phase | None = None

    def create_widget(self, services: Services, mode: TableMode, staging: Staging) -> None:
        self.services, self.mode = services, mode
        self.table = Table(
            self.client, services.settings, services.sound, services.voice, self._show_phase, staging
        )
        self.table.set_staging(staging)

    def _show_phase(self, phase: Phase) -> None:
        if phase is not self.phase:
            self.phase, self.scene = phase, _PHASE_SCENES[phase](self.services, self.table, self.mode)

    def show(self, messages: list[Message], seconds: float, *, paused: bool) -> bool:
        for message in messages:
            if isinstance(message, Caution):
                self.services.nav.open(TutorDialog(self.services, self.table, message))
        return self.table.advance(messages, seconds, paused=paused)

    @property
    def in_suspense(self) -> bool:
        return self.phase is Phase.PLAYING and self.client.view.outcome is not None


class MatchSession(ShengjiSession):
    def __init__(self, services: Services, room: RoomLike, saved: SavedMatch | None) -> None:
        super().__init__(room, saved)
        mode = TableMode(review=partial(self._review, saved) if saved else None, result_at=self._result_at)
        self.create_widget(services, mode, Staging())

    def _review(self, saved: SavedMatch, deal: int) -> None:
        alone = sum(player.is_person for player in saved.players) == 1
        open_replay(self.services, saved, deal, reviewed=alone)

    def _result_at(self, seat: int) -> DealResult | None:
        saved, guest = self.saved, self.services.network.guest
        if guest and guest.view and guest.view.deal_number in guest.verdicts:
            saved = guest.saved
        return result_at(self.services.career.database, saved, seat) if saved else None


class LessonSession(ShengjiSession):
    def __init__(self, services: Services, lesson: Lesson) -> None:
        room = LessonRoom(
            lesson, services.career.me.player, LessonPace(services.settings), services.thinkers.new()
        )
        super().__init__(room)
        self.teacher = Teacher(services.voice, room, self.client)
        self.create_widget(services, TableMode(self.teacher), self.teacher.staging)
        self._follow_teacher()

    def show(self, messages: list[Message], seconds: float, *, paused: bool) -> bool:
        return super().show(messages, seconds, paused=paused) | self._follow_teacher()

    def _show_phase(self, phase: Phase) -> None:
        """A puzzle ends on its own success, whoever wins the deal."""
        super()._show_phase(Phase.PLAYING if self.teacher.room.lesson.is_puzzle else phase)

    def _follow_teacher(self) -> bool:
        self.table.set_staging(self.teacher.staging)
        if not (self.phase and (pointing := self.teacher.follow(self.phase))):
            return False
        self.table.point_out(pointing)
        # The card before the first game lists differences from other rules, which a pupil has never met.
        if self.lesson_is_over and self.teacher.room.lesson.guided:
            self.services.preferences.mark_seen(self.table.client.view.rules)
        return True

    @property
    def lesson_is_over(self) -> bool:
        return self.teacher.room.doing is LessonState.FINISHED


class _WatchingSession(ShengjiSession):
    scene: ReplayScene

    def __init__(self, services: Services, room: ReplayRoom, scene: type[ReplayScene]) -> None:
        super().__init__(room)
        self.create_widget(services, TableMode(), Staging(holds_trick=True))
        self.scene = scene(services, self.table, room, WaysOn(self._retry, self._compare))

    def _show_phase(self, phase: Phase) -> None:
        """One scene shows them all."""

    def show(self, messages: list[Message], seconds: float, *, paused: bool) -> bool:
        self.table.set_staging(Staging(holds_trick=not self.scene.room.at_decision))
        return super().show(messages, seconds, paused=paused)

    def _retry(self, action: int) -> None:
        services, saved = self.services, self.scene.room.retry(action)
        retry = ShengjiSession(Room(saved, Pace(services.settings), Saver.nowhere(), services.thinkers.new()))
        retry.create_widget(services, TableMode(is_retry=True), Staging(hidden=("deal",)))
        services.tables.open_above(retry)

    def _compare(self, graded: Graded) -> None:
        services = self.services
        room = ContinuationRoom(self.scene.room, graded, Pace(services.settings), services.thinkers.new())
        services.tables.open_above(_WatchingSession(services, room, ContinuationScene))


def open_replay(services: Services, saved: SavedMatch, deal: int, *, reviewed: bool = False) -> None:
    room = ReplayRoom(saved, Pace(services.settings), services.thinkers.new(), deal)
    services.tables.open_above(session := _WatchingSession(services, room, ReplayScene))
    if reviewed:
        session.scene.open_review()
