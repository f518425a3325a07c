"""The teahouse wall and the felt table, drawn once for each window size."""

from functools import lru_cache

import pygame

from game.ui import art, text, theme
from game.ui.box import Box
from game.ui.canvas import Canvas

_LATTICE_STEP = 44


def _gradient(colours: tuple[str, str], size: tuple[int, int], radius: float) -> pygame.Surface:
    """Lighter in the middle. Drawn small and stretched, which is much quicker at 4K."""
    stops = f'<stop offset="0" stop-color="{colours[0]}"/><stop offset="1" stop-color="{colours[1]}"/>'
    circle = f'gradientUnits="userSpaceOnUse" cx="80" cy="70" r="{radius}"'
    shape = f'<radialGradient id="g" {circle}>{stops}</radialGradient>'
    small = art.rasterise(f'<defs>{shape}</defs><rect width="160" height="160" fill="url(#g)"/>', 160, 160)
    return pygame.transform.smoothscale(small, size)


def _wall(size: tuple[int, int], scale: float) -> pygame.Surface:
    surface = pygame.Surface(size)
    surface.blit(_gradient(theme.WALL, size, 120), (0, 0))
    step = round(_LATTICE_STEP * scale)
    stroke = f'{art.paint("stroke", theme.LATTICE)} stroke-width="{3 * scale}"'
    path = f'<path d="M0 0L{step} {step}M{step} 0L0 {step}" {stroke}/>'
    tile = art.rasterise(path, step, step)
    surface.blits([(tile, (x, y)) for x in range(0, size[0], step) for y in range(0, size[1], step)])
    return surface


@lru_cache(maxsize=2)
def _backdrop(size: tuple[int, int], table: Box, watermark: tuple[float, float] | None) -> pygame.Surface:
    canvas = Canvas(pygame.Surface(size))
    canvas.blit(_wall(size, canvas.scale), (0, 0))

    def shape(
        box: Box, radius: float, fill: art.Fill, edge: str = theme.CLEAR, line: float = 0
    ) -> pygame.Surface:
        return art.draw_rounded(
            canvas.px(box.w), canvas.px(box.h), radius * canvas.scale, fill, edge, line * canvas.scale
        )

    canvas.blit(shape(table, 200, theme.RIM, theme.SHADOW, 3), table[:2])
    cloth = table.inset(18)
    felt = shape(cloth, 182, theme.WHITE, theme.MUTED, 3)
    felt.blit(_gradient(theme.FELT, felt.get_size(), 105), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    canvas.blit(felt, cloth[:2])
    canvas.blit(shape(cloth.inset(14), 168, theme.CLEAR, theme.FELT_LINE, 1.5), cloth.inset(14)[:2])
    if watermark:
        mark = text.rendered("铁牛", "title", canvas.px(64), theme.WATERMARK)
        canvas.surface.blit(mark, mark.get_rect(center=(canvas.px(watermark[0]), canvas.px(watermark[1]))))
    return canvas.surface


def draw_backdrop(canvas: Canvas, table: Box, watermark: tuple[float, float] | None = None) -> None:
    canvas.blit(_backdrop(canvas.surface.get_size(), table, watermark), (0, 0))
