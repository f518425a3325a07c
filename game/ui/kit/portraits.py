"""The characters: half-length figures, and the round portraits cut from them."""

import pygame

from game.looks import HOST, Mood
from game.ui.kit import art, theme
from game.ui.kit.box import Box, Point
from game.ui.kit.cache import kept
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import Colour

FIGURE_RATIO = 1.2
# The square of a figure that a portrait shows, in widths of the figure.
_HEAD = Box(0.065, 0.02, 0.87, 0.87)


def figure_picture(canvas: Canvas, character: str, width: float, mood: Mood) -> pygame.Surface:
    return art.picture(f"characters/{character}-{mood}", canvas.px(width), canvas.px(width * FIGURE_RATIO))


def draw_figure(canvas: Canvas, character: str, foot: Box, mood: Mood = "calm") -> None:
    """A figure as wide as `foot`, standing on its lower edge."""
    canvas.sprite(
        figure_picture(canvas, character, foot.w, mood), (foot.cx, foot.bottom - foot.w * FIGURE_RATIO / 2)
    )


def draw_host(canvas: Canvas, foot: Point, width: float, mood: Mood = "calm") -> None:
    """The ox behind a rail, which is centred on `foot`."""
    draw_figure(canvas, HOST, Box.around(foot, width, 0), mood)
    canvas.panel(Box.around(foot, width + 20, 6), theme.GOLD_DARK, 3)


@kept(megabytes=4)
def _portrait(character: str, mood: Mood, side: int, ring: Colour) -> pygame.Surface:
    width = side / _HEAD.w
    square = pygame.Surface((side, side))
    square.fill(theme.PORTRAITS[character])
    figure = art.picture(f"characters/{character}-{mood}", round(width), round(width * FIGURE_RATIO))
    square.blit(figure, (-_HEAD.x * width, -_HEAD.y * width))
    portrait = art.masked(square, side / 2)
    portrait.blit(art.draw_rounded(side, side, side / 2, theme.CLEAR, ring, max(2.5, side / 20)), (0, 0))
    return portrait


def side_colour(side: int | None) -> Colour:
    return theme.NO_TEAM if side is None else theme.TEAMS[side]


def portrait(canvas: Canvas, character: str, side: int | None, width: float, mood: Mood) -> pygame.Surface:
    """Ringed in the colour of the character's side, if it has one."""
    return _portrait(character, mood, canvas.px(width), side_colour(side))


def draw_portrait(canvas: Canvas, character: str, side: int | None, box: Box, mood: Mood = "calm") -> None:
    canvas.blit(portrait(canvas, character, side, box.w, mood), box[:2])
