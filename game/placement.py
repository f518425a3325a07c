"""The window's size and place: where it opens, and what is remembered of it."""

import pygame

from game.settings import Settings
from game.ui.kit.canvas import BASE_SIZE

SMALLEST_WINDOW = (1024, 600)
# So much of the window's top edge must be on a screen, for its title bar to be within reach.
_GRIP_WIDTH = 200


def screens() -> list[pygame.Rect]:
    """pygame gives only their sizes, so a hidden window is centred on each to find where it lies."""
    found = []
    for index, size in enumerate(pygame.display.get_desktop_sizes()):
        probe = pygame.Window(size=(2, 2), position=(pygame.WINDOWPOS_CENTERED | index,) * 2, hidden=True)
        found.append(pygame.Rect((0, 0), size).move_to(center=pygame.Rect(probe.position, (2, 2)).center))
        probe.destroy()
    return found


def _screen_at(position: tuple[int, int], width: int) -> pygame.Rect | None:
    left, top = position
    for screen in screens():
        if screen.top <= top < screen.bottom - _GRIP_WIDTH and (
            min(screen.right, left + width) - max(screen.left, left) >= _GRIP_WIDTH
        ):
            return screen
    return None


def _first_size(remembered: tuple[int, int] | None, screen: tuple[int, int]) -> tuple[int, int]:
    """The size it last had, if this screen has room for that."""
    width, height = screen
    room = min(width / BASE_SIZE[0], height / BASE_SIZE[1])
    scale = max(0.8 * room, min(1.0, 0.92 * room))
    fits = remembered is not None and remembered[0] <= width and remembered[1] <= height
    size = remembered if remembered and fits else (round(BASE_SIZE[0] * scale), round(BASE_SIZE[1] * scale))
    return max(SMALLEST_WINDOW[0], size[0]), max(SMALLEST_WINDOW[1], size[1])


class Placement:
    """`size` and `position` are those of the window when it is neither maximised nor full screen."""

    def __init__(self, title: str, settings: Settings, size: tuple[int, int] | None = None) -> None:
        position, width = settings.window_position, (settings.window_size or BASE_SIZE)[0]
        screen = _screen_at(position, width) if position else None
        self.position, self.maximized = position if screen else None, settings.maximized
        self.size = size or _first_size(
            settings.window_size, screen.size if screen else pygame.display.get_desktop_sizes()[0]
        )
        self.window = pygame.Window(
            title,
            self.size,
            self.position or pygame.WINDOWPOS_UNDEFINED,
            resizable=True,
            allow_high_dpi=True,
        )
        self._maximized_size = 0, 0
        self.window.minimum_size = SMALLEST_WINDOW
        self._wanted_position = None if self.maximized else self.position
        if self.maximized:
            self.window.maximize()

    def maximize(self) -> None:
        """SDL does not always report a maximising that the program asked for."""
        self.maximized, self._maximized_size = True, (0, 0)
        self.window.maximize()

    def follow(self, events: list[pygame.Event], *, ordinary: bool) -> None:
        """The window is not `ordinary` while it is minimised or full screen."""
        if self._wanted_position and any(event.type == pygame.WINDOWEXPOSED for event in events):
            # X11 puts the frame where the window should be, so it would creep down at each start.
            # SDL can allow for the frame only once the window is on screen.
            self.window.position, self._wanted_position = self._wanted_position, None
        if any(event.type == pygame.WINDOWMAXIMIZED for event in events):
            self.maximized, self._maximized_size = True, (0, 0)
        if not ordinary:
            return
        # SDL also says "restored" when a maximised window comes back from the taskbar. Shrinking is surer.
        self.maximized &= self.window.size >= self._maximized_size
        self._maximized_size = self.window.size
        if not self.maximized:
            self.size, self.position = self.window.size, self.window.position
