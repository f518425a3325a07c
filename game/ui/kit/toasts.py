"""Good news, shown one item at a time where the scene has room. It takes no input and stops nothing."""

from collections import deque
from typing import Literal, NamedTuple

from game.sound.effects import Speaker
from game.ui.kit import theme
from game.ui.kit.badges import draw_medal
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.motion import eased

_SECONDS = 4.0
_SLIDE = 0.3
_MOST_WAITING = 8
ToastPlace = Literal["top", "corner"]


class Toast(NamedTuple):
    icon: str
    title: str
    detail: str


class Toasts:
    def __init__(self, sound: Speaker) -> None:
        self._sound = sound
        self._waiting: deque[Toast] = deque()
        self._shown: list[Toast] = []
        self._heard: set[Toast] = set()
        self._age = 0.0
        self._place: ToastPlace | None = None

    def add(self, toast: Toast) -> None:
        if len(self._waiting) < _MOST_WAITING:
            self._waiting.append(toast)
            self._heard.discard(toast)

    def clear(self) -> None:
        self._waiting, self._shown, self._age = deque(), [], 0.0

    def advance(self, seconds: float, place: ToastPlace | None) -> bool:
        """Say whether the picture has changed. At the top, the items come round again."""
        linger, before, self._place = place == "top", self._place, place
        if place != before and self._age:
            self._age = 0.0
            return True
        if not linger:
            self._shown = []
            while self._waiting and not self._age and self._waiting[0] in self._heard:
                self._waiting.popleft()
        elif self._shown and not self._waiting:
            self._waiting, self._shown = deque(self._shown), []
        if not (self._waiting and seconds and place):
            return False
        if self._age == 0 and self._waiting[0] not in self._heard:
            self._heard.add(self._waiting[0])
            self._sound("points")
        sliding, self._age = self._age < _SLIDE, self._age + seconds
        if linger and len(self._waiting) + len(self._shown) == 1:
            self._age = min(self._age, _SECONDS - 2 * _SLIDE)
        if self._age > _SECONDS:
            self._shown.append(self._waiting.popleft())
            self._age = 0.0
        return sliding or not 0 < self._age < _SECONDS - _SLIDE

    def draw(self, canvas: Canvas) -> None:
        if not self._waiting or not self._age:
            return
        icon, title, detail = self._waiting[0]
        shown = 1 if canvas.settings.reduced_motion else eased(min(self._age, _SECONDS - self._age) / _SLIDE)
        box = Box.around((canvas.box.cx, 48), 600, 76) if self._place == "top" else Box(12, 12, 410, 104)
        box = box.moved(0, -(box.bottom + 6) * (1 - shown))
        canvas.panel(box.moved(0, 3), theme.SHADOW, 38)
        canvas.panel(box, theme.TILES["plum"][1], 38, theme.GOLD, 3)
        draw_medal(canvas, icon, Box.around((box.x + 46, box.cy), 64, 64))
        words = box.column(90, box.w - 108)
        canvas.paragraph(title, words.row(7, box.h - 42), 22, theme.GOLD_LIGHT)
        canvas.text(detail, words.row(box.h - 35, 26), 17, align="left")
