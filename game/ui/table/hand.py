"""The player's hand: its sprites, and choosing cards by pointer or keyboard."""

from collections import Counter
from collections.abc import Collection

import pygame

from engine.cards import Card, CardOrder, Cards
from game.i18n import _
from game.table.selection import Selection, Slot
from game.ui.kit import theme
from game.ui.kit.box import Box, Point
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import DOUBLE_CLICK_SECONDS
from game.ui.kit.motion import Motion
from game.ui.table.cards import CORNER, draw_card
from game.ui.table.hand_layout import RowMemory, hand_places

_LIFT = 20
_HOVER_LIFT = 7


class Hand:
    """It draws a selection. `departed` is where the cards last played lay, to fly from there."""

    def __init__(self, selection: Selection) -> None:
        self._hand, self._slots, self._chosen = selection, selection.slots, selection.chosen
        self.places: dict[Slot, Box] = {}
        self._rows = RowMemory()
        self.cursor: int | None = None
        self.hovered: Slot | None = None
        self.departed: dict[Card, Box] = {}
        self._before_click: set[Slot] = set()
        self._sweep: tuple[int, set[Slot]] | None = None
        self._swept_to: Slot | None = None
        self._last_click: tuple[Slot, float] | None = None

    def follow(self) -> None:
        """Catch up with cards that have come or gone."""
        if (slots := self._hand.slots) is not self._slots:
            leaving, self._slots = self._chosen or set(self._slots) - set(slots), slots
            self.departed = {slot[0]: box for slot, box in self.places.items() if slot in leaving}
            self._sweep = self.hovered = None
            self.places = {slot: box for slot, box in self.places.items() if slot in slots}
            self.cursor = min(self.cursor, len(slots) - 1) if slots and self.cursor is not None else None
        self._chosen = self._hand.chosen

    def slot_at(self, point: Point) -> Slot | None:
        """The card on top at the point. A lifted card also keeps the place it rose from."""
        for slot, box in reversed(self.places.items()):
            lift = _LIFT if slot in self._hand.chosen else 0
            if Box(box.x, box.y - lift, box.w, box.h + lift).contains(point):
                return slot
        return None

    def press(self, point: Point, now: float) -> bool:
        slot = self.slot_at(point)
        if slot is None:
            return False
        self.cursor = None
        last, self._last_click = self._last_click, (slot, now)
        if last and last[0] == slot and now - last[1] < DOUBLE_CLICK_SECONDS:
            # The first click has already turned this card over, so judge the set as it was before.
            # A set that rose with the first click, or before it, stays up.
            # A set that may not be played leaves the first click standing.
            copies, follower = self._hand.set_of(slot), self._hand.follower
            if not follower or (
                not copies <= self._hand.chosen and follower.can_grow(slot[:1] * len(copies))
            ):
                is_owed = follower and slot[0] in follower.required()
                self._toggle_set(slot, self._before_click - copies if is_owed else self._before_click)
            self._last_click = None
        else:
            self._before_click = set(self._hand.chosen)
            self._sweep, self._swept_to = (self._slots.index(slot), self._before_click), slot
            self._hand.click(slot)
        return True

    def drag(self, point: Point) -> bool:
        """Cards from the pressed one to this one, in its row, follow the pressed one up or down."""
        if self._sweep is None:
            return False
        start, before = self._sweep
        slot, anchor = self.slot_at(point), self._slots[start]
        if slot and slot != self._swept_to and self.places[slot].y == self.places[anchor].y:
            self._swept_to = slot
            low, high = sorted((start, self._slots.index(slot)))
            swept = set(self._slots[low : high + 1])
            self._hand.choose(before - swept if anchor in before else before | swept)
        return True

    def hover(self, point: Point | None) -> bool:
        """Say whether another card is now under the pointer."""
        before, self.hovered = self.hovered, self.slot_at(point) if point else None
        return self.hovered != before

    def release(self) -> None:
        self._sweep = None

    def _toggle_set(self, slot: Slot, chosen: set[Slot]) -> None:
        copies = self._hand.set_of(slot)
        self._hand.choose(chosen - copies if copies <= chosen else chosen | copies)

    def key(self, event: pygame.Event) -> bool:
        if not self._slots or len(self.places) != len(self._slots):
            return False
        last, at = len(self._slots) - 1, self.cursor
        if event.key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            self._hand.select(())
        elif event.key in (pygame.K_HOME, pygame.K_END):
            self.cursor = 0 if event.key == pygame.K_HOME else last
        elif event.key not in (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_SPACE):
            return False
        elif at is None:
            self.cursor = last if event.key == pygame.K_LEFT else 0
        elif event.key == pygame.K_SPACE and event.mod & pygame.KMOD_SHIFT:
            self._toggle_set(self._slots[at], self._hand.chosen)
        elif event.key == pygame.K_SPACE:
            self._hand.click(self._slots[at])
        else:
            self.cursor = self._neighbour(at, event.key)
        return True

    def _neighbour(self, at: int, arrow: int) -> int:
        if arrow in (pygame.K_LEFT, pygame.K_RIGHT):
            return (at + (1 if arrow == pygame.K_RIGHT else -1)) % len(self._slots)
        here, places = self.places[self._slots[at]], enumerate(self.places.values())
        across = [(abs(box.x - here.x), index) for index, box in places if box.y != here.y]
        return min(across)[1] if across else at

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
        """New cards fly in from `origin`.

        Faces outside `playable` are dimmed. `dealt` is the size of a full hand.
        """
        cards = tuple(card for card, _copy in self._slots)
        if origin:
            self._rows.forget()
        upper = self._rows.upper(cards, order, area, large=canvas.settings.large)
        places = hand_places(cards, order, area, large=canvas.settings.large, dealt=dealt, upper=upper)
        self.places = dict(zip(self._slots, places, strict=True))
        fresh = Counter(picked_up)
        for index, (slot, place) in enumerate(self.places.items()):
            card, chosen = slot[0], slot in self._hand.chosen
            lift = _LIFT if chosen else _HOVER_LIFT if slot == self.hovered else 0
            box = motion.place(("hand", slot), place.moved(0, -lift) if lift else place, origin)
            dim = playable is not None and not chosen and card not in playable
            draw_card(canvas, card, box, order, dim=dim, rest=place)
            if slot[1] < fresh[card]:
                # Under the star, unless the next row would hide it there.
                below_star = order.is_trump(card) and not canvas.settings.large
                badge = Box(box.x + box.w * 0.04, box.y + box.h * (0.59 if below_star else 0.47), 26, 24)
                canvas.panel(badge, theme.JADE, 5)
                canvas.bold(_("+"), badge, 14)
            if slot in self._hand.marked and not chosen:
                canvas.outline(box.inset(-1), theme.MARK, CORNER, 3)
                canvas.picture("down", Box(box.x + 6, box.y - 15, 18, 16), theme.MARK)
            if chosen:
                canvas.outline(box.inset(-1), theme.GOLD, CORNER, 3)
            if index == self.cursor:
                canvas.outline(box.inset(-2), theme.FOCUS, CORNER, 4)
                canvas.picture("down", Box(box.x + 3, box.y - 21, 24, 22), theme.WHITE)
