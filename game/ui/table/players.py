"""Players' portraits, as every game and list draws them."""

from game.looks import Mood
from game.players import Players, cast
from game.rooms.messages import RoomState
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.portraits import draw_figure, draw_portrait, side_colour
from game.words import wording


def draw_player(
    canvas: Canvas, players: Players, seat: int, side: int | None, box: Box, mood: Mood = "calm"
) -> None:
    draw_portrait(canvas, cast(players)[seat], side, box, mood)


def draw_named_figure(
    canvas: Canvas, players: Players, seat: int, side: int | None, plate: Box, mood: Mood
) -> None:
    """A half-length figure behind its name plate."""
    draw_figure(canvas, cast(players)[seat], plate.row(0, 4), mood)
    canvas.panel(plate, theme.PLATE[:7], 12, side_colour(side), 2)
    canvas.bold(wording.player_name(players, seat), plate.inset(5, 0), plate.h / 2)


def draw_computer_mark(canvas: Canvas, state: RoomState, seat: int, avatar: Box) -> None:
    """Among friends over the network, it shows which seats have no person."""
    if state.is_remote and not state.players[seat].is_person:
        mark = Box(avatar.right - 18, avatar.bottom - 36, 26, 26)
        canvas.panel(mark, theme.PLATE, 13, theme.PLATE_EDGE, 1.2)
        canvas.picture("auto", mark.inset(4), theme.TEXT)
