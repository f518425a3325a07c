"""Pictures and shapes, rasterised from SVG at the size they are shown, so they are sharp at any size."""

import io
from functools import cache, lru_cache

import pygame

from game.resources import ASSETS
from game.ui import theme
from game.ui.theme import Colour

Fill = Colour | tuple[Colour, Colour]


def _load(source: str, width: int, height: int) -> pygame.Surface:
    """SVGs load with their channels in an order that blits many times slower than the screen's own."""
    loaded = pygame.image.load_sized_svg(io.BytesIO(source.encode()), (max(1, width), max(1, height)))
    surface = pygame.Surface(loaded.get_size(), pygame.SRCALPHA)
    surface.blit(loaded, (0, 0))
    return surface


def rasterise(body: str, width: int, height: int) -> pygame.Surface:
    source = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{body}</svg>'
    return _load(source, width, height)


def paint(kind: str, colour: Colour) -> str:
    """SVG attributes for a fill or stroke. pygame's SVG reader does not take alpha inside a colour."""
    return f'{kind}="{colour[:7]}" {kind}-opacity="{int(colour[7:] or "ff", 16) / 255:.3f}"'


@cache
def _source(name: str) -> str:
    return (ASSETS / "art" / f"{name}.svg").read_text("utf-8")


@lru_cache(maxsize=256)
def picture(name: str, width: int, height: int, colour: Colour = theme.INK) -> pygame.Surface:
    """A file from assets/art, as large as fits. `colour` stands in for its currentColor."""
    return _load(_source(name).replace("currentColor", colour[:7]), width, height)


def draw_rounded(
    width: int, height: int, radius: float, fill: Fill, edge: Colour, line: float
) -> pygame.Surface:
    if isinstance(fill, tuple):
        stops = f'<stop offset="0" stop-color="{fill[0]}"/><stop offset="1" stop-color="{fill[1]}"/>'
        gradient = (
            f'<linearGradient id="g" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="{height}">'
        )
        head, filling = f"<defs>{gradient}{stops}</linearGradient></defs>", 'fill="url(#g)"'
    else:
        head, filling = "", paint("fill", fill)
    radius = max(0.0, min(radius, width / 2, height / 2) - line / 2)
    place = f'x="{line / 2}" y="{line / 2}" width="{width - line}" height="{height - line}" rx="{radius}"'
    stroke = f'{paint("stroke", edge)} stroke-width="{line}"' if line else ""
    return rasterise(f"{head}<rect {place} {filling} {stroke}/>", width, height)


_small_rounded = lru_cache(maxsize=256)(draw_rounded)
_large_rounded = lru_cache(maxsize=8)(draw_rounded)
_LARGE_PIXELS = 150_000


def rounded(width: int, height: int, radius: float, fill: Fill, edge: Colour, line: float) -> pygame.Surface:
    draw = _large_rounded if width * height > _LARGE_PIXELS else _small_rounded
    return draw(max(1, width), max(1, height), radius, fill, edge, line)
