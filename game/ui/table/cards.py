"""Card sprites."""

from collections.abc import Sequence

import pygame

from engine.cards import BIG_JOKER, JOKERS, Card, CardOrder, rank_label
from game.i18n import pgettext
from game.ui.kit import art, text, theme
from game.ui.kit.box import Box, Point
from game.ui.kit.cache import kept
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import Colour
from game.words import wording

CARD_W, CARD_H = 84, 116
CORNER = 7
STAR = "star"
_SHADOW = 2
_LARGE_INDEX, _LARGEST_INDEX = 1.08, 1.28
# In large print, a played card's size times its index's: at 1366×768 its rank then stands 30 px tall.
_PLAYED_INDEX = 1.5
_STRIP, _CORNER_HEIGHT = 29, 56


@kept(megabytes=2)
def _blank(width: int, units_high: float) -> pygame.Surface:
    """An empty card, with a margin of shadow that sets it off from the cards beneath."""
    scale = width / CARD_W
    height, margin = round(units_high * scale), round(_SHADOW * scale)
    size = width + 2 * margin, height + 2 * margin
    surface = art.draw_rounded(*size, CORNER * scale + margin, theme.CARD_SHADOW)
    card = art.draw_rounded(
        width, height, CORNER * scale, theme.CARD_FACE, theme.CARD_EDGE, max(1, scale * 0.8)
    )
    surface.blit(card, (margin, margin))
    return surface


class Face:
    """A card being painted, in units of a full-size card."""

    def __init__(self, width: int, index: float = 1, height: float = CARD_H) -> None:
        self._scale, self._index = width / CARD_W, index
        self.surface = _blank(width, height).copy()

    def _put(self, image: pygame.Surface, x: float, y: float) -> None:
        margin = round(_SHADOW * self._scale)
        centre = round(x * self._scale) + margin, round(y * self._scale) + margin
        self.surface.blit(image, image.get_rect(center=centre))

    def picture(self, name: str, x: float, y: float, width: float, colour: Colour = theme.INK) -> None:
        pixels = round(width * self._scale)
        self._put(art.picture(name, pixels, 2 * pixels, colour), x, y)

    def corner_mark(self, name: str, y: float, width: float, colour: Colour) -> None:
        self.picture(name, 14.5 * self._index, y * self._index, width * self._index, colour)

    def text(self, words: str, at: Point, size: float, widest: float, colour: Colour) -> None:
        image = text.rendered(words, "sans-bold", round(size * self._scale), colour)
        if image.get_width() > (pixels := round(widest * self._scale)):
            image = pygame.transform.smoothscale(image, (pixels, image.get_height()))
        self._put(image, *at)

    def corner_text(self, words: str, y: float, size: float, colour: Colour) -> None:
        index = self._index
        self.text(words, (14.5 * index, y * index), size * index, 23 * index, colour)

    def mark(self, mark: str, x: float, y: float, width: float) -> None:
        if mark == STAR:
            self.picture(STAR, x, y, width, theme.STAR)
        elif mark:
            side = round(1.4 * width * self._scale)
            self._put(
                art.draw_rounded(side, side, side / 4, theme.BUTTON_GOLD, theme.GOLD_DARK, self._scale), x, y
            )
            self.text(mark, (x, y - 0.5), 1.1 * width, 1.2 * width, theme.INK)

    def figure(self, card: Card, ink: Colour) -> None:
        self.picture("halo", 54, 62, 52, ink)
        self.picture(f"cards/{card}", 53, 77, 62, theme.ROBES.get(ink, ink))


@kept(megabytes=20)
def _sprite(
    card: Card, width: int, ink: Colour, rank: str, mark: str, dim: bool, index: float
) -> pygame.Surface:
    if dim:
        dimmed = _sprite(card, width, ink, rank, mark, False, index).copy()
        dimmed.fill(theme.CARD_DIM, special_flags=pygame.BLEND_RGB_MULT)
        return dimmed
    face, suit = Face(width, index), f"suit-{card[1]}"
    if card in JOKERS or card[0] in "JQK":
        face.figure(card, ink)
    elif card[0] == "A":
        face.picture("wreath", 54, 84, 54)
        face.picture(suit, 54, 84, 32, ink)
    else:
        face.picture(suit, 55, 85, 44, ink)
    if card in JOKERS and rank.isascii():
        for place, letter in enumerate(rank):
            face.corner_text(letter, 9 + 12.5 * place, 15.5, ink)
        face.mark(mark, 14.5 * index, 76 * index, 15 * index)
        if card == BIG_JOKER:
            face.picture("cap", 40, 13, 22, ink)
        return face.surface
    if card in JOKERS:
        for place, character in enumerate(rank):
            face.corner_text(character, 14 + 21 * place, 20, ink)
    else:
        face.corner_text(rank, 14, 26, ink)
        face.corner_mark(suit, 39, 20, ink)
    face.mark(mark, 14.5 * index, (59 if mark == STAR else 62) * index, 15 * index)
    return face.surface


