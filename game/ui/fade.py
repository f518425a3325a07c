"""One picture fading into the next. The new scene is live from its first frame."""

import pygame


class Fade:
    def __init__(self) -> None:
        self._earlier: pygame.Surface | None = None
        self._seconds = self._left = 0.0

    def begin(self, shown: pygame.Surface, seconds: float) -> None:
        self._earlier, self._seconds, self._left = shown.copy(), seconds, seconds

    def stop(self) -> None:
        self._earlier = None

    def advance(self, seconds: float) -> bool:
        """Let time pass, and say whether the picture has changed."""
        fading = self._earlier is not None and seconds > 0
        self._left -= seconds
        if self._left <= 0:
            self.stop()
        return fading

    def draw(self, surface: pygame.Surface) -> None:
        if self._earlier:
            self._earlier.set_alpha(round(254 * self._left / self._seconds))
            surface.blit(self._earlier, (0, 0))
