"""Choosing a person or the computer for each seat."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from engine.bots import BOT_LEVELS
from game import wording
from game.i18n import _
from game.rooms import messages
from game.rooms.sitting import Sitting
from game.scenes.base import Dialog, Stage
from game.table_setup import Player
from game.ui import theme
from game.ui.box import Box
from game.ui.controls import Controls
from game.ui.seats import draw_player


def player_choice(
    ui: Controls, seat: int, box: Box, player: Player, change: Callable[[Player], None]
) -> None:
    """A person, or the computer at one of its levels."""

    def choose(value: str) -> None:
        change(
            replace(player, kind="person")
            if value == "person"
            else replace(player, kind="computer", level=value)
        )

    computers = [
        (level, _("{level} bot").format(level=wording.bot_level_name(level))) for level in BOT_LEVELS
    ]
    chosen = "person" if player.is_person else player.level
    ui.choice(f"seat{seat}", box, [("person", _("Person")), *computers], chosen, choose)


class SeatsDialog(Dialog):
    """Changes take effect together on OK, so that no hand shows while seats are being swapped."""

    def __init__(self, stage: Stage, sitting: Sitting) -> None:
        super().__init__(stage)
        self._sitting = sitting
        self._players = list(sitting.state.players)

    def draw(self, ui: Controls) -> None:
        body = self.sheet(ui, _("Change players"), 1000, 470)
        for seat, player in enumerate(self._players):
            row = body.row(6 + seat * 76, 66)
            draw_player(ui.canvas, self._players, seat, row.column(0, row.h))
            ui.canvas.bold(
                wording.player_name(self._players, seat), row.column(80, 200), 20, theme.INK, "left"
            )
            player_choice(
                ui,
                seat,
                row.column(290, row.w - 290).inset(0, 11),
                player,
                partial(self._players.__setitem__, seat),
            )
        ui.button("close", Box.around((body.cx, body.bottom - 24), 180, 48), _("OK"), self._apply, "gold")

    def _apply(self) -> None:
        for seat, player in enumerate(self._players):
            if player != self._sitting.state.players[seat]:
                self._sitting.send(messages.SetPlayer(seat, player))
        self.stage.close()
