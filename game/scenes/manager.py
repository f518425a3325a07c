"""Puts the scenes' services together, and advances them all in each frame."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from game.career.career import Career
from game.i18n import _
from game.net.network import Network
from game.net.transport import SocketTransport
from game.plugin import Games
from game.preferences import Preferences
from game.rooms.pace import Pace
from game.rooms.thinking import Thinker
from game.scenes.game_screens import DefaultGameScreens, GameScreens
from game.scenes.guest_watcher import GuestWatcher
from game.scenes.help import ProblemDialog
from game.scenes.history.file_chooser import open_record
from game.scenes.lobby.lobby import LobbyScene
from game.scenes.navigation import Navigation
from game.scenes.news import toasts_for
from game.scenes.notices import Notice
from game.scenes.school.school import Welcome
from game.scenes.services import Folders, Services, Sound, Thinkers
from game.scenes.table_stack import TableStack
from game.settings import Settings
from game.sound.voice import Voice
from game.storage.claims import Claims
from game.storage.files import handy_folders
from game.storage.problems import Problems
from game.storage.troubles import Trouble
from game.storage.versioned import VersionedFile
from game.storage.voice_packs import CHOICES, own_id
from game.ui.kit.toasts import Toasts

# The name that a running copy claims, beside those of its matches.
_THE_GAME = ""
_RETRY_SECONDS = 5


class Wiring(NamedTuple):
    """All that the shared scenes are told of the games."""

    games: Games
    settings_file: Callable[[Path], VersionedFile[Any]]
    screens: Sequence[Callable[[Services], GameScreens]]
    default_game: Callable[[Services], DefaultGameScreens]


def _services(home: Path, wiring: Wiring, claims: Claims, thinkers: Thinkers) -> Services:
    games, problems = wiring.games, Problems(home, wiring.games)
    preferences = Preferences(wiring.settings_file(home), claims, lambda trouble: career.news.append(trouble))
    settings, voice = preferences.settings, Voice(preferences.settings, home, games)
    career: Career = Career(
        home,
        games,
        settings.profile,
        threaded=thinkers.latest.threaded,
        must_wait=lambda: thinkers.latest.busy or thinkers.is_drawing,
        think_ms=thinkers.latest.think_ms,
    )
    transport = SocketTransport(home, games, Pace(Settings()), career.news.append, problems.log)
    network = Network(home, career, claims, transport)
    if preferences.trouble:
        career.news.append(preferences.trouble)
    if chosen := {settings.voice, *settings.seat_voices.values()} - {"", *CHOICES}:
        career.news += [it for it in voice.own[1] if own_id(it.path) in chosen]
    return Services(
        preferences, career, network, Sound(), voice, thinkers, Folders(home, handy_folders(home), problems)
    )


class SceneManager:
    """`seed` fixes the cards, and `thinker` the computer players; both are for tests and tools."""

    def __init__(
        self, home: Path, wiring: Wiring, seed: int | None = None, thinker: Callable[[], Thinker] = Thinker
    ) -> None:
        self.claims = Claims(home)
        self.services = services = _services(home, wiring, self.claims, Thinkers(thinker))
        services.nav = self.nav = Navigation(services, lambda: self.tables.close_all())
        self.tables: TableStack = TableStack(services, self.nav, self.claims, seed)
        services.tables, services.default_game = self.tables, wiring.default_game(services)
        services.screens = {each.game.name: each for each in (make(services) for make in wiring.screens)}
        self.toasts, self.minimized = Toasts(services.sound), False
        self._guest = GuestWatcher(services, self.nav, self.tables)
        self._revision, self._since_retry = 0, 0.0
        self.nav.show_lobby()
        if not self.claims.take(_THE_GAME):
            words = _(
                "Tieniu is already open in another window. You can play here too, and everything is saved, "
                "but a match can be open in only one window at a time."
            )
            self.nav.open(Notice(_("Already open"), words))
        self._pass_on_news(0)

    def greet(self) -> None:
        """Offer the lessons, the first time that the window opens."""
        if not self.services.settings.offered_lessons and not self.nav.dialogs:
            self.nav.open(Welcome(self.services))
            self.services.preferences.change("offered_lessons", True)

    def open_record(self, path: Path) -> None:
        open_record(self.services, path)

    def advance(self, seconds: float) -> bool:
        """Let time pass, and say whether the picture has changed."""
        nav, tables = self.nav, self.tables
        self.services.voice.advance(seconds)
        changed = self._guest.advance(seconds) | nav.scene.advance(seconds)
        if nav.dialogs:
            changed |= nav.top.advance(seconds)
        changed |= tables.advance(seconds, unwatched=bool(nav.dialogs) or self.minimized)
        if nav.dialogs or not (tables.session and tables.session.in_suspense):
            changed |= self._pass_on_news(seconds)
        return changed

    def recover(self, error: Exception) -> None:
        """After an unexpected error: log it, leave the match saved, and say so in the lobby."""
        self.services.folders.problems.log(error)
        while self.tables.session:
            try:
                self.nav.clear()
            except Exception as while_saving:
                self.services.folders.problems.log(while_saving)
        self.nav.show(LobbyScene(self.services))
        self.nav.open(ProblemDialog(self.services))

    def close_files(self) -> None:
        self.services.network.close()
        self._retry_writes()
        self.services.career.close()
        self.claims.close()

    def _retry_writes(self) -> None:
        self._since_retry = 0.0
        for each in (self.services.preferences, self.services.network, self.services.career):
            each.retry_writes()
        self.tables.release_written()

    def _pass_on_news(self, seconds: float) -> bool:
        self._since_retry += seconds
        if self._since_retry >= _RETRY_SECONDS:
            self._retry_writes()
        career = self.services.career
        changed = bool(career.news)
        career.check_background_work()
        while career.news:
            news = career.news.popleft()
            if not isinstance(news, Trouble):
                for toast in toasts_for(news, career):
                    self.toasts.add(toast)
            elif news not in self.nav.reported:
                self.nav.report(news)
        seen, self._revision = self._revision, career.database.revision
        changed |= seen != self._revision
        return self.toasts.advance(seconds, self.nav.top.toast_place) or changed
