"""Turning a frame's drawing commands into pixels. Only what differs from the last frame is painted."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from typing import Any, NamedTuple

import pygame

Area = tuple[int, int, int, int]


class Command(NamedTuple):
    """`paint(surface, area, *arguments)` keeps inside the area. A picture in `arguments` must not change."""

    area: Area
    paint: Callable[..., None]
    arguments: tuple[Hashable, ...]


def blit(surface: pygame.Surface, area: Area, image: pygame.Surface) -> None:
    surface.blit(image, area)


def blit_faded(surface: pygame.Surface, area: Area, image: pygame.Surface, alpha: int) -> None:
    image.set_alpha(alpha)
    surface.blit(image, area)
    image.set_alpha(255)


def fill(surface: pygame.Surface, area: Area, colour: Any, flags: int) -> None:
    surface.fill(colour, surface.get_clip().clip(area), flags)


def line(surface: pygame.Surface, area: Area, colour: Any, start: Any, end: Any, width: int) -> None:
    pygame.draw.aaline(surface, colour, start, end, width)


def _changed(before: list[Command], after: list[Command]) -> Iterator[Area]:
    """Of the commands that have come, gone or changed places with another."""
    counts = Counter(after)
    counts.subtract(before)
    yield from (command.area for command, count in counts.items() if count)
    kept = ([command for command in frame if not counts[command]] for frame in (before, after))
    yield from (now.area for then, now in zip(*kept, strict=True) if then != now)


def _merged(areas: Iterator[Area]) -> list[pygame.Rect]:
    """So that none overlap."""
    rects: list[pygame.Rect] = []
    for rect in map(pygame.Rect, areas):
        while (other := rect.collidelist(rects)) >= 0:
            rect.union_ip(rects.pop(other))
        rects.append(rect)
    return rects


class Painter:
    """Nothing else may draw on its surface."""

    def __init__(self, surface: pygame.Surface) -> None:
        self._surface = surface
        self._painted: list[Command] = []

    def paint(self, commands: list[Command]) -> None:
        surface, areas = self._surface, [command.area for command in commands]
        whole = surface.get_clip()
        try:
            for rect in _merged(_changed(self._painted, commands)):
                surface.set_clip(rect := rect.clip(whole))
                for at in rect.collidelistall(areas):
                    area, paint, arguments = commands[at]
                    paint(surface, area, *arguments)
        finally:
            surface.set_clip(whole)
        self._painted = commands
