"""QR codes."""

import pygame

from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.cache import kept
from game.ui.kit.canvas import Canvas

_QUIET_MODULES = 3


@kept(megabytes=2)
def _picture(text: str, side: int) -> pygame.Surface:
    """Each module is a whole number of pixels, so that none is blurred."""
    # Most launches never need it.
    import segno

    rows = segno.make_qr(text, error="m").matrix
    module = max(1, side // (len(rows) + 2 * _QUIET_MODULES))
    surface = pygame.Surface((module * len(rows),) * 2)
    surface.fill(theme.WHITE)
    for y, row in enumerate(rows):
        for x in (x for x, dark in enumerate(row) if dark):
            surface.fill(theme.BLACK, (x * module, y * module, module, module))
    return surface


def draw_qr_code(canvas: Canvas, text: str, box: Box) -> None:
    canvas.panel(box, theme.WHITE, 10)
    canvas.sprite(_picture(text, canvas.px(box.w)), box.centre)
