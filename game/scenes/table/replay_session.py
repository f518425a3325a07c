"""A stay at a replay, from which a choice can be tried again or followed up."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from engine.review import Graded
from game.rooms.continuation_room import ContinuationRoom
from game.rooms.messages import RoomLike
from game.rooms.pace import Pace
from game.rooms.replay_room import ReplayRoom
from game.rooms.room import Room
from game.rooms.saving import Saver
from game.scenes.services import Services
from game.scenes.table.mode import TableMode, earnings_at
from game.scenes.table.replay import ContinuationScene, ReplayScene
from game.scenes.table.review import WaysOn
from game.scenes.table.ring_session import RingSession
from game.scenes.table.session import TableSession
from game.storage.saved_match import SavedMatch
from game.table.controller import Staging


class ReplayKit(NamedTuple):
    """A game's parts of a replay. `session` is its plain stay at a table."""

    session: Callable[[Services, RoomLike], RingSession]
    room: type[ReplayRoom]
    scene: type[ReplayScene]
    continuation_room: type[ContinuationRoom]
    continuation_scene: type[ContinuationScene]

    def open(self, services: Services, saved: SavedMatch, deal: int, *, reviewed: bool = False) -> None:
        room = self.room(saved, Pace(services.settings), services.thinkers.new(), deal)
        services.tables.open_above(session := _ReplaySession(self, services, room, self.scene))
        if reviewed:
            session.scene.open_review()

    def match_mode(self, services: Services, saved: SavedMatch | None) -> TableMode:
        """One person's replay opens at its review."""

        def review(deal: int) -> None:
            assert saved is not None
            self.open(services, saved, deal, reviewed=sum(it.is_person for it in saved.players_in(deal)) == 1)

        return TableMode(review=review if saved else None, result_at=partial(earnings_at, services, saved))


class _ReplaySession(TableSession):
    """One scene shows the whole deal."""

    scene: ReplayScene

    def __init__(
        self, kit: ReplayKit, services: Services, room: ReplayRoom, scene: type[ReplayScene]
    ) -> None:
        self._kit, self._services, table = kit, services, kit.session(services, room).table
        super().__init__(room, table)
        self.scene = scene(services, table, room, WaysOn(self._retry, self._compare))
        self._stage()

    def _stage(self) -> None:
        self.table.controller.staging = Staging(holds_trick=not self.scene.room.at_decision)

    def advance(self, seconds: float, *, paused: bool) -> bool:
        self._stage()
        return super().advance(seconds, paused=paused)

    def _retry(self, action: int) -> None:
        services, saved = self._services, self.scene.room.retry(action)
        room = Room(saved, Pace(services.settings), Saver.nowhere(), services.thinkers.new())
        retry = self._kit.session(services, room)
        retry.mode, retry.table.controller.staging = TableMode(is_retry=True), Staging(hidden=("deal",))
        services.tables.open_above(retry)

    def _compare(self, graded: Graded) -> None:
        kit, services = self._kit, self._services
        room = kit.continuation_room(
            self.scene.room, graded, Pace(services.settings), services.thinkers.new()
        )
        services.tables.open_above(_ReplaySession(kit, services, room, kit.continuation_scene))
