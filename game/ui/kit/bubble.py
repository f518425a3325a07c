"""Speech bubbles."""

import math

from game.ui.kit import art, theme
from game.ui.kit.box import Box, Point
from game.ui.kit.canvas import Canvas


def draw_bubble(
    canvas: Canvas, words: str, room: Box, speaker: Point, size: float = 18, fill: theme.Colour = theme.CARD
) -> None:
    """As wide as its words, at the end of `room` nearest the speaker, with a tail toward them."""
    width = min(room.w, canvas.measure(words, canvas.sized(size)) + 24)
    left = max(room.x, min(room.right - width, speaker[0] - width / 2))
    box = Box(left, room.y, width, room.h)
    inner = box.inset(14)
    root = max(inner.x, min(inner.right, speaker[0])), max(inner.y, min(inner.bottom, speaker[1]))
    angle = math.atan2(speaker[1] - root[1], speaker[0] - root[0])
    canvas.panel(box.moved(0, 2), theme.SHADOW, 16)
    canvas.sprite(art.wedge(canvas.px(60), round(math.degrees(angle)), fill), root)
    canvas.panel(box, fill, 16)
    canvas.paragraph(words, box.inset(9, 0), size, theme.INK, "centre")
