"""A list that is shown a page at a time."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from game.ui.kit.box import Box
from game.ui.kit.controls import Controls

Item = TypeVar("Item")


class Pages:
    """`page` counts from 0. It is kept within however many items were last shown."""

    def __init__(self, size: int) -> None:
        self.size, self.page, self._count = size, 0, 0

    def first_of(self, count: int) -> int:
        """The place of the page's first item, among so many."""
        self._count = count
        self.turn(0)
        return self.page * self.size

    def of(self, items: Sequence[Item]) -> Sequence[Item]:
        return items[self.first_of(len(items)) :][: self.size]

    def turn(self, steps: int) -> None:
        self.page = max(0, min((self._count - 1) // self.size, self.page + steps))

    def draw(self, ui: Controls, box: Box) -> None:
        ui.pager(box, self.page, self._count, self.size, partial(setattr, self, "page"))
