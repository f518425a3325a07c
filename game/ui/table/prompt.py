"""The line that says what is wanted now."""

from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.table.ring_layout import RingLayout

_SIZE, _MARGIN, _PADDING = 19, 12, 8
_LINES_IN_ROOM = 2


def draw_prompt_line(
    canvas: Canvas, words: str, fill: theme.Colour, layout: RingLayout, room: Box | None = None
) -> None:
    """A long one is a hint or a refusal, and grows upward into the place that the player has yet to fill."""
    room, width = room or layout.prompt, canvas.measure(words, canvas.sized(_SIZE)) + 2 * _MARGIN + 12
    if width <= room.w:
        box = Box.around((min(layout.stage.cx, room.right - width / 2), room.cy + 2), width, 40)
    else:
        size = max(canvas.least_text, 17)
        extra = max(0, len(canvas.lines(words, room.w - 2 * _MARGIN, size)) - _LINES_IN_ROOM) * size * 1.2
        box = room.row(-extra - _PADDING, room.h + extra + _PADDING)
    canvas.panel(box, fill, 16)
    canvas.paragraph(words, box.inset(_MARGIN, _PADDING / 2), _SIZE, theme.TEXT, "centre")
