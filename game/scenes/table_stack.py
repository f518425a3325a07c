"""The tables that are open. A replay or a retry lies above the one that it came from."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from game.i18n import _
from game.net.guest import Guest
from game.net.protocol import PlayAgain
from game.net.remote_room import RemoteRoom
from game.rooms.pace import Pace
from game.rooms.room import Room
from game.rooms.saving import Saver
from game.scenes.base import Dialog, Scene
from game.scenes.game_screens import series_of
from game.scenes.navigation import Navigation
from game.scenes.notices import Notice
from game.scenes.opening import open_match
from game.scenes.school.school import LessonDone
from game.scenes.services import Services
from game.scenes.table.session import TableSession
from game.school.lesson_room import LessonRoom
from game.school.lessons import Lesson
from game.storage.claims import Claims
from game.storage.saved_match import SavedMatch
from game.storage.troubles import unwritable


class _Opened(NamedTuple):
    session: TableSession
    back: Callable[[], None]
    lesson: Lesson | None = None


class TableStack:
    """`seed` fixes the cards."""

    def __init__(self, services: Services, nav: Navigation, claims: Claims, seed: int | None) -> None:
        self._services, self._nav, self._seed, self._career = services, nav, seed, services.career
        self._claims = claims
        self._opened: list[_Opened] = []
        self._to_release: set[str] = set()

    @property
    def session(self) -> TableSession | None:
        return self._opened[-1].session if self._opened else None

    @property
    def saved(self) -> SavedMatch | None:
        return self.session.saved if self.session else None

    @property
    def is_remote(self) -> bool:
        return bool(self._opened) and self._opened[0].session.client.state.is_remote

    def advance(self, seconds: float, *, unwatched: bool) -> bool:
        """A local match waits while nobody watches it. Says whether the picture has changed."""
        if not self._opened:
            return False
        session, _back, lesson = self._opened[-1]
        changed = session.advance(seconds, paused=unwatched and not session.client.state.is_remote)
        self._nav.scene = session.scene
        if lesson and session.lesson_is_over and not self._nav.dialogs:
            self._nav.open(LessonDone(self._services, lesson))
            series = series_of(self._services.screens, lesson)
            self._career.finish_lesson(lesson.id, series.name, series.experience)
            if lesson.guided and isinstance(session.room, LessonRoom):
                self._keep_guided_deal(session.room)
        return changed

    def _keep_guided_deal(self, room: LessonRoom[Any]) -> None:
        try:
            self._career.store.add(room.as_practice(self._career.me.id))
        except OSError as error:
            self._nav.report(unwritable("match", self._services.folders.home, error))

    def sit_down(self, saved: SavedMatch) -> None:
        if not self._claim(saved.id):
            return
        self._nav.clear()
        self._claim(saved.id)
        services, event, thinker = self._services, saved.event, self._services.thinkers.new()
        saver = Saver(self._career.store.save, threaded=thinker.threaded)
        room = Room(saved, Pace(services.settings), saver, thinker, self._seed)
        back = partial(self._nav.show_event, event.id) if event else self._nav.show_lobby
        self._enter(services.screens[saved.game.name].session(room, saved), back)
        if event:
            self._career.play_other_tables()

    def sit_as_guest(self, guest: Guest) -> None:
        assert guest.roster is not None
        room = RemoteRoom(guest, guest.roster.seat)
        session = self._services.screens[guest.ticket.game].session(room, None)
        self._enter(session, self._nav.show_network)

    def continue_match(self, file: str) -> None:
        self.load_match(file, self.sit_down)

    def play_again(self) -> None:
        if saved := self._opened[-1].session.saved:
            self.sit_down(saved.game.new_match(saved.game.setup_of(saved)))
        elif guest := self._services.network.guest:
            guest.send(PlayAgain())

    def start_lesson(self, lesson: Lesson) -> None:
        self._nav.clear()
        series = series_of(self._services.screens, lesson)
        back = partial(self._nav.show_school, series.name)
        self._enter(series.session(lesson), back, lesson)

    def open_above(self, session: TableSession) -> None:
        """Leaving it brings back the screen as it is now."""
        self._enter(session, partial(self._return_to, self._nav.scene, self._nav.dialogs))

    def leave(self) -> None:
        """Back to wherever this table was reached from."""
        self._close_top().back()

    def close_all(self) -> None:
        while self._opened:
            self._close_top()

    def _enter(self, session: TableSession, back: Callable[[], None], lesson: Lesson | None = None) -> None:
        self._opened.append(_Opened(session, back, lesson))
        session.follow([])
        self._return_to(session.scene, [])

    def _return_to(self, scene: Scene, dialogs: list[Dialog]) -> None:
        self._nav.scene, self._nav.dialogs = scene, dialogs

    def _close_top(self) -> _Opened:
        opened = self._opened.pop()
        self._services.voice.stop_speaking()
        try:
            opened.session.room.close()
        finally:
            if saved := opened.session.saved:
                self._release(saved.id)
        return opened

    def load_match(self, file: str, then: Callable[[SavedMatch], None]) -> None:
        open_match(self._services, partial(self._career.store.load, file), then)

    def may_change(self, match: str) -> bool:
        free = self._claim(match)
        self._release(match)
        return free

    def release_written(self) -> None:
        for match in list(self._to_release):
            self._release(match)

    def _claim(self, match: str) -> bool:
        """Take a match for this window, or tell the player that another has it."""
        if self._claims.take(match):
            self._to_release.discard(match)
            return True
        words = _(
            "This match is open in another Tieniu window. Go on with it there, or leave it there first."
        )
        self._nav.open(Notice(_("Already open"), words))
        return False

    def _release(self, match: str) -> None:
        """Not before it is on disk, or a late write would go over what another window had played."""
        if self._career.store.is_unwritten(match):
            self._to_release.add(match)
        else:
            self._to_release.discard(match)
            self._claims.release(match)
