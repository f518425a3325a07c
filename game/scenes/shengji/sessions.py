"""The kinds of stay at a Shengji table: a match, a lesson and a replay."""

from collections.abc import Sequence

from engine.shengji.view import Phase
from game.rooms.client import TableClient
from game.rooms.messages import Message, RoomLike
from game.scenes.services import Services
from game.scenes.shengji.at_table import TableScene
from game.scenes.shengji.burying import BuryingScene
from game.scenes.shengji.calling import CallingScene
from game.scenes.shengji.card_dialogs import ConfirmThrow
from game.scenes.shengji.dealing import DealingScene
from game.scenes.shengji.declaring import DeclaringScene
from game.scenes.shengji.playing import PlayingScene
from game.scenes.shengji.replay import ShengjiContinuationScene, ShengjiReplayScene
from game.scenes.shengji.rules.card import mark_seen
from game.scenes.shengji.scoring import ScoringScene
from game.scenes.table.mode import TableMode
from game.scenes.table.replay_session import ReplayKit
from game.scenes.table.ring_session import RingSession
from game.scenes.table.teacher import Teacher
from game.school.lesson_room import LessonPace, LessonState
from game.school.lessons import Lesson
from game.shengji.controller import ShengjiController
from game.shengji.replay_room import ShengjiContinuation, ShengjiReplay
from game.shengji.reviewer import REVIEWER
from game.shengji.school.lesson_room import ShengjiLessonRoom
from game.storage.saved_match import SavedMatch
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


class ShengjiSession(RingSession):
    table: Table
    phase: Phase | None = None
    reviewer = REVIEWER

    def __init__(self, services: Services, room: RoomLike, saved: SavedMatch | None = None) -> None:
        self.services, self.controller = services, ShengjiController(TableClient(room), services.settings)
        super().__init__(room, Table(self.controller, services.sound, services.voice), saved)

    def follow(self, messages: Sequence[Message]) -> bool:
        nav, controller = self.services.nav, self.controller
        super().follow(messages)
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


REPLAY = ReplayKit(
    ShengjiSession, ShengjiReplay, ShengjiReplayScene, ShengjiContinuation, ShengjiContinuationScene
)


class MatchSession(ShengjiSession):
    def __init__(self, services: Services, room: RoomLike, saved: SavedMatch | None) -> None:
        super().__init__(services, room, saved)
        self.mode = REPLAY.match_mode(services, saved)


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
