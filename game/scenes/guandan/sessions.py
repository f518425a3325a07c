"""The kinds of stay at a Guandan table: a match, a lesson and a replay."""

from collections.abc import Sequence
from functools import partial

from game.guandan.controller import GuandanController
from game.guandan.school.lesson_room import GuandanLessonRoom
from game.rooms.client import TableClient
from game.rooms.messages import Message, RoomLike
from game.rooms.pace import Pace
from game.rooms.replay_room import ReplayRoom
from game.scenes.guandan.playing import PlayingScene, ReadingDialog
from game.scenes.guandan.replay import ReplayScene
from game.scenes.guandan.scoring import ScoringScene
from game.scenes.services import Services
from game.scenes.table.mode import TableMode, earnings_at
from game.scenes.table.session import TableSession
from game.scenes.table.teacher import Teacher
from game.school.lesson_room import LessonState
from game.school.lessons import Lesson
from game.storage.saved_match import SavedMatch
from game.table.controller import Staging
from game.ui.guandan.table import GuandanTable


class GuandanSession(TableSession):
    table: GuandanTable
    mode = TableMode()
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
        if controller.asked and nav.top is self.scene:
            nav.open(ReadingDialog(controller))
        if self._shows_result != controller.shows_result:
            self._shows_result = controller.shows_result
            self.scene = (ScoringScene if self._shows_result else PlayingScene)(
                self.services, self.table, self.mode
            )
        return False

    @property
    def in_suspense(self) -> bool:
        return self.client.view.is_over and not self._shows_result


class MatchSession(GuandanSession):
    def __init__(self, services: Services, room: RoomLike, saved: SavedMatch | None) -> None:
        super().__init__(services, room, saved)
        replay = partial(open_replay, services, saved) if saved else None
        self.mode = TableMode(review=replay, result_at=partial(earnings_at, services, saved))


class LessonSession(GuandanSession):
    def __init__(self, services: Services, lesson: Lesson) -> None:
        pupil, pace = services.career.me.player, Pace(services.settings)
        super().__init__(services, room := GuandanLessonRoom(lesson, pupil, pace, services.thinkers.new()))
        self.teacher = Teacher(services.voice, room, self.table)
        self.mode = TableMode(self.teacher)

    def follow(self, messages: Sequence[Message]) -> bool:
        self.controller.staging = self.teacher.staging
        super().follow(messages)
        return self.teacher.follow(shows_result=bool(self._shows_result))

    @property
    def lesson_is_over(self) -> bool:
        return self.teacher.room.doing is LessonState.FINISHED


class _ReplaySession(GuandanSession):
    def __init__(self, services: Services, room: ReplayRoom) -> None:
        super().__init__(services, room)
        self.controller.staging = Staging(holds_trick=True)
        self.scene = ReplayScene(services, self.table, room)

    def follow(self, messages: Sequence[Message]) -> bool:
        """One scene shows the whole deal."""
        return False


def open_replay(services: Services, saved: SavedMatch, deal: int) -> None:
    room = ReplayRoom(saved, Pace(services.settings), services.thinkers.new(), deal)
    services.tables.open_above(_ReplaySession(services, room))
