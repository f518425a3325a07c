"""Card sprites."""

from collections.abc import Sequence
from functools import lru_cache

import pygame

from engine.cards import BIG_JOKER, JOKERS, Card, rank_label
from engine.shengji.order import Order
from game import wording
from game.ui import art, text, theme
from game.ui.box import Box
from game.ui.canvas import Canvas

CARD_W, CARD_H = 84, 116
CORNER = 7
_INDEX_X = 15
_COURTS = {"K": "tiger", "Q": "rabbit", "J": "pig"}


class _Face:
    """A card being painted, in units of a full-size card."""

    def __init__(self, width: int) -> None:
        self.scale = width / CARD_W
        height = round(CARD_H * self.scale)
        self.surface = art.draw_rounded(
            width, height, CORNER * self.scale, theme.CARD, theme.CARD_EDGE, max(1, self.scale)
        )

    def put(self, image: pygame.Surface, x: float, y: float) -> None:
        self.surface.blit(image, image.get_rect(center=(round(x * self.scale), round(y * self.scale))))

    def picture(self, name: str, x: float, y: float, size: float, colour: str = theme.INK) -> None:
        self.put(art.picture(name, round(size * self.scale), round(size * self.scale), colour), x, y)

    def index(self, words: str, y: float, size: float, colour: str) -> None:
        image = text.rendered(words, "sans-bold", round(size * self.scale), colour)
        widest = round(23 * self.scale)
        if image.get_width() > widest:
            image = pygame.transform.smoothscale(image, (widest, image.get_height()))
        self.put(image, _INDEX_X, y)

    def figure(self, head: str, robe: str, *, crowned: bool) -> None:
        size = round(47 * self.scale), round(76 * self.scale)
        self.put(art.draw_rounded(*size, 4 * self.scale, theme.COURT, theme.PAPER_LINE, self.scale), 55, 72)
        self.picture("robe", 55, 86.5, 45, robe)
        self.picture(head, 55, 68, 46)
        if crowned:
            self.picture("crown", 55, 47, 21)


@lru_cache(maxsize=400)
def _sprite(card: Card, width: int, trump: bool, dim: bool, joker_mark: str) -> pygame.Surface:
    face = _Face(width)
    if card in JOKERS:
        big = card == BIG_JOKER
        for place, character in enumerate(joker_mark):
            face.index(character, 15 + 21 * place, 20, theme.RED if big else theme.BLACK)
        face.figure("ox" if big else "iron-ox", theme.RED if big else theme.BLACK, crowned=big)
    else:
        rank, suit = card[0], card[1]
        ink = theme.SUIT_INKS[suit]
        face.index(rank_label(rank), 15, 26, ink)
        face.picture(f"suit-{suit}", _INDEX_X, 41, 20, ink)
        if rank in _COURTS:
            face.figure(_COURTS[rank], theme.ROBES[suit], crowned=rank == "K")
        else:
            face.picture(f"suit-{suit}", 55, 84, 46, ink)
    if trump:
        face.picture("star", _INDEX_X, 62, 15, theme.STAR)
    if dim:
        face.surface.fill(theme.CARD_DIM, special_flags=pygame.BLEND_RGB_MULT)
    return face.surface


def draw_card(canvas: Canvas, card: Card, box: Box, order: Order, *, dim: bool = False) -> None:
    mark = wording.joker_mark(card) if card in JOKERS else ""
    canvas.blit(_sprite(card, canvas.px(box.w), order.is_trump(card), dim, mark), box[:2])
    canvas.faces.append(card)


def draw_back(canvas: Canvas, box: Box) -> None:
    canvas.picture("card-back", box)


def fan(count: int, area: Box, align: float = 0.5, largest: float = 0.84) -> list[Box]:
    """Places for overlapping cards in an area, as large as fit with every corner showing.

    `align` runs from 0 for the left edge to 1 for the right.
    """

    def size_in(rows: int) -> float:
        across = -(-count // rows)
        return min(largest, area.w / (CARD_W + 28 * (across - 1)), area.h / (CARD_H + 54 * (rows - 1)))

    if count == 0:
        return []
    rows = max((1, 2, 3), key=size_in)
    size, across = size_in(rows), -(-count // rows)
    w, h = CARD_W * size, CARD_H * size
    step = min(32 * size, (area.w - w) / max(1, across - 1))
    left = area.x + (area.w - w - step * (across - 1)) * align
    top = area.cy - (h + 54 * size * (rows - 1)) / 2
    return [Box(left + step * (at % across), top + 54 * size * (at // across), w, h) for at in range(count)]


def draw_fan(canvas: Canvas, cards: Sequence[Card], area: Box, order: Order, align: float = 0.5) -> None:
    for card, box in zip(order.arranged(cards), fan(len(cards), area, align), strict=True):
        draw_card(canvas, card, box, order)
