"""Choosing one of the twelve animals."""

from collections.abc import Callable
from functools import partial

from game.i18n import _
from game.looks import CHARACTERS, Mood
from game.players import Players, cast, recast
from game.scenes.base import Dialog
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.ui.kit.portraits import draw_figure
from game.ui.table.players import draw_player
from game.words import wording

_ACROSS = 6


class CharacterPicker(Dialog):
    def __init__(self, chosen: str, pick: Callable[[str], None]) -> None:
        self._chosen, self._pick = chosen, pick

    def draw(self, ui: Controls) -> None:
        body = self.sheet(ui, self._title(), 1120, 640)
        for index, character in enumerate(CHARACTERS):
            cell = body.row(4 + index // _ACROSS * 238, 228).split(_ACROSS, 10)[index % _ACROSS]
            name, on = f"character:{character}", character == self._chosen
            ui.picture_option(
                name, cell, wording.character_name(character), on, partial(self._choose, character)
            )
            mood: Mood = "pleased" if on else "thinking" if name in (ui.hovered, ui.focus) else "calm"
            draw_figure(ui.canvas, character, cell.row(0, 184).inset(12, 0), mood)
            ui.canvas.panel(cell.row(182, 3).inset(12, 0), theme.GOLD_DARK, 1.5)
        self._draw_foot(ui, body)

    def _title(self) -> str:
        return _("Choose a character")

    def _draw_foot(self, ui: Controls, body: Box) -> None:
        self.close_button(ui, body)

    def _choose(self, character: str) -> None:
        self._chosen = character
        self._pick(character)


def character_button(
    ui: Controls,
    show: Callable[[Dialog], None],
    box: Box,
    players: Players,
    seat: int,
    change: Callable[[Players], None],
) -> None:
    """A seat's portrait, which opens the picker."""

    def pick() -> None:
        show(CharacterPicker(cast(players)[seat], lambda new: change(recast(players, seat, new))))

    ui.button(f"character{seat}", box.inset(2, 9), "", pick, "paper")
    if box.w > 2 * box.h:
        ui.canvas.bold(_("Change"), box.column(box.h, box.w - box.h - 10), 16, theme.INK)
    else:
        ui.canvas.picture("pencil", Box.around((box.right - 18, box.cy), 18, 18), theme.INK)
    draw_player(ui.canvas, players, seat, None, box.column(0, box.h).inset(2))
