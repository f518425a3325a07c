"""Sprites glide toward wherever each frame puts them, by elapsed time."""

import math
from collections.abc import Hashable

from game.ui.box import Box, Point

_RATE = 15.0
_ARRIVED = 0.5


class Motion:
    def __init__(self) -> None:
        self._at: dict[Hashable, Point] = {}
        self._goals: dict[Hashable, Point] = {}

    @property
    def moving(self) -> bool:
        return any(self._at[key] != goal for key, goal in self._goals.items())

    def begin_frame(self) -> None:
        """Forget the sprites that the last frame did not place."""
        self._at = {key: self._at[key] for key in self._goals}
        self._goals = {}

    def place(self, key: Hashable, goal: Box, origin: Point | None = None) -> Box:
        """Where the sprite is now. A new one starts with its centre at `origin`, or else at its goal."""
        self._goals[key] = goal.centre
        return Box.around(self._at.setdefault(key, origin or goal.centre), goal.w, goal.h)

    def advance(self, seconds: float) -> None:
        left = math.exp(-_RATE * seconds)
        for key, (x, y) in self._goals.items():
            dx, dy = (self._at[key][0] - x) * left, (self._at[key][1] - y) * left
            self._at[key] = (x + dx, y + dy) if abs(dx) + abs(dy) > _ARRIVED else (x, y)
