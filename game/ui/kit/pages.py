"""A list that is shown a page at a time."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from game.ui.kit.box import Box
from game.ui.kit.controls import Controls

_FEW_PAGES = 3
Item = TypeVar("Item")


class Pages:
    """`page` counts from 0. It is kept within however many items were last shown."""

    def __init__(self, size: int, count: int = 0) -> None:
        self.size, self.page, self._count = size, 0, count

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
        """Nothing, if all fits on one page. A long list also gets buttons for its two ends."""
        pages, turn_to = -(-self._count // self.size), partial(setattr, self, "page")
        if pages > _FEW_PAGES and box.w > 6 * box.h:
            ui.icon_button("page:first", box.column(0, box.h), "first", partial(turn_to, 0), "paper")
            ui.icon_button(
                "page:last", box.column(-box.h, box.h), "last", partial(turn_to, pages - 1), "paper"
            )
            box = box.inset(box.h + 6, 0)
        if pages > 1:
            near = [(self.page + step) % pages for step in (0, 1, -1)]
            ui.stepper("page", box, [(at, f"{at + 1}/{pages}") for at in near], self.page, turn_to)
