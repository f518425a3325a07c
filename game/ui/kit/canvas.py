"""Drawing in layout units onto a surface of any size."""

import re
from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

import pygame

from engine.cards import Card
from game.settings import Settings
from game.ui.kit import art, painter, text, theme
from game.ui.kit.box import Box, Point
from game.ui.kit.fonts import Face
from game.ui.kit.painter import Command
from game.ui.kit.theme import Colour

BASE_SIZE = (1280, 720)
SMALLEST_TEXT = 14
# In large print at 1366×768, these are an 18 px font, and a font whose digits stand 18 px tall.
SMALLEST_LARGE_TEXT, SMALLEST_LARGE_TABLE_TEXT = 17, 23
LINE_SPACING, _TIGHT_SPACING = 1.42, 1.14
_RED_SUIT = re.compile("([♥♦])")
_ENLARGEMENT = 1.22
_NARROWEST = 0.8
_LARGE_ENOUGH = 26
Align = Literal["left", "centre", "right"]


class Written(NamedTuple):
    """A line of text as drawn. `cut` means that it did not fit."""

    text: str
    box: Box
    cut: bool


def _fitted(
    words: str, room: float, size: float, least: float, face: Face, scale: float
) -> tuple[str, float, float, float]:
    """What can be shown of the words, at what size and width, and what share that is of their own width."""

    def width(shown: str) -> float:
        return text.width_of(shown, face, round(size * scale)) / scale

    while size > least and width(words) > room + 1:
        size -= 1
    if room + 1 < width(words) <= room / _NARROWEST:
        return words, size, room, room / width(words)
    while len(words) > 1 and width(words) > room + 1:
        words = words[:-2] + "…"
    return words, size, width(words), 1


def _suit_ink(suit: str, *, four_colours: bool) -> Colour:
    return (theme.FOUR_SUIT_INKS if four_colours else theme.SUIT_INKS).get(suit, theme.NO_TRUMP_INK)


def _ink_in_sentence(piece: str, colour: Colour, *, four_colours: bool) -> Colour:
    """♥ and ♦ have their cards' colour in ordinary text, lightened on a dark ground."""
    suit = {"♥": "H", "♦": "D"}.get(piece)
    if suit is None or colour not in (*theme.DARK_TEXT, *theme.LIGHT_TEXT):
        return colour
    ink = _suit_ink(suit, four_colours=four_colours)
    return ink if colour in theme.DARK_TEXT else theme.LIGHTENED[ink]


@lru_cache(maxsize=512)
def _laid_out(
    words: str,
    box: Box,
    size: float,
    colour: Colour,
    align: Align,
    face: Face,
    least: float,
    scale: float,
    four_colours: bool,
) -> tuple[tuple[Command, ...], Written]:
    shown, size, width, share = _fitted(words, box.w, size, least, face, scale)
    left = box.x if align == "left" else box.right - width if align == "right" else box.cx - width / 2
    # Placed by the baseline, so that the bundled and system fonts sit alike.
    x, baseline, pixels = (round(units * scale) for units in (left, box.cy + 0.37 * size, size))
    commands = []
    for piece in filter(None, _RED_SUIT.split(shown)):
        image = text.rendered(piece, face, pixels, _ink_in_sentence(piece, colour, four_colours=four_colours))
        image = text.narrowed(image, share) if share < 1 else image
        area = x, baseline - text.ascent_of(piece, face, pixels), *image.get_size()
        commands.append(Command(area, painter.blit, (image,)))
        x += image.get_width()
    return tuple(commands), Written(words, Box(left, box.cy - size / 2, width, size), shown != words)


@lru_cache(maxsize=256)
def _wrapped(words: str, room: float, size: float, scale: float) -> tuple[str, ...]:
    return tuple(
        text.wrap(words, room, lambda line: text.width_of(line, "sans", round(size * scale)) / scale)
    )


