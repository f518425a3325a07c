"""Fonts, and measuring and wrapping Chinese and English text. Sizes here are in pixels."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Literal, get_args

import pygame

from game.resources import ASSETS
from game.ui.cache import kept
from game.ui.theme import Colour

Face = Literal["sans", "sans-bold", "title"]
FACES: tuple[Face, ...] = get_args(Face)
_SYSTEM_FONTS = "microsoftyahei,pingfangsc,hiraginosansgb,notosanscjksc,notosanscjkjp,simsun,arialunicodems"
OPENERS = "（“‘《「【("
CLOSERS = "，。、；：！？）”’》」】…—·～,.;:!?)%"
# A number with its measure word, a Latin word, or one other character, and the punctuation it keeps.
_UNBREAKABLE = re.compile(
    rf"[{OPENERS}]*(?:\d+ ?[分张级局轮个]|[!-')-~¡-ɏ♠♥♣♦’]+|.)[{CLOSERS}]* *",
)


@cache
def _bundled_characters() -> frozenset[str]:
    return frozenset((ASSETS / "fonts" / "characters.txt").read_text("utf-8"))


@cache
def _system_font() -> str | None:
    return pygame.font.match_font(_SYSTEM_FONTS)


@lru_cache(maxsize=48)
def _load(face: Face, pixels: int, bundled: bool) -> pygame.font.Font:
    path = None if bundled else _system_font()
    return pygame.font.Font(path or ASSETS / "fonts" / f"{face}.otf", pixels)


def font_for(text: str, face: Face, pixels: int) -> pygame.font.Font:
    """The bundled font, or a system one for a name with characters that it lacks."""
    return _load(face, max(1, pixels), _bundled_characters().issuperset(text))


@lru_cache(maxsize=4096)
def width_of(text: str, face: Face, pixels: int) -> int:
    return font_for(text, face, pixels).size(text)[0]


@kept(megabytes=6)
def rendered(text: str, face: Face, pixels: int, colour: Colour) -> pygame.Surface:
    if not width_of(text, face, pixels):
        return pygame.Surface((0, 0))
    return font_for(text, face, pixels).render(text, True, colour)


def wrap(text: str, width: float, measure: Callable[[str], float]) -> list[str]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for word in _UNBREAKABLE.findall(paragraph):
            # Only a word wider than a whole line, such as a path, is broken.
            for piece in [word] if measure(word.rstrip()) <= width else word:
                if line and measure((line + piece).rstrip()) > width:
                    lines.append(line.rstrip())
                    line = ""
                line += piece
        lines.append(line.rstrip())
    return lines
