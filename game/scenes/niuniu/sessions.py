"""The kinds of stay at a Niuniu table: a match and a lesson."""

from game.niuniu.controller import NiuniuController
from game.niuniu.lesson_room import NiuniuLessonRoom
from game.rooms.client import TableClient
from game.rooms.messages import RoomLike
from game.rooms.pace import Pace
from game.scenes.niuniu.lesson import NiuniuLessonScene
from game.scenes.niuniu.playing import NiuniuScene
from game.scenes.services import Services
from game.scenes.table.session import TableSession
from game.school.lesson_room import LessonState
from game.school.lessons import Lesson
from game.storage.saved_match import SavedMatch
from game.table.controller import Staging
from game.ui.niuniu.table import NiuniuTable


class NiuniuSession(TableSession):
    table: NiuniuTable

    def __init__(self, services: Services, room: RoomLike, saved: SavedMatch | None) -> None:
        self.controller = NiuniuController(TableClient(room), services.settings)
        super().__init__(room, NiuniuTable(self.controller, services.sound, services.voice), saved)
        self.scene = NiuniuScene(services, self.table)

    @property
    def in_suspense(self) -> bool:
        return self.client.view.is_over and not self.controller.shows_result


class NiuniuLessonSession(NiuniuSession):
    room: NiuniuLessonRoom

    def __init__(self, services: Services, lesson: Lesson) -> None:
        pupil, pace = services.career.me.player, Pace(services.settings)
        super().__init__(services, NiuniuLessonRoom(lesson, pupil, pace, services.thinkers.new()), None)
        self.controller.staging = Staging(scripted=True)
        self.scene = NiuniuLessonScene(services, self.table, self.room)

    @property
    def lesson_is_over(self) -> bool:
        return self.room.doing is LessonState.FINISHED
