"""Drawing, measuring and wrapping Chinese and English text. Sizes here are in pixels."""

import re
from collections.abc import Callable
from functools import lru_cache

import pygame

from game.ui.kit.cache import kept
from game.ui.kit.fonts import Face, load, runs
from game.ui.kit.theme import Colour

OPENERS = "（“‘《「【("
CLOSERS = "，。、；：！？）”’》」】…—·～,.;:!?)%"
# A number with its measure word, a Latin word, or one other character, and the punctuation it keeps.
_UNBREAKABLE = re.compile(
    rf"[{OPENERS}]*(?:\d+ ?[分张级局轮个]|[!-')-~¡-ɏ\u0300-\u036fḀ-ỿ♠♥♣♦’]+|.)[{CLOSERS}]* *",
)
# Chinese typesetting does not end a paragraph on a line of one character.
_LONE_CHARACTER = re.compile(rf"[一-鿿][{CLOSERS}]*")


@lru_cache(maxsize=4096)
def ascent_of(text: str, face: Face, pixels: int) -> int:
    """From the top of the rendered text to its baseline."""
    return max(load(run.path, pixels).get_ascent() for run in runs(text, face))


@lru_cache(maxsize=4096)
def width_of(text: str, face: Face, pixels: int) -> int:
    return sum(load(run.path, pixels).size(run.text)[0] for run in runs(text, face))


@kept(megabytes=6)
def rendered(text: str, face: Face, pixels: int, colour: Colour) -> pygame.Surface:
    pieces = [
        (font.render(run.text, True, colour), ascent_of(text, face, pixels) - font.get_ascent())
        for run in runs(text, face)
        if (font := load(run.path, pixels)).size(run.text)[0]
    ]
    if len(pieces) == 1 and pieces[0][1] == 0:
        return pieces[0][0]
    height = max((piece.height + top for piece, top in pieces), default=0)
    line, left = pygame.Surface((width_of(text, face, pixels), height), pygame.SRCALPHA), 0
    for piece, top in pieces:
        line.blit(piece, (left, top))
        left += piece.width
    return line


@kept(megabytes=1)
def narrowed(line: pygame.Surface, share: float) -> pygame.Surface:
    return pygame.transform.smoothscale(line, (round(line.width * share), line.height))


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
        if line != paragraph and _LONE_CHARACTER.fullmatch(line):
            *before, moved = _UNBREAKABLE.findall(lines[-1])
            if len(before) > 1 and measure(moved + line) <= width:
                lines[-1] = "".join(before).rstrip()
                line = f"{moved} {line}" if moved[-1].isascii() else moved + line
        lines.append(line.rstrip())
    return lines
