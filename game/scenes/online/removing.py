"""How a table's owner sends a person away."""

from collections.abc import Callable
from functools import partial

from game.i18n import _
from game.net import protocol as p
from game.net.guest import Guest
from game.scenes.base import Dialog
from game.scenes.notices import Question
from game.ui.kit import theme
from game.ui.kit.controls import Controls
from game.ui.table.players import draw_player
from game.words import wording
from game.words.rejections import removal_text

_ROW = 68


def ask_to_remove(show: Callable[[Dialog], None], guest: Guest, seat: int) -> None:
    assert guest.roster is not None
    players = guest.roster.players

    def remove() -> None:
        if guest.roster and guest.roster.may_remove(seat, players[seat]):
            guest.send(p.Remove(seat))

    words = removal_text(wording.player_name(players, seat), started=guest.roster.started)
    show(Question(_("Remove a player"), words, _("Remove"), remove, risky=True))


class RemovalDialog(Dialog):
    """The people whom the owner may remove from a match."""

    def __init__(self, guest: Guest) -> None:
        self._guest = guest

    def draw(self, ui: Controls) -> None:
        roster = self._guest.roster
        assert roster is not None
        body = self.sheet(ui, _("Remove a player"), 700, 166 + _ROW * max(1, len(roster.removable)))
        for at, seat in enumerate(roster.removable):
            row = body.row(4 + at * _ROW, _ROW - 6)
            ui.canvas.panel(row, theme.PAPER_DARK, 12)
            draw_player(ui.canvas, roster.players, seat, None, row.column(8, row.h).inset(4))
            name = wording.player_name(roster.players, seat)
            ui.canvas.bold(name, row.column(84, 360), 22, theme.INK, "left")
            ask = partial(ask_to_remove, self.open, self._guest, seat)
            ui.button(f"remove:{seat}", row.column(-172, 160).inset(0, 8), _("Remove"), ask, "paper")
        if not roster.removable:
            ui.canvas.text(_("Nobody else is at the table."), body.row(4, _ROW), 20, theme.INK)
        self.close_button(ui, body)
