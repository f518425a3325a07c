"""The window, its loop, and getting over an unexpected error."""

import contextlib
import gc
import os
import sys
import time
from pathlib import Path

# SDL reads these as it starts.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "tieniu")
os.environ.setdefault("SDL_IME_SHOW_UI", "1")
# On X11 without a screen saver service, SDL cannot undo the suspension that it otherwise starts with.
os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")

import pygame

from game.game_settings import settings_file
from game.games import GAMES
from game.i18n import _
from game.placement import Placement
from game.resources import ASSETS
from game.scenes.guandan.screens import GuandanScreens
from game.scenes.help import ProblemDialog
from game.scenes.input_router import InputRouter
from game.scenes.manager import SceneManager, Wiring
from game.scenes.niuniu.screens import NiuniuScreens
from game.scenes.shengji.default_game import ShengjiAsDefault
from game.scenes.shengji.screens import ShengjiScreens
from game.sound.effects import open_speaker
from game.sound.speech import Speech
from game.storage.files import handy_folders, home_folder
from game.storage.problems import Problems
from game.storage.troubles import Failure
from game.words.wording import system_problem

WIRING = Wiring(GAMES, settings_file, (ShengjiScreens, GuandanScreens, NiuniuScreens), ShengjiAsDefault)
_TITLE = "铁牛 Tieniu"
_FRAME_SECONDS = 1 / 60
_IDLE_SECONDS = 1 / 30
# Enough to rasterise one picture without delaying the next frame.
_PRELOAD_SECONDS = 0.008
# How long a thinking computer may hold the interpreter while a frame waits. Python's own 5 ms drops frames.
_THREAD_SLICE = 0.0005
# After a stall or a sleep the table picks up where it was, instead of racing ahead.
_LONGEST_STEP = 0.25
_WAKE = pygame.event.custom_type()


def _take_events() -> list[pygame.Event]:
    """Windows keeps the event pump for as long as the window is dragged, and the network's threads must run.

    `wait` pumps without the GIL, where `get` would hold it. The event posted first ends the wait at once.
    """
    pygame.event.post(pygame.Event(_WAKE))
    return [pygame.event.wait(1), *pygame.event.get(pump=False)]


