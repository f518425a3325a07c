"""The kinds of stay at a Guandan table: a match, a lesson and a replay."""

from collections.abc import Sequence

from game.guandan.controller import GuandanController
from game.guandan.replay_room import GuandanContinuation, GuandanReplay
from game.guandan.reviewer import REVIEWER
from game.guandan.school.lesson_room import GuandanLessonRoom
from game.rooms.client import TableClient
from game.rooms.messages import Message, RoomLike
from game.rooms.pace import Pace
from game.scenes.guandan.playing import PlayingScene, ReadingDialog
from game.scenes.guandan.replay import GuandanContinuationScene, GuandanReplayScene
from game.scenes.guandan.scoring import ScoringScene
from game.scenes.services import Services
from game.scenes.table.mode import TableMode
from game.scenes.table.replay_session import ReplayKit
from game.scenes.table.ring_session import RingSession
from game.scenes.table.teacher import Teacher
from game.school.lesson_room import LessonState
from game.school.lessons import Lesson
from game.storage.saved_match import SavedMatch
from game.ui.guandan.table import GuandanTable


class GuandanSession(RingSession):
    table: GuandanTable
    reviewer = REVIEWER
    _shows_result: bool | None = None

    def __init__(self, services: Services, room: RoomLike, saved: SavedMatch | None = None) -> None:
        groups = saved.groups if saved else {}
        self.services, self.controller = services, GuandanController(TableClient(room), services.settings)
        for seat, own in groups.items():
            self.controller.sorter.restore(seat, own)
        self.controller.lay_out_hand()
        super().__init__(room, GuandanTable(self.controller, services.sound, services.voice), saved)

    def follow(self, messages: Sequence[Message]) -> bool:
        nav, controller = self.services.nav, self.controller
        super().follow(messages)
        if controller.asked and nav.top is self.scene:
            nav.open(ReadingDialog(controller))
        if self._shows_result != self.is_result_due:
            self._shows_result = self.is_result_due
            self.scene = (ScoringScene if self._shows_result else PlayingScene)(
                self.services, self.table, self.mode
            )
        return False

    @property
    def is_result_due(self) -> bool:
        return self.controller.shows_result

    @property
    def in_suspense(self) -> bool:
        return self.client.view.is_over and not self._shows_result


REPLAY = ReplayKit(
    GuandanSession, GuandanReplay, GuandanReplayScene, GuandanContinuation, GuandanContinuationScene
)


class MatchSession(GuandanSession):
    def __init__(self, services: Services, room: RoomLike, saved: SavedMatch | None) -> None:
        super().__init__(services, room, saved)
        self.mode = REPLAY.match_mode(services, saved)


class LessonSession(GuandanSession):
    def __init__(self, services: Services, lesson: Lesson) -> None:
        pupil, pace = services.career.me.player, Pace(services.settings)
        super().__init__(services, room := GuandanLessonRoom(lesson, pupil, pace, services.thinkers.new()))
        self.teacher = Teacher(services.voice, room, self.table)
        self.mode = TableMode(self.teacher)

    def follow(self, messages: Sequence[Message]) -> bool:
        room, staging = self.teacher.room, self.teacher.staging
        # A puzzle's question does not begin with the trick before it.
        is_asked = room.lesson.is_puzzle and room.doing is LessonState.ASKING
        self.controller.staging = staging._replace(holds_trick=staging.holds_trick and not is_asked)
        super().follow(messages)
        return self.teacher.follow(shows_result=bool(self._shows_result))

    @property
    def is_result_due(self) -> bool:
        """A puzzle ends on its own success, whoever wins the deal."""
        return super().is_result_due and not self.teacher.room.lesson.is_puzzle

    @property
    def in_suspense(self) -> bool:
        return super().in_suspense and not self.teacher.room.lesson.is_puzzle

    @property
    def lesson_is_over(self) -> bool:
        return self.teacher.room.doing is LessonState.FINISHED
