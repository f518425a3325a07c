"""The lobby's large pictures to click."""

from collections.abc import Callable
from typing import NamedTuple

from game.looks import Mood
from game.players import Players, cast
from game.scenes.game_screens import GameScreens
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.ui.kit.portraits import FIGURE_RATIO, draw_figure
from game.ui.table.cards import draw_held_cards


class MainAction(NamedTuple):
    name: str
    label: str
    detail: str
    screens: GameScreens
    players: Players
    activate: Callable[[], None]


def draw_frame(ui: Controls, name: str, box: Box, colour: str, activate: Callable[[], None]) -> Mood:
    """A framed picture to click. Returns the mood of whoever is drawn in it."""
    lit = name in (ui.hovered, ui.focus)
    ui.canvas.panel(box.moved(0, 5), theme.SHADOW, 22)
    ui.canvas.panel(box, theme.TILES[colour], 22, theme.GOLD_LIGHT if lit else theme.GOLD, 4)
    ui.canvas.picture("rays", box.inset(6), theme.WHITE)
    ui.area(name, box, activate, 22)
    return "pleased" if lit else "calm"


def draw_main_tile(ui: Controls, tile: Box, action: MainAction) -> None:
    canvas, screens = ui.canvas, action.screens
    mood = draw_frame(ui, action.name, tile, "red", action.activate)
    band = tile.row(tile.h - 126, 118).inset(8, 0)
    felt = tile.row(tile.h - 196, 188).inset(8, 0)
    width = min(150, (felt.y - tile.y + 6) / FIGURE_RATIO)
    for character, (offset, drop) in zip(
        cast(action.players)[1:], ((112, 30), (0, 16), (-112, 30)), strict=False
    ):
        draw_figure(canvas, character, Box.around((tile.cx + offset, felt.y + drop), width, 0), mood)
    canvas.panel(felt, theme.JADE, 18, theme.WOOD_EDGE[0], 4)
    middle = Box.around((tile.cx, felt.y + 38), 64, 88)
    draw_held_cards(canvas, screens.picture_hand, middle, screens.picture_order)
    canvas.panel(band, theme.BUTTON_GOLD, 18, theme.GOLD_DARK, 2)
    canvas.bold(action.label, band.row(4, 56).inset(12, 0), 42, theme.INK)
    canvas.paragraph(action.detail, band.row(60, 54).inset(10, 0), 19, theme.INK, "centre")


def draw_side_tile(
    ui: Controls,
    name: str,
    tile: Box,
    colour: str,
    character: str,
    words: tuple[str, str],
    activate: Callable[[], None],
) -> None:
    canvas, mood = ui.canvas, draw_frame(ui, name, tile, colour, activate)
    width = min(76, (tile.h - 10) / FIGURE_RATIO)
    draw_figure(canvas, character, tile.row(0, tile.h - 4).column(10, width), mood)
    band = tile.inset(8).column(width + 6, tile.w - width - 22)
    canvas.panel(band, theme.BUTTON_PAPER, 14, theme.GOLD_DARK, 1.5)
    lines = Box.around(band.centre, band.w - 10, 58)
    canvas.bold(words[0], lines.row(0, 32), 23, theme.INK)
    canvas.text(words[1], lines.row(32, 25), 17, theme.SOFT_INK)
