"""The teahouse wall and the felt table, drawn once for each window size."""

from functools import lru_cache

import pygame

from game.ui import art, text, theme
from game.ui.box import Box, Point
from game.ui.canvas import Canvas

_LATTICE_STEP = 44
_WATERMARK_ALPHA = 45


def _gradient(colours: tuple[str, str], size: tuple[int, int], radius: float) -> pygame.Surface:
    """Lighter in the middle. Drawn small and stretched, which is much quicker at 4K."""
    stops = f'<stop offset="0" stop-color="{colours[0]}"/><stop offset="1" stop-color="{colours[1]}"/>'
    circle = f'gradientUnits="userSpaceOnUse" cx="80" cy="70" r="{radius}"'
    shape = f'<radialGradient id="g" {circle}>{stops}</radialGradient>'
    small = art.rasterise(f'<defs>{shape}</defs><rect width="160" height="160" fill="url(#g)"/>', 160, 160)
    return pygame.transform.smoothscale(small, size)


def _paint_wall(canvas: Canvas) -> None:
    width, height = canvas.surface.get_size()
    canvas.blit(_gradient(theme.WALL, (width, height), 120), (0, 0))
    step = canvas.px(_LATTICE_STEP)
    stroke = f'{art.paint("stroke", theme.LATTICE)} stroke-width="{3 * canvas.scale}"'
    tile = art.rasterise(f'<path d="M0 0L{step} {step}M{step} 0L0 {step}" {stroke}/>', step, step)
    canvas.surface.blits([(tile, (x, y)) for x in range(0, width, step) for y in range(0, height, step)])


def _felt_table(table: Box, scale: float) -> pygame.Surface:
    def shape(box: Box, radius: float, fill: art.Fill, edge: str, line: float) -> pygame.Surface:
        return art.draw_rounded(
            round(box.w * scale), round(box.h * scale), radius * scale, fill, edge, line * scale
        )

    surface = shape(table, 200, theme.RIM, theme.SHADOW, 3)
    felt = shape(table.inset(18), 182, theme.WHITE, theme.MUTED, 3)
    felt.blit(_gradient(theme.FELT, felt.get_size(), 105), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    for layer in (felt, shape(table.inset(32), 168, theme.CLEAR, theme.FELT_LINE, 1.5)):
        surface.blit(layer, layer.get_rect(center=surface.get_rect().center))
    return surface


_kept_table = lru_cache(maxsize=1)(_felt_table)


@lru_cache(maxsize=1)
def _backdrop(size: tuple[int, int], table: Box | None, watermark: Point | None) -> pygame.Surface:
    canvas = Canvas(pygame.Surface(size))
    _paint_wall(canvas)
    if table:
        canvas.blit(_felt_table(table, canvas.scale), table[:2])
    if watermark:
        mark = text.rendered("铁牛", "title", canvas.px(64), theme.WATERMARK).copy()
        mark.set_alpha(_WATERMARK_ALPHA)
        canvas.surface.blit(mark, mark.get_rect(center=(canvas.px(watermark[0]), canvas.px(watermark[1]))))
    return canvas.surface


def draw_backdrop(canvas: Canvas, table: Box | None = None, watermark: Point | None = None) -> None:
    canvas.blit(_backdrop(canvas.surface.get_size(), table, watermark), (0, 0))


def draw_felt_table(canvas: Canvas, table: Box) -> None:
    """The table alone, to go in front of something."""
    canvas.blit(_kept_table(table, canvas.scale), table[:2])
