"""The other hands at a practice table or a replay, as small cards."""

from typing import Any

from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.table.cards import card_sprite, fan

# Rows overlap up to the suit in each corner, so that forty cards can still be read.
_ROW_STEP = 52


def draw_open_hand(canvas: Canvas, view: Any, box: Box) -> None:
    """The cards grow as the hand shrinks."""
    hand = view.order.arranged(view.hand)
    canvas.panel(box, theme.PROMPT, 8)
    canvas.faces += hand
    for card, place in zip(hand, fan(len(hand), box.inset(1), row_step=_ROW_STEP), strict=True):
        canvas.sprite(card_sprite(canvas, card, place.w, view.order), place.centre)