def card_mark(card: Card, order: CardOrder | None) -> str:
    """A star, the letter for a wild card, or nothing."""
    if order and order.is_wild(card):
        return pgettext("the mark on a wild card", "W")
    return STAR if order and order.is_trump(card) else ""


def card_ink(canvas: Canvas, card: Card) -> Colour:
    if card in JOKERS:
        return theme.RED if card == BIG_JOKER else theme.BLACK
    return canvas.ink(card[1])


def played_index(width: float, *, large: bool) -> float:
    """How much the corner of a card on the felt is enlarged."""
    return round(max(_LARGE_INDEX, min(_LARGEST_INDEX, _PLAYED_INDEX * CARD_W / width)), 2) if large else 1


def card_sprite(
    canvas: Canvas,
    card: Card,
    width: float,
    order: CardOrder | None,
    *,
    dim: bool = False,
    played: bool = False,
) -> pygame.Surface:
    rank = wording.joker_mark(card) if card in JOKERS else rank_label(card[0])
    large = canvas.settings.large
    index = played_index(width, large=large) if played else _LARGE_INDEX if large else 1
    return _sprite(card, canvas.px(width), card_ink(canvas, card), rank, card_mark(card, order), dim, index)


def back_sprite(canvas: Canvas, width: float, back: str = "") -> pygame.Surface:
    return art.picture(
        f"cards/back-{back or canvas.settings.card_back}", canvas.px(width), canvas.px(2 * width)
    )


def draw_card(
    canvas: Canvas,
    card: Card,
    box: Box,
    order: CardOrder | None,
    *,
    dim: bool = False,
    rest: Box | None = None,
    played: bool = False,
) -> None:
    """`rest` is where a card in flight will land, so that its sprite is painted at one size only."""
    width = (rest or box).w
    canvas.sprite(
        card_sprite(canvas, card, width, order, dim=dim, played=played), box.centre, round(box.w / width, 2)
    )
    canvas.faces.append(card)
    canvas.card_boxes.append(box)


def draw_back(canvas: Canvas, box: Box, back: str = "") -> None:
    canvas.sprite(back_sprite(canvas, box.w, back), box.centre)


@kept(megabytes=4)
def _turned(sprite: pygame.Surface, degrees: float) -> pygame.Surface:
    """At half size, which keeps the turned edges sharp."""
    return pygame.transform.rotozoom(sprite, -degrees, 0.5)


def draw_held_cards(canvas: Canvas, cards: Sequence[Card], middle: Box, order: CardOrder | None) -> None:
    """Cards spread about a point far below them, as a hand holds them. For show only."""
    for index, card in enumerate(cards):
        degrees = (index - (len(cards) - 1) / 2) * 8
        arm = pygame.Vector2(0, -2.4 * middle.h)
        shift = arm.rotate(degrees) - arm
        canvas.sprite(
            _turned(card_sprite(canvas, card, 2 * middle.w, order), degrees), middle.moved(*shift).centre
        )


def fan(
    count: int,
    area: Box,
    align: float = 0.5,
    largest: float = 0.84,
    row_step: float = _CORNER_HEIGHT,
    index: float = 1,
) -> list[Box]:
    """Places for overlapping cards in an area, as large as fit with every corner showing.

    `align` runs from 0 for the left edge to 1 for the right. `index` is how much the corners are enlarged.
    """
    strip, row_step = _STRIP * index, row_step * index

    def size_in(rows: int) -> float:
        across = -(-count // rows)
        return min(
            largest, area.w / (CARD_W + strip * (across - 1)), area.h / (CARD_H + row_step * (rows - 1))
        )

    if count == 0:
        return []
    rows = max((1, 2, 3), key=size_in)
    size, across = size_in(rows), -(-count // rows)
    w, h = CARD_W * size, CARD_H * size
    step = min((strip + 3) * size, (area.w - w) / max(1, across - 1))
    left = area.x + (area.w - w - step * (across - 1)) * align
    top = area.cy - (h + row_step * size * (rows - 1)) / 2
    return [
        Box(left + step * (at % across), top + row_step * size * (at // across), w, h) for at in range(count)
    ]


def draw_fan(canvas: Canvas, cards: Sequence[Card], area: Box, order: CardOrder, align: float = 0.5) -> None:
    for card, box in zip(order.arranged(cards), fan(len(cards), area, align), strict=True):
        draw_card(canvas, card, box, order)
