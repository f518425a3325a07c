"""The two sides at the end of a deal, either side of its sheet: their faces, levels and earnings."""

from collections.abc import Callable

from engine.shengji.view import SeatView
from game.looks import Mood
from game.rewards.deals import Earnings
from game.rooms.client import TableClient
from game.shengji.captions.results import level_change
from game.shengji.captions.sides import role_colour
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.bubble import draw_bubble
from game.ui.kit.canvas import Canvas
from game.ui.kit.portraits import side_colour
from game.ui.table.earnings import draw_earnings
from game.ui.table.players import draw_named_figure, draw_player
from game.words import wording

_WIDTH, _TALLEST_ROW = 188, 128


def _draw_row(
    canvas: Canvas, row: Box, client: TableClient[SeatView], seat: int, colour: int, mood: Mood
) -> None:
    view, players = client.view, client.state.players
    canvas.panel(row, theme.PLATE[:7], 14, side_colour(colour), 2)
    draw_player(canvas, players, seat, colour, Box.around((row.x + 32, row.cy), 54, 54), mood)
    words = row.column(63, row.w - 68)
    canvas.bold(wording.player_name(players, seat), words.row(row.h / 2 - 28, 27), 19)
    canvas.bold(level_change(view, view.rules.side_of(seat)), words.row(row.h / 2, 28), 23, theme.GOLD_LIGHT)


def draw_result_sides(
    canvas: Canvas,
    sheet: Box,
    client: TableClient[SeatView],
    result_at: Callable[[int], Earnings | None],
    remark: tuple[int, str] | None,
) -> None:
    """Two pairs stand as figures. More players each have a row, with their level."""
    view, state = client.view, client.state
    assert view.outcome is not None
    for attacking in (False, True):
        colour, seats = role_colour(view, attacking=attacking), view.seats_of(attacking=attacking)
        mood: Mood = "pleased" if attacking != view.outcome.held else "dismayed"
        left, step = (
            sheet.right + 10 if colour else sheet.x - 10 - _WIDTH,
            min(_TALLEST_ROW, 644 / len(seats)),
        )
        for at, seat in enumerate(seats):
            result = result_at(seat)
            if view.rules.is_two_pairs:
                plate = Box(left + 4, sheet.y + 196 + 306 * at, _WIDTH - 8, 36)
                draw_named_figure(canvas, state.players, seat, colour, plate, mood)
                under = plate.row(38, 44)
            else:
                plate = Box(
                    left, sheet.cy + 30 + step * (at - len(seats) / 2), _WIDTH, 62 if step < 100 else 72
                )
                _draw_row(canvas, plate, client, seat, colour, mood)
                under = plate.row(plate.h + 1, 44 if step > 118 else 25)
            if result:
                draw_earnings(canvas, under, result, is_practice=state.is_practice)
            if remark and remark[0] == seat:
                top = sheet.y - 32 if view.rules.is_two_pairs else plate.y - step * at
                room = Box(sheet.right - 110 if colour else left, max(4, top - 56), 250, 44)
                draw_bubble(canvas, remark[1], room, (plate.cx, top + 72), 19)
