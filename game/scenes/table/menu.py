"""The Esc menu, which lists the keys beside its entries."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.i18n import _
from game.looks import HOST
from game.net.protocol import Sit
from game.net.roster_words import stopping_text
from game.rooms import messages
from game.scenes.app_scene import AppDialog
from game.scenes.base import Dialog
from game.scenes.help import HelpDialog
from game.scenes.notices import Question
from game.scenes.online.leaving import way_out
from game.scenes.online.people import OpenSeatsDialog, RemovalDialog
from game.scenes.online.phones import WayInDialog
from game.scenes.online.wording import way_in_text
from game.scenes.services import Services
from game.scenes.settings.settings import SettingsDialog, language_choice
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Controls
from game.ui.kit.portraits import draw_figure

_KEYS_A_COLUMN = 12
_FULL_MENU = 6


class Entry(NamedTuple):
    name: str
    label: str
    activate: Callable[[], None]
    enabled: bool = True


class GameHelp(NamedTuple):
    """`list_keys` gives each key with its meaning, in the language on screen."""

    list_keys: Callable[[], list[tuple[str, str]]]
    rule_book: Callable[[], Dialog]


def leaving(services: Services, state: messages.RoomState) -> Entry:
    if state.is_remote:
        return Entry("lobby", _("Leave the table for now"), way_out(services))
    return Entry("lobby", _("Save and go to the lobby"), services.nav.show_lobby)


def _draw_keys(canvas: Canvas, box: Box, keys: list[tuple[str, str]]) -> None:
    canvas.panel(box, theme.PAPER_DARK, 14)
    canvas.bold(_("Mouse and keys"), box.row(6, 36), 20, theme.INK)
    first = _KEYS_A_COLUMN + 1 if len(keys) == _KEYS_A_COLUMN + 1 else _KEYS_A_COLUMN
    for index, (key, meaning) in enumerate(keys):
        column, cap = (box.column(16, 400), 140) if index < first else (box.column(430, 290), 60)
        row = column.row(46 + (index if index < first else index - first) * 33.5, 30)
        canvas.panel(row.column(0, cap), theme.BUTTON_PAPER, 8, theme.PAPER_LINE, 1.2)
        canvas.bold(key, row.column(4, cap - 8), 17, theme.INK)
        canvas.text(meaning, row.column(cap + 12, row.w - cap - 12), 18, theme.INK, "left")


class Menu(AppDialog):
    """Its entries are the lobby's. A table has its own."""

    outlasts_deal = True

    def __init__(self, services: Services, game_help: GameHelp) -> None:
        super().__init__(services)
        self._help = game_help

    def _entries(self) -> list[Entry]:
        return [
            Entry("close", _("Back"), self.close),
            *self._usual_entries(),
            Entry("quit", _("Quit"), self.nav.quit),
        ]

    def _unused_keys(self) -> tuple[str, ...]:
        return ("H", "U") if self.services.network.guest else ()

    def _usual_entries(self) -> list[Entry]:
        services = self.services
        way_in = Entry("qr_code", _("QR code"), self.opener(WayInDialog, services.network))
        return [
            *([way_in] if services.network.guest else []),
            *self._people_entries(),
            Entry("rules", _("Rule book"), self._show_rules),
            Entry("settings", _("Settings"), self._show_settings),
            Entry("help", _("Help"), self.opener(HelpDialog, services, self._show_rules, services.nav.close)),
        ]

    def _people_entries(self) -> list[Entry]:
        guest = self.services.network.guest
        if guest is None or guest.roster is None:
            return []
        own = guest.roster.watchers.get(guest.roster.seat)
        if own and own.wants is None:
            return [
                Entry(
                    "ask_seat",
                    _("Ask for a seat"),
                    partial(self.close_and, self.opener(OpenSeatsDialog, guest)),
                )
            ]
        if own:
            return [
                Entry(
                    "only_watch", _("Just watch"), partial(self.close_and, partial(guest.send, Sit(own.seat)))
                )
            ]
        removal = Entry("people", _("Remove a player"), self.opener(RemovalDialog, guest))
        stop = Question(
            _("Change the game"), stopping_text(), _("Stop the match"), guest.change_game, risky=True
        )
        change = Entry("change_game", _("Change the game"), partial(self.close_and, partial(self.open, stop)))
        return [*([change] if guest.roster.is_owner else []), *([removal] if guest.roster.removable else [])]

    def _show_settings(self) -> None:
        """In the menu's place, so that OK goes straight back to the game."""
        self.close()
        self.open(SettingsDialog(self.services))

    def _show_rules(self) -> None:
        self.open(self._help.rule_book())

    def draw(self, ui: Controls) -> None:
        network = self.services.network
        way_in = [way_in_text(network.guest.ticket.code, network.table_addresses)] if network.guest else []
        body = self.sheet(ui, " · ".join([_("Menu"), *way_in]), 1160, 590)
        entries = body.column(0, 350)
        listed = self._entries()
        if len(listed) < _FULL_MENU:
            draw_figure(ui.canvas, HOST, Box.around((entries.cx, entries.y + 448), 112, 0))
        for index, (name, label, activate, enabled) in enumerate(listed):
            step = min(62, 436 / len(listed))
            box = entries.row(6 + index * step, min(48, step - 4))
            ui.button(name, box, label, activate, "paper" if index else "gold", enabled=enabled, size=20)
        language_choice(ui, entries.row(446, 44).inset(40, 0), self.services)
        place = body.column(-730, 730).row(6, 486)
        _draw_keys(
            ui.canvas, place, [it for it in self._help.list_keys() if it[0] not in self._unused_keys()]
        )
