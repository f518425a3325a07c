"""Turns pygame events into calls on the scene that is up, and draws it when it has changed."""

import math
from collections import deque
from collections.abc import Callable
from pathlib import Path

import pygame

from game.scenes.base import Scene
from game.scenes.manager import SceneManager
from game.ui.kit.box import Box, Point
from game.ui.kit.cache import allow_for
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import DOUBLE_CLICK_SECONDS, Controls
from game.ui.kit.fade import Fade
from game.ui.kit.keys import ENTER_KEYS, as_top_row, is_command, is_full_screen_key, is_plain
from game.ui.kit.name_field import NameField
from game.ui.kit.painter import Painter

_SETTLING_SECONDS = 0.9
_GUARDED_SECONDS = 4.0
_FOCUS_STEPS = {pygame.K_LEFT: -1, pygame.K_UP: -1, pygame.K_RIGHT: 1, pygame.K_DOWN: 1}
_REPEATING_KEYS = {*_FOCUS_STEPS, pygame.K_BACKSPACE, pygame.K_TAB}
_DOUBLED_DISTANCE = 10


class InputRouter:
    """Needs no window: it draws on any surface. `density` is surface pixels to one unit of event position."""

    def __init__(self, manager: SceneManager, surface: pygame.Surface) -> None:
        self.manager = manager
        self.ui = Controls(Canvas(surface, manager.services.settings), manager.services.sound)
        self.density = 1.0
        self.clock = 0.0
        self._last_click: tuple[float, Point, str] | None = None
        self._last_enter = -DOUBLE_CLICK_SECONDS
        self._dirty = True
        self._drawn: Scene | None = None
        self._held: set[int] = set()
        self.fade = Fade()
        self.preloads: deque[Callable[[], object]] = deque()
        self._gold: object = None
        self._gold_since = 0.0
        self.use_surface(surface)

    @property
    def typing_in(self) -> Box | None:
        """Where the name field that has the keyboard is."""
        field = self._field()
        return self.ui.live[field.name].box if field else None

    def _field(self) -> NameField | None:
        fields = self.manager.nav.top.fields
        return next(
            (each for each in fields if each.name == self.ui.focus and each.name in self.ui.live), None
        )

    def use_surface(self, surface: pygame.Surface) -> None:
        self.ui.canvas, self._dirty = Canvas(surface, self.manager.services.settings), True
        self._drawn_on: pygame.Surface | None = None
        self._painter = Painter(surface)
        self.fade.stop()
        allow_for(self.ui.canvas.scale)

    def advance(self, seconds: float) -> None:
        self.clock += seconds
        self._dirty |= self.manager.advance(seconds) | self.fade.advance(seconds)

    def draw(self) -> bool:
        """Draw if anything has changed, and say whether it had."""
        manager, ui = self.manager, self.ui
        if not manager.nav.running or (not self._dirty and self._drawn is manager.nav.top):
            return False
        if self._drawn is not manager.nav.top:
            ui.focus = ui.pressed = ui.hovered = None
            self._begin_fade(manager.nav.top)
        self._dirty, self._drawn, self._drawn_on = False, manager.nav.top, ui.canvas.surface
        ui.canvas, ui.live, ui.gold = Canvas(ui.canvas.surface, manager.services.settings), {}, []
        hovered, focus = ui.hovered, ui.focus
        if manager.nav.dialogs:
            # A control under the dialog may share its name with one on it.
            ui.hovered = ui.focus = None
        ui.canvas.set_least_text(at_table=manager.nav.scene.has_table_text)
        manager.nav.scene.draw(ui)
        ui.canvas.set_least_text(at_table=False)
        ui.only = None
        ui.hovered, ui.focus = hovered, focus
        if manager.nav.dialogs:
            ui.live, ui.gold, ui.canvas.written, ui.canvas.card_boxes = {}, [], [], []
            manager.nav.top.draw(ui)
        if self._gold != (gold := (manager.nav.top, ui.gold)):
            self._gold, self._gold_since = gold, self.clock
        manager.toasts.draw(ui.canvas)
        if ui.focus not in ui.live:
            ui.focus = None
        self.fade.draw(ui.canvas)
        self._painter.paint(ui.canvas.commands)
        self.preloads = deque(ui.canvas.preloads) or self.preloads
        return True

    def _begin_fade(self, scene: Scene) -> None:
        earlier = self._drawn
        if (
            earlier
            and self._drawn_on
            and scene.fades_from(earlier)
            and not self.manager.services.settings.reduced_motion
        ):
            self.fade.begin(self._drawn_on, min(scene.fade_seconds, earlier.fade_seconds))

    def handle(self, event: pygame.Event) -> None:
        """Input always meets an up-to-date frame, so a control that has gone cannot be worked twice."""
        if event.type == pygame.MOUSEMOTION:
            self._move(self._point(event))
        elif event.type == pygame.WINDOWLEAVE:
            self._dirty |= self.manager.nav.top.point_at(None)
        elif event.type == pygame.KEYUP:
            self._held.discard(event.key)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._held.clear()
        elif event.type == pygame.WINDOWFOCUSGAINED:
            self.manager.minimized = False
            # The player may be back from adding recordings.
            self.manager.services.voice.look_again()
            self._dirty = True
        elif event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED):
            self.manager.minimized = event.type == pygame.WINDOWMINIMIZED
        elif event.type == pygame.DROPFILE:
            self.manager.open_record(Path(event.file))
        elif event.type == pygame.QUIT:
            self.manager.nav.quit()
        elif event.type in (
            pygame.MOUSEBUTTONDOWN,
            pygame.MOUSEBUTTONUP,
            pygame.MOUSEWHEEL,
            pygame.KEYDOWN,
            pygame.TEXTINPUT,
            pygame.TEXTEDITING,
        ):
            self.advance(0)
            self.draw()
            if self.manager.nav.running:
                self._dispatch(event)
                self._dirty = True

    def _point(self, event: pygame.Event) -> Point:
        scale = self.ui.canvas.scale / self.density
        return event.pos[0] / scale, event.pos[1] / scale

    def _move(self, point: Point) -> None:
        hovered = self.ui.at(point)
        self._dirty |= self.manager.nav.top.point_at(None if hovered else point) or hovered != self.ui.hovered
        self.ui.hovered, self.ui.pointer = hovered, point

    def _dispatch(self, event: pygame.Event) -> None:
        ui, top, field = self.ui, self.manager.nav.top, self._field()
        if field and field.handle(event):
            return
        if event.type == pygame.KEYDOWN:
            repeated = event.key in self._held
            self._held.add(event.key)
            if not repeated or event.key in _REPEATING_KEYS:
                self._key(as_top_row(event))
        elif event.type == pygame.MOUSEWHEEL:
            top.scroll(-event.y)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button in (
            pygame.BUTTON_LEFT,
            pygame.BUTTON_RIGHT,
        ):
            self._press(self._point(event), event.button)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self.manager.nav.scene.release()
            pressed, ui.pressed = ui.pressed, None
            if pressed and pressed == ui.at(self._point(event)):
                self._last_click = self.clock, self._point(event), pressed
                ui.activate(pressed)

    def _press(self, point: Point, button: int) -> None:
        ui, top = self.ui, self.manager.nav.top
        if self._is_doubled(point):
            return
        under, ui.pointer = ui.at(point), point
        ui.pressed = under if button == pygame.BUTTON_LEFT else None
        field = next((each for each in top.fields if each.name == under), None)
        ui.focus = field.name if field else None
        if field and button == pygame.BUTTON_RIGHT:
            field.paste()
        elif ui.pressed is None:
            top.press(point, button, ui)

    def _is_doubled(self, point: Point) -> bool:
        """Many players double-click everything. The second click must not land on whatever comes next."""
        if self._last_click is None:
            return False
        when, where, name = self._last_click
        under = self.ui.at(point)
        if math.dist(point, where) >= _DOUBLED_DISTANCE:
            return False
        if under and under != name and self.ui.live[under].guarded:
            return self.clock - when < _GUARDED_SECONDS
        stepping = name.endswith((":left", ":right")) and under == name
        return self.clock - when < DOUBLE_CLICK_SECONDS and not stepping

    def _key(self, event: pygame.Event) -> None:
        if is_full_screen_key(event):
            self.manager.services.preferences.change(
                "full_screen", not self.manager.services.settings.full_screen
            )
        elif is_plain(event):
            self._plain_key(event)
        elif is_command(event) and not event.mod & pygame.KMOD_SHIFT:
            self.manager.nav.top.command_key(event.key, self.ui)

    def _default(self) -> str:
        """The scene's own, or else its one gold button, once an Enter can have been meant for that."""
        ui, default = self.ui, self.manager.nav.top.default
        is_settled = len(ui.gold) == 1 and self.clock - self._gold_since >= _SETTLING_SECONDS
        return ui.gold[0] if is_settled and default not in ui.live else default

    def _plain_key(self, event: pygame.Event) -> None:
        ui, top = self.ui, self.manager.nav.top
        doubled = event.key in ENTER_KEYS and self.clock - self._last_enter < DOUBLE_CLICK_SECONDS
        self._last_enter = self.clock if event.key in ENTER_KEYS and not doubled else -DOUBLE_CLICK_SECONDS
        if doubled:
            pass
        elif event.key == pygame.K_ESCAPE:
            top.escape()
        elif event.key == pygame.K_TAB:
            ui.move_focus(-1 if event.mod & pygame.KMOD_SHIFT else 1)
        elif top.key(event, ui):
            pass
        elif event.key in _FOCUS_STEPS:
            ui.move_focus(_FOCUS_STEPS[event.key])
        elif event.key in ENTER_KEYS and self._field():
            ui.move_focus(1)
        elif event.key in ENTER_KEYS:
            ui.activate(ui.focus or self._default())
        elif event.key == pygame.K_SPACE:
            ui.activate(ui.focus)