class App:
    def __init__(self, home: Path, size: tuple[int, int] | None = None) -> None:
        self.manager = SceneManager(home, WIRING)
        self._placement = Placement(_TITLE, self.manager.services.settings, size)
        self.window = self._placement.window
        self.window.set_icon(pygame.image.load(ASSETS / "art" / "icon.png"))
        pygame.key.set_repeat(350, 70)
        pygame.key.stop_text_input()
        self.router = InputRouter(self.manager, self.window.get_surface())
        self._take_surface()
        self._full_screen, self._large = False, self.manager.services.settings.large
        self._typing_in: pygame.Rect | None = None
        self._began = time.perf_counter()
        sys.setswitchinterval(_THREAD_SLICE)

    def loop(self) -> None:
        """An error returns the player to the lobby. If the lobby cannot then be drawn, it is raised."""
        started = recovering = False
        while self.manager.nav.running:
            try:
                self.rest(busy=self.frame())
                recovering = False
                if not started:
                    started = True
                    self.finish_starting()
            except Exception as error:
                if recovering:
                    raise
                recovering = True
                self.manager.recover(error)
        self._remember_window()

    def _remember_window(self) -> None:
        place = self._placement
        for name, value in (
            ("window_size", place.size),
            ("window_position", place.position),
            ("maximized", place.maximized),
        ):
            if value != getattr(self.manager.services.settings, name):
                self.manager.services.preferences.change(name, value)

    def finish_starting(self) -> None:
        """After the first frame, since a sound system can be slow to answer."""
        # What is loaded by now stays, and a collection that went through it would drop two frames.
        gc.freeze()
        self.manager.services.sound.speaker = open_speaker(self.manager.services.settings)
        self.manager.services.voice.speech_player = (
            Speech(self.manager.services.settings) if self.manager.services.sound.speaker else None
        )

    def frame(self) -> bool:
        """Take the input, let time pass, and draw if need be. Says whether it drew."""
        events = _take_events()
        self._follow_window(events)
        for event in events:
            self.router.handle(event)
        self._placement.follow(events, ordinary=not (self._full_screen or self.manager.minimized))
        began, self._began = self._began, time.perf_counter()
        self.router.advance(min(_LONGEST_STEP, self._began - began))
        thinkers = self.manager.services.thinkers
        thinkers.is_drawing = True
        try:
            if drew := self.router.draw():
                self.window.flip()
        finally:
            thinkers.is_drawing = False
        self._follow_requests()
        return drew

    def rest(self, *, busy: bool) -> None:
        due = self._began + (_FRAME_SECONDS if busy else _IDLE_SECONDS)
        while self.router.preloads and due - time.perf_counter() > _PRELOAD_SECONDS:
            self.router.preloads.popleft()()
        # pygame's own wait for an event polls every millisecond, which costs more than this sleep.
        time.sleep(max(0.0, due - time.perf_counter()))

    def _follow_window(self, events: list[pygame.Event]) -> None:
        """A resize frees the old surface, so the new one is fetched before anything draws."""
        changes = (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED, pygame.WINDOWDISPLAYCHANGED)
        if any(event.type in changes for event in events):
            self._take_surface()

    def _take_surface(self) -> None:
        surface = self.window.get_surface()
        self.router.use_surface(surface)
        self.router.density = surface.get_width() / self.window.size[0]

    def _follow_requests(self) -> None:
        was_large, self._large = self._large, self.manager.services.settings.large
        if self._large and not (was_large or self._full_screen):
            self._placement.maximize()
        if self.manager.services.settings.full_screen != self._full_screen:
            self._full_screen = self.manager.services.settings.full_screen
            if self._full_screen:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()
            self._take_surface()
        # A computer that sleeps takes its table with it.
        if pygame.display.get_allow_screensaver() == (hosting := self.manager.services.network.is_hosting):
            pygame.display.set_allow_screensaver(not hosting)
        self._follow_typing()

    def _follow_typing(self) -> None:
        """An input method would swallow the letter keys, so it is on only inside a name field."""
        box, scale = self.router.typing_in, self.router.ui.canvas.scale / self.router.density
        if (rect := pygame.Rect([side * scale for side in box]) if box else None) != self._typing_in:
            self._typing_in = rect
            if rect is None:
                pygame.key.stop_text_input()
            else:
                pygame.key.start_text_input()
                # SDL drops a rectangle that is set while text input is off.
                pygame.key.set_text_input_rect(rect)


def _apologise(problems: Problems, home: Path) -> None:
    """In the system's own message box, for when the game cannot draw its own."""
    words = _("Tieniu has met a problem and must close. Your match is saved up to the last move.")
    buttons = (_("Save a problem report"), _("Quit"))
    with contextlib.suppress(pygame.error):
        if pygame.display.message_box(_TITLE, words, "error", buttons=buttons, escape_button=1) == 0:
            try:
                outcome = str(problems.save_report(handy_folders(home)))
            except OSError as error:
                outcome = _("The report cannot be saved: {reason}.").format(
                    reason=system_problem(Failure.of(error))
                )
            pygame.display.message_box(_TITLE, outcome)


def start_pygame() -> None:
    pygame.display.init()
    # With no display SDL falls back to a driver that shows nothing.
    if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        raise pygame.error("no display was found")
    pygame.font.init()


def run(record: Path | None = None) -> int:
    home = home_folder()
    try:
        start_pygame()
    except pygame.error as error:
        print(
            f"tieniu: cannot open a window: {error}. See tieniu --help for commands that need none.",
            file=sys.stderr,
        )
        return 1
    problems = Problems(home, GAMES)
    with problems.watching_for_faults() as crashed_last_time:
        try:
            app = App(home)
            problems = app.manager.services.folders.problems
            try:
                if crashed_last_time:
                    app.manager.nav.open(ProblemDialog(app.manager.services, last_time=True))
                if record:
                    app.manager.open_record(record)
                app.manager.greet()
                app.loop()
            finally:
                app.manager.close_files()
        except Exception as error:
            problems.log(error)
            _apologise(problems, home)
            return 1
    return 0
