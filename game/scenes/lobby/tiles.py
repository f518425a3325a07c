"""The lobby's large pictures to click."""

from collections.abc import Callable
from functools import partial

from game.i18n import _
from game.looks import CHARACTERS, Mood
from game.players import cast
from game.scenes.game_screens import DefaultGameScreens, LobbyTile
from game.scenes.history.saves import SavesDialog, progress_of
from game.scenes.services import Services
from game.storage.match_index import Listed
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.ui.kit.portraits import FIGURE_RATIO, draw_figure
from game.ui.table.cards import draw_held_cards

_LEAST_HEIGHT_FOR_TWO_FIGURES = 95


def _framed(ui: Controls, name: str, box: Box, colour: str, activate: Callable[[], None]) -> Mood:
    """A framed picture to click. Returns the mood of whoever is drawn in it."""
    lit = name in (ui.hovered, ui.focus)
    ui.canvas.panel(box.moved(0, 5), theme.SHADOW, 22)
    ui.canvas.panel(box, theme.TILES[colour], 22, theme.GOLD_LIGHT if lit else theme.GOLD, 4)
    ui.canvas.picture("rays", box.inset(6), theme.WHITE)
    ui.area(name, box, activate, 22)
    return "pleased" if lit else "calm"


def draw_play_tile(ui: Controls, tile: Box, default: DefaultGameScreens, play: Callable[[], None]) -> None:
    canvas, characters = ui.canvas, cast(default.quick_players())
    mood = _framed(ui, "play", tile, "red", play)
    band = tile.row(tile.h - 76, 68).inset(8, 0)
    top = min(tile.h * 0.53, tile.h - 134)
    felt = tile.row(top, tile.h - top - 8).inset(8, 0)
    width = min(142, tile.h * 0.41)
    for seat, offset, drop in ((3, -96, 30), (1, 96, 30), (2, 0, 16)):
        draw_figure(canvas, characters[seat], Box.around((tile.cx + offset, felt.y + drop), width, 0), mood)
    canvas.panel(felt, theme.JADE, 18, theme.WOOD_EDGE[0], 4)
    held = ("BJ", "LJ", "AH", "AH", "AH", "KD", "QC")
    draw_held_cards(canvas, held, Box.around((tile.cx, felt.y + 38), 64, 88), default.picture_order)
    canvas.panel(band, theme.BUTTON_GOLD, 18, theme.GOLD_DARK, 2)
    canvas.bold(_("Play the computer"), band.inset(12, 0), 34, theme.INK)


def draw_side_tile(ui: Controls, tile: Box, item: LobbyTile) -> None:
    canvas, mood = ui.canvas, _framed(ui, item.name, tile, item.colour, item.activate)
    width = min(92, (tile.h - 14) / FIGURE_RATIO)
    if tile.h < _LEAST_HEIGHT_FOR_TWO_FIGURES:
        band, floor = tile.inset(6, 14).column(width + 2, tile.w - width - 14), tile.bottom - 8
        places = {item.picture[1]: tile.x + 7 + width / 2}
    else:
        height = min(48.0, tile.h * 0.34)
        band = tile.row(tile.h - height - 6, height).inset(6, 0)
        floor = band.y + 4
        places = dict(zip(item.picture, (tile.cx - width * 0.42, tile.cx + width * 0.42), strict=True))
    for name, x in places.items():
        foot = Box.around((x, max(floor, tile.y + 5 + width * FIGURE_RATIO)), width, 0)
        if name in CHARACTERS:
            draw_figure(canvas, name, foot, mood)
        else:
            height = min(width * 0.95, floor - 4 - tile.y)
            canvas.picture(name, Box(foot.x, floor - height, width, height))
    canvas.panel(band, theme.BUTTON_PAPER, 14, theme.GOLD_DARK, 1.5)
    if item.badge:
        canvas.tag(item.badge, (tile.right - 2, tile.y + 4), theme.RED, theme.TEXT, 15, "right")
    canvas.bold(item.label, band.inset(6, 0), 22, theme.INK)


def draw_continue_tile(ui: Controls, services: Services, box: Box, latest: Listed, count: int) -> None:
    canvas, tile = ui.canvas, box.column(0, box.w - 132)
    lit = "continue:0" in (ui.hovered, ui.focus)
    canvas.panel(tile.moved(0, 4), theme.SHADOW, 20)
    canvas.panel(tile, theme.PLATE[:7], 20, theme.GOLD_LIGHT if lit else theme.GOLD, 3)
    ui.area("continue:0", tile, partial(services.tables.continue_match, latest.file), 20)
    button = tile.inset(8).column(0, 170)
    canvas.panel(button, theme.JADE, 14, theme.JADE_LIGHT, 1.5)
    canvas.bold(_("Continue"), button, 25)
    words = tile.column(192, tile.w - 206)
    canvas.bold(progress_of(services, latest.summary), words.row(6, 28), 18, align="left")
    services.screens[latest.summary.game].draw_faces(canvas, latest.summary, words.row(34, 28))
    canvas.text(f"{latest.saved_at:%m-%d %H:%M}", words.row(36, 24), 17, theme.MUTED, "right")
    more = box.column(-122, 122)
    ui.chip("saves", more, "", False, lambda: services.nav.open(SavesDialog(services)))
    canvas.bold(str(count), more.row(6, 30), 24, theme.INK)
    canvas.text(_("Unfinished"), more.row(38, 24), 17, theme.INK)