class Canvas:
    """One frame, as `commands` for a Painter. `preloads` rasterise pictures for later frames, as time allows.

    It also lists the text and card faces drawn, so that tests can see what a player sees.
    """

    def __init__(self, surface: pygame.Surface, settings: Settings) -> None:
        self.surface, self.settings = surface, settings
        self.commands: list[Command] = []
        self.preloads: list[Callable[[], object]] = []
        width, height = surface.get_size()
        self.scale = min(width / BASE_SIZE[0], height / BASE_SIZE[1])
        self.box = Box(0, 0, width / self.scale, height / self.scale)
        self.written: list[Written] = []
        self.faces: list[Card] = []
        self.card_boxes: list[Box] = []
        self.set_least_text(at_table=False)

    def set_least_text(self, *, at_table: bool) -> None:
        """No text is drawn smaller, even if it must then be cut."""
        large = SMALLEST_LARGE_TABLE_TEXT if at_table else SMALLEST_LARGE_TEXT
        self.least_text: float = large if self.settings.large else SMALLEST_TEXT

    def px(self, units: float) -> int:
        return round(units * self.scale)

    def put(self, image: pygame.Surface, x: int, y: int, alpha: int = 255) -> None:
        """At a place in pixels."""
        area = (x, y, *image.get_size())
        if alpha == 255:
            self.commands.append(Command(area, painter.blit, (image,)))
        else:
            self.commands.append(Command(area, painter.blit_faded, (image, alpha)))

    def blit(self, image: pygame.Surface, at: Point) -> None:
        self.put(image, self.px(at[0]), self.px(at[1]))

    def sprite(self, image: pygame.Surface, centre: Point, zoom: float = 1, opacity: float = 1) -> None:
        """A picture in motion. It is not kept, so zooming favours speed over smoothness."""
        if zoom != 1:
            image = pygame.transform.scale_by(image, zoom)
        width, height = image.get_size()
        x, y = round(centre[0] * self.scale) - width // 2, round(centre[1] * self.scale) - height // 2
        self.put(image, x, y, 255 if opacity >= 1 else round(255 * max(0.0, opacity)))

    def ink(self, suit: str) -> Colour:
        return _suit_ink(suit, four_colours=self.settings.four_colours)

    def sized(self, size: float) -> float:
        """The size that text is drawn at where there is room for it."""
        if not self.settings.large:
            return size
        return max(size, self.least_text, min(round(size * _ENLARGEMENT), _LARGE_ENOUGH))

    def plate(self, box: Box, radius: float = 14) -> None:
        """The dark panel that things are written on at the table."""
        self.panel(box, theme.PLATE, radius, theme.PLATE_EDGE, 1.2)

    def panel(
        self, box: Box, fill: art.Fill, radius: float = 12, edge: Colour = theme.CLEAR, line: float = 0
    ) -> None:
        self.blit(
            art.rounded(self.px(box.w), self.px(box.h), radius * self.scale, fill, edge, line * self.scale),
            box[:2],
        )

    def outline(self, box: Box, colour: Colour, radius: float = 12, line: float = 3) -> None:
        self.panel(box, theme.CLEAR, radius, colour, line)

    def rule(self, box: Box, colour: Colour) -> None:
        area = self.px(box.x), self.px(box.y), max(1, self.px(box.w)), max(1, self.px(box.h))
        self.commands.append(Command(area, painter.fill, (colour, 0)))

    def polyline(self, points: list[Point], colour: Colour, width: float) -> None:
        margin = self.px(width) + 1
        for ends in pairwise((x * self.scale, y * self.scale) for x, y in points):
            (left, right), (top, bottom) = (sorted(map(int, along)) for along in zip(*ends, strict=True))
            area = left - margin, top - margin, right - left + 2 * margin, bottom - top + 2 * margin
            self.commands.append(Command(area, painter.line, (colour, *ends, self.px(width))))

    def shade(self) -> None:
        """Darken everything drawn so far, to go behind a dialog."""
        area = 0, 0, *self.surface.get_size()
        self.commands.append(Command(area, painter.fill, (theme.SHADE, pygame.BLEND_RGB_MULT)))

    def picture(self, name: str, box: Box, colour: Colour = theme.INK) -> None:
        self.sprite(art.picture(name, self.px(box.w), self.px(box.h), colour), box.centre)

    def measure(self, words: str, size: float, face: Face = "sans") -> float:
        return text.width_of(words, face, self.px(size)) / self.scale

    def text(
        self,
        words: str,
        box: Box,
        size: float = 18,
        colour: Colour = theme.TEXT,
        align: Align = "centre",
        face: Face = "sans",
    ) -> None:
        """One line, centred on the box's height. If too wide it shrinks, then narrows, and then is cut."""
        least = self.least_text if self.settings.large else 0
        self._line(words, box, max(size, least, min(self.sized(size), int(box.h))), colour, align, face)

    def _line(self, words: str, box: Box, size: float, colour: Colour, align: Align, face: Face) -> None:
        settings = self.least_text, self.scale, self.settings.four_colours
        commands, written = _laid_out(words, box, size, colour, align, face, *settings)
        self.commands += commands
        self.written.append(written)

    def bold(
        self, words: str, box: Box, size: float = 18, colour: Colour = theme.TEXT, align: Align = "centre"
    ) -> None:
        self.text(words, box, size, colour, align, "sans-bold")

    def lines(self, words: str, width: float, size: float) -> list[str]:
        return list(_wrapped(words, width, size, self.scale))

    def paragraph(
        self,
        words: str,
        box: Box,
        size: float = 18,
        colour: Colour = theme.INK,
        align: Align = "left",
        face: Face = "sans",
    ) -> None:
        """Wrapped text, centred on the box's height. If too long it shrinks, and as a last resort is cut."""
        size = self.sized(size)
        while (
            size > self.least_text and len(self.lines(words, box.w, size)) * size * LINE_SPACING > box.h + 1
        ):
            size -= 1
        lines = self.lines(words, box.w, size)
        step = max(size * _TIGHT_SPACING, min(size * LINE_SPACING, box.h / len(lines)))
        room = max(1, int((box.h + 1) / step))
        lines[room - 1 :] = [" ".join(lines[room - 1 :])] if len(lines) > room else lines[room - 1 :]
        for index, line in enumerate(lines):
            row = box.row((box.h - len(lines) * step) / 2 + index * step, step)
            self._line(line, row, size, colour, align, face)

    def tag(
        self, words: str, at: Point, fill: art.Fill, ink: Colour, size: float = 14, align: Align = "centre"
    ) -> None:
        """A small pill that fits its text and keeps inside the window. `align` is which end is `at`."""
        shown = self.sized(size)
        width = max(self.measure(words, shown, "sans-bold") + 16, shown + 12)
        left = at[0] - width * {"left": 0, "centre": 0.5, "right": 1}[align]
        box = Box(max(2, min(self.box.w - width - 2, left)), max(2, at[1] - shown / 2 - 5), width, shown + 10)
        self.panel(box, fill, box.h / 2)
        self.bold(words, box, size, ink)
