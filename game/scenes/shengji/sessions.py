"""The kinds of stay at a Shengji table: a match, a lesson, a replay and a retry."""

from collections.abc import Sequence
from functools import partial

from engine.review import Graded
from engine.shengji.view import Phase
from game.rooms.client import TableClient
from game.rooms.messages import Caution, Message, RoomLike
from game.rooms.pace import Pace
from game.rooms.room import Room
from game.rooms.saving import Saver
from game.scenes.services import Services
from game.scenes.shengji.at_table import TableScene
from game.scenes.shengji.burying import BuryingScene
from game.scenes.shengji.calling import CallingScene
from game.scenes.shengji.card_dialogs import ConfirmThrow
from game.scenes.shengji.coach.tutor import TutorDialog
from game.scenes.shengji.dealing import DealingScene
from game.scenes.shengji.declaring import DeclaringScene
from game.scenes.shengji.playing import PlayingScene
from game.scenes.shengji.replay import ContinuationScene, ReplayScene
from game.scenes.shengji.rules.card import mark_seen
from game.scenes.shengji.scoring import ScoringScene
from game.scenes.table.mode import TableMode, earnings_at
from game.scenes.table.review import WaysOn
from game.scenes.table.session import TableSession
from game.scenes.table.teacher import Teacher
from game.school.lesson_room import LessonPace, LessonState
from game.school.lessons import Lesson
from game.shengji.continuation_room import ContinuationRoom
from game.shengji.controller import ShengjiController
from game.shengji.replay_room import ShengjiReplay
from game.shengji.school.lesson_room import ShengjiLessonRoom
from game.storage.saved_match import SavedMatch
from game.table.controller import Staging
from game.ui.shengji.table import Table

_PHASE_SCENES: dict[Phase, type[TableScene]] = {
    Phase.DEALING: DealingScene,
    Phase.DECLARING: DeclaringScene,
    Phase.BURYING: BuryingScene,
    Phase.STEALING: DeclaringScene,
    Phase.CALLING: CallingScene,
    Phase.PLAYING: PlayingScene,
    Phase.OVER: ScoringScene,
}


class ShengjiSession(TableSession):
    table: Table
    phase: Phase | None = None
    mode = TableMode()

    def __init__(self, services: Services, room: RoomLike, saved: SavedMatch | None = None) -> None:
        self.services, self.controller = services, ShengjiController(TableClient(room), services.settings)
        super().__init__(room, Table(self.controller, services.sound, services.voice), saved)

    def follow(self, messages: Sequence[Message]) -> bool:
        nav, controller = self.services.nav, self.controller
        for message in messages:
            if isinstance(message, Caution):
                nav.open(TutorDialog(controller, message))
        if controller.throw and nav.top is self.scene:
            nav.open(ConfirmThrow(controller, self.services.preferences))
        if self.phase is not (phase := self.phase_on_show):
            self.phase, self.scene = phase, _PHASE_SCENES[phase](self.services, self.table, self.mode)
        return False

    @property
    def phase_on_show(self) -> Phase:
        """It lags behind the deal's while the last trick is cleared."""
        return Phase.PLAYING if self.table.clearing else self.controller.view.phase

    @property
    def in_suspense(self) -> bool:
        return self.phase is Phase.PLAYING and self.client.view.outcome is not None


class MatchSession(ShengjiSession):
    def __init__(self, services: Services, room: RoomLike, saved: SavedMatch | None) -> None:
        super().__init__(services, room, saved)
        self.mode = TableMode(
            review=partial(self._review, saved) if saved else None,
            result_at=partial(earnings_at, services, saved),
        )

    def _review(self, saved: SavedMatch, deal: int) -> None:
        alone = sum(player.is_person for player in saved.players) == 1
        open_replay(self.services, saved, deal, reviewed=alone)


class LessonSession(ShengjiSession):
    def __init__(self, services: Services, lesson: Lesson) -> None:
        pace, pupil = LessonPace(services.settings), services.career.me.player
        super().__init__(services, room := ShengjiLessonRoom(lesson, pupil, pace, services.thinkers.new()))
        self.teacher = Teacher(services.voice, room, self.table)
        self.mode = TableMode(self.teacher)

    @property
    def phase_on_show(self) -> Phase:
        """A puzzle ends on its own success, whoever wins the deal."""
        return Phase.PLAYING if self.teacher.room.lesson.is_puzzle else super().phase_on_show

    def follow(self, messages: Sequence[Message]) -> bool:
        self.controller.staging = self.teacher.staging
        super().follow(messages)
        has_moved_on = self.teacher.follow(shows_result=self.phase is Phase.OVER)
        # The card before the first game lists differences from other rules, which a pupil has never met.
        if has_moved_on and self.lesson_is_over and self.teacher.room.lesson.guided:
            mark_seen(self.services.preferences, self.controller.view.rules)
        return has_moved_on

    @property
    def lesson_is_over(self) -> bool:
        return self.teacher.room.doing is LessonState.FINISHED


class _WatchingSession(ShengjiSession):
    scene: ReplayScene

    def __init__(self, services: Services, room: ShengjiReplay, scene: type[ReplayScene]) -> None:
        super().__init__(services, room)
        self.controller.staging = Staging(holds_trick=True)
        self.scene = scene(services, self.table, room, WaysOn(self._retry, self._compare))

    def advance(self, seconds: float, *, paused: bool) -> bool:
        self.controller.staging = Staging(holds_trick=not self.scene.room.at_decision)
        return super().advance(seconds, paused=paused)

    def follow(self, messages: Sequence[Message]) -> bool:
        """One scene shows every phase."""
        return False

    def _retry(self, action: int) -> None:
        services, saved = self.services, self.scene.room.retry(action)
        retry = ShengjiSession(
            services, Room(saved, Pace(services.settings), Saver.nowhere(), services.thinkers.new())
        )
        retry.mode, retry.controller.staging = TableMode(is_retry=True), Staging(hidden=("deal",))
        services.tables.open_above(retry)

    def _compare(self, graded: Graded) -> None:
        services = self.services
        room = ContinuationRoom(self.scene.room, graded, Pace(services.settings), services.thinkers.new())
        services.tables.open_above(_WatchingSession(services, room, ContinuationScene))


def open_replay(services: Services, saved: SavedMatch, deal: int, *, reviewed: bool = False) -> None:
    room = ShengjiReplay(saved, Pace(services.settings), services.thinkers.new(), deal)
    services.tables.open_above(session := _WatchingSession(services, room, ReplayScene))
    if reviewed:
        session.scene.open_review()
