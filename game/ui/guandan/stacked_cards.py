"""Cards for a column: short, with the rank and the suit side by side along the top."""

import pygame

from engine.cards import BIG_JOKER, JOKERS, Card, CardOrder, rank_label
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.cache import kept
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import Colour
from game.ui.table.cards import CARD_W, Face, card_ink, card_mark
from game.words import wording

_TINTS = {"chosen": "#ffd45e", "marked": "#ffd0bf", "dim": "#b9c4bf"}
_HEIGHT_FOR_PICTURES = 70


@kept(megabytes=12)
def _sprite(
    card: Card, width: int, height: int, ink: Colour, words: tuple[str, str], tint: str, large: bool
) -> pygame.Surface:
    """`height` is in units of a full-size card. `words` are its rank and its mark."""
    if tint:
        tinted = _sprite(card, width, height, ink, words, "", large).copy()
        tinted.fill(_TINTS[tint], special_flags=pygame.BLEND_RGB_MULT)
        return tinted
    face, (rank, mark), size = Face(width, height=height), words, 34 if large else 30
    y, suit = size * 0.55, f"suit-{card[1]}"
    if card in JOKERS:
        face.text(rank, (31, y), size * 0.85, 52, ink)
        if card == BIG_JOKER:
            face.picture("cap", 70, y, 20, ink)
    else:
        face.text(rank, (19, y), size, 30, ink)
        face.picture(suit, 47, y + 1, size * 0.72, ink)
        face.mark(mark, 71, y + 1, 15)
    if height >= _HEIGHT_FOR_PICTURES and (card in JOKERS or card[0] in "JQK"):
        face.picture(f"cards/{card}", 42, height - 25, 38, theme.ROBES.get(ink, ink))
    elif height >= _HEIGHT_FOR_PICTURES:
        face.picture(suit, 42, height - 25, 34, ink)
    return face.surface


def draw_stacked_card(canvas: Canvas, card: Card, box: Box, rest: Box, order: CardOrder, tint: str) -> None:
    """`rest` is where it will land. `tint` is "chosen", "marked", "dim" or empty."""
    words = wording.joker_mark(card) if card in JOKERS else rank_label(card[0]), card_mark(card, order)
    size = canvas.px(rest.w), round(rest.h / rest.w * CARD_W)
    sprite = _sprite(card, *size, card_ink(canvas, card), words, tint, canvas.settings.large)
    canvas.sprite(sprite, box.centre, round(box.w / rest.w, 2))
    canvas.faces.append(card)
    canvas.card_boxes.append(box)
