"""One picture fading into the next. The new scene is live from its first frame."""

import pygame

from game.ui.kit.canvas import Canvas


class Fade:
    def __init__(self) -> None:
        # Used again for every fade: allocating a window's worth of pixels each time fragments the heap.
        self._earlier = pygame.Surface((0, 0))
        self._seconds = self._left = 0.0

    def begin(self, shown: pygame.Surface, seconds: float) -> None:
        if self._earlier.get_size() == shown.get_size():
            self._earlier.blit(shown, (0, 0))
        else:
            self._earlier = shown.copy()
        self._seconds = self._left = seconds

    def stop(self) -> None:
        self._left = 0.0

    def advance(self, seconds: float) -> bool:
        """Let time pass, and say whether the picture has changed."""
        fading = self._left > 0 and seconds > 0
        self._left = max(0.0, self._left - seconds)
        return fading

    def draw(self, canvas: Canvas) -> None:
        if self._left:
            canvas.put(self._earlier, 0, 0, round(254 * self._left / self._seconds))
