"""The cover over the hand at a shared screen."""

from collections.abc import Callable

from game.i18n import _
from game.players import Players
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.ui.table.cards import draw_back
from game.ui.table.players import draw_player
from game.words import wording


def draw_cover(
    ui: Controls, box: Box, players: Players, seat: int | None, idle: str, lift: Callable[[], None] | None
) -> None:
    """`seat` is who is waited for, and `idle` is said when nobody is. `lift` is None while it is too soon."""
    canvas = ui.canvas
    canvas.panel(box, theme.PLATE, 22, theme.TRACK if seat is None else theme.GOLD, 2)
    backs = 4 if box.w > 800 else 1
    for index in range(backs):
        for left in (box.x + 30, box.right - 96 - 18 * backs):
            draw_back(canvas, Box(left + 18 * index, box.cy - 58, 84, 116))
    middle = box.inset(113 + 18 * backs, 0)
    if seat is None:
        canvas.text(idle, middle, 22, theme.MUTED)
        return
    unit, name = box.h / 222, wording.player_name(players, seat)
    draw_player(canvas, players, seat, None, Box.around((box.cx, box.y + 56 * unit), 80 * unit, 80 * unit))
    canvas.bold(_("Hand over to {name}").format(name=name), middle.row(104 * unit, 44), 30, theme.GOLD)
    canvas.text(_("When the others have looked away, click here or press V."), middle.row(160 * unit, 34), 20)
    if lift:
        # A key or a click that has just played must not show the next hand when it is repeated.
        ui.area("hand_over", box, lift, 22, guarded=True)
