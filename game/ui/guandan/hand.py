"""The hand in columns: where its cards lie, its sprites, and choosing by pointer or keyboard."""

from collections.abc import Collection
from functools import lru_cache

import pygame

from engine.cards import Card, CardOrder, Cards
from game.guandan.selection import ColumnSelection
from game.table.selection import Slot
from game.ui.guandan.stacked_cards import draw_stacked_card
from game.ui.kit import theme
from game.ui.kit.box import Box, Point
from game.ui.kit.canvas import Canvas
from game.ui.kit.motion import Motion
from game.ui.table.cards import CORNER
from game.ui.table.hand import Hand

_WIDEST, _GAP, _BORDER = 92, 7, 3
# As shares of a card's width: the strip that shows of a covered card, and the least that it may shrink to.
_STRIP, _LEAST_STRIP = 0.44, 0.385
_LEAST_HEIGHT = 0.56


def _lanes(count: int, width: float, room: float) -> int:
    """A column that is too tall runs on beside itself."""
    return -(-count // (1 + int((room / width - _LEAST_HEIGHT) / _LEAST_STRIP)))


@lru_cache(maxsize=4)
def column_places(counts: tuple[int, ...], area: Box) -> list[list[Box]]:
    """For each column, its cards from the top down. They are as large as lets all be seen."""
    room = area.h - 2 * _BORDER

    def span(width: float) -> float:
        return sum(_lanes(count, width, room) * width + _GAP for count in counts) - _GAP

    # There are a few sizes only, so that the sprites last. One step down is worth it to save a lane.
    fitting = [it for it in range(_WIDEST, 35, -4) if span(it) <= area.w]
    width = min(fitting[:2], key=lambda it: sum(_lanes(count, it, room) for count in counts))
    left, places = area.cx - span(width) / 2, []
    for count in counts:
        lanes = _lanes(count, width, room)
        deep = -(-count // lanes)
        height = width * (1 if room >= width * (1 + _LEAST_STRIP * (deep - 1)) else _LEAST_HEIGHT)
        step = min(_STRIP * width, (room - height) / max(1, deep - 1))
        top = area.bottom - _BORDER - height - step * (deep - 1)
        places.append(
            [Box(left + width * (at // deep), top + step * (at % deep), width, height) for at in range(count)]
        )
        left += lanes * width + _GAP
    return places


class ColumnHand(Hand):
    _hand: ColumnSelection

    def slot_at(self, point: Point) -> Slot | None:
        return next((slot for slot, box in reversed(self.places.items()) if box.contains(point)), None)

    def drag(self, point: Point) -> bool:
        """Each card that the pointer passes over follows the pressed one."""
        if self._sweep is None:
            return False
        start, before = self._sweep
        if (slot := self.slot_at(point)) and slot != self._swept_to:
            self._swept_to, chosen = slot, self._hand.chosen
            self._hand.choose(chosen - {slot} if self._slots[start] in before else chosen | {slot})
        return True

    def _neighbour(self, at: int, arrow: int) -> int:
        stacks, slot = self._hand.stacks, self._slots[at]
        column = next(number for number, stack in enumerate(stacks) if slot in stack)
        from_foot = stacks[column][::-1].index(slot)
        across, up = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, 1)}.get(arrow, (0, -1))
        stack = stacks[(column + across) % len(stacks)]
        return self._slots.index(stack[-1 - max(0, min(len(stack) - 1, from_foot + up))])

    def draw(
        self,
        canvas: Canvas,
        area: Box,
        order: CardOrder,
        motion: Motion,
        *,
        origin: Box | None = None,
        playable: Collection[Card] | None = None,
        picked_up: Cards = (),
        dealt: int = 0,
    ) -> None:
        hand = self._hand
        columns = column_places(tuple(map(len, hand.stacks)), area)
        self.places = dict(zip(self._slots, (box for boxes in columns for box in boxes), strict=True))
        for column, boxes in zip(hand.columns, columns, strict=True):
            if column.is_group:
                is_bomb = column.play is not None and column.play.is_bomb
                whole = Box(*boxes[0][:2], boxes[-1].right - boxes[0].x, area.bottom - _BORDER - boxes[0].y)
                canvas.panel(
                    whole.inset(-_BORDER), theme.MARK if is_bomb else theme.JADE_LIGHT, CORNER + _BORDER
                )
        fresh, boxes_now = hand.slots_for(picked_up), {}
        for slot, place in self.places.items():
            dim = "dim" if playable is not None and slot[0] not in playable else ""
            box = boxes_now[slot] = motion.place(("hand", slot), place, origin)
            tint = "chosen" if slot in hand.chosen else "marked" if slot in hand.marked else dim
            draw_stacked_card(canvas, slot[0], box, place, order, tint)
            if slot in hand.chosen:
                canvas.outline(box, theme.INK, CORNER, 3)
            elif slot in hand.marked:
                canvas.outline(box, theme.MARK, CORNER, 4)
            elif slot == self.hovered:
                canvas.outline(box, theme.GOLD_DARK, CORNER, 2)
            if slot in fresh:
                badge = Box(box.right - 16, box.y - 7, 20, 20)
                canvas.panel(badge, theme.JADE, 5)
                canvas.picture("spark", badge.inset(3), theme.WHITE)
        if self.cursor is not None:
            box = boxes_now[self._slots[self.cursor]]
            canvas.outline(box.row(0, box.w * _STRIP).inset(-2), theme.FOCUS, CORNER, 4)
