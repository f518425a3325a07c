"""Niuniu hands: cards that turn over, and the ribbon with a hand's name."""

import pygame

from engine.cards import Card
from engine.niuniu.hands import Kind
from game.niuniu.words import kind_name
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.table.cards import back_sprite, card_sprite, draw_card

TURNING = 0.3


def draw_turning(canvas: Canvas, card: Card | None, box: Box, rest: Box, age: float) -> None:
    """A card `age` seconds after it began to turn face up. Without a card it is face down."""
    share = float(age >= 0) if canvas.settings.reduced_motion else age / TURNING
    if card and share >= 1:
        draw_card(canvas, card, box, None, rest=rest)
        return
    sprite = card_sprite(canvas, card, rest.w, None) if card and share > 0.5 else back_sprite(canvas, rest.w)
    if card and share > 0:
        width = max(1, round(sprite.get_width() * abs(1 - 2 * share)))
        sprite = pygame.transform.smoothscale(sprite, (width, sprite.get_height()))
    canvas.sprite(sprite, box.centre, round(box.w / rest.w, 2))


def draw_ribbon(canvas: Canvas, kind: Kind, box: Box) -> None:
    fill = theme.TILES["plum"] if kind.is_special else theme.LACQUER if kind.multiplier > 1 else theme.JADE
    plain = kind is Kind.NONE
    canvas.panel(box, theme.PLATE[:7] if plain else fill, box.h / 2, theme.TRACK if plain else theme.GOLD, 2)
    words = f"{kind_name(kind)} ×{kind.multiplier}" if kind.multiplier > 1 else kind_name(kind)
    canvas.bold(words, box.inset(10, 0), round(box.h * 0.56), theme.MUTED if plain else theme.GOLD_LIGHT)
