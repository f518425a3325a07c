"""The Esc menu, and the dialogs it leads to: seats, settings and keys."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from engine.bots import BOT_LEVELS
from game import wording
from game.i18n import LANGUAGES, _, language
from game.rooms import messages
from game.rooms.sitting import Sitting
from game.scenes.base import Dialog, Stage
from game.scenes.rules_card import RulesCard
from game.table_setup import Player
from game.ui import theme
from game.ui.box import Box
from game.ui.controls import Controls
from game.ui.seats import draw_portrait


def language_choice(ui: Controls, box: Box, stage: Stage) -> None:
    ui.choice("language", box, list(LANGUAGES.items()), language(), partial(stage.change_setting, "language"))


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


class Menu(Dialog):
    def __init__(self, stage: Stage, sitting: Sitting) -> None:
        super().__init__(stage)
        self._sitting = sitting

    def draw(self, ui: Controls) -> None:
        stage, sitting, view = self.stage, self._sitting, self._sitting.view
        body = self.sheet(ui, _("Menu"), 460, 584).inset(24, 0)
        last = view.deals_left == 1
        can_change = view.outcome is None and view.deal_number != sitting.state.planned_deals
        length = _("Play on after this deal") if last and can_change else _("Make this the last deal")
        ui.button("close", body.row(8, 52), _("Back to the game"), stage.close, "gold", size=21)
        entries: list[tuple[str, str, Callable[[], None], bool]] = [
            (
                "seats",
                _("Change players"),
                partial(stage.open, SeatsDialog(stage, sitting)),
                view.match_winner is None,
            ),
            ("last_deal", length, partial(self._set_last, not last), can_change),
            ("rules", _("Rules at this table"), partial(stage.open, RulesCard(stage, view.rules)), True),
            ("settings", _("Settings"), partial(stage.open, SettingsDialog(stage)), True),
            ("keys", _("Mouse and keys"), partial(stage.open, KeysDialog(stage)), True),
            ("lobby", _("Save and go to the lobby"), stage.show_lobby, True),
        ]
        for index, (name, label, activate, enabled) in enumerate(entries):
            ui.button(name, body.row(78 + index * 60, 48), label, activate, "paper", enabled=enabled)
        language_choice(ui, body.row(446, 40).inset(60, 0), stage)

    def _set_last(self, on: bool) -> None:
        self._sitting.send(messages.SetLastDeal(on))
        self.stage.close()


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
            draw_portrait(ui.canvas, seat, row.column(0, row.h))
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


class SettingsDialog(Dialog):
    def draw(self, ui: Controls) -> None:
        stage = self.stage
        body = self.sheet(ui, _("Settings"), 680, 430)
        speeds: list[tuple[object, str]] = [("slow", _("Slow")), ("normal", _("Normal")), ("fast", _("Fast"))]
        windows: list[tuple[object, str]] = [(False, _("Window")), (True, _("Full screen"))]
        rows = [
            ("full_screen", _("Display"), windows),
            ("deal_speed", _("Dealing speed"), speeds),
            ("play_speed", _("Playing speed"), speeds),
        ]
        ui.canvas.text(_("Language"), body.row(12, 46), 20, theme.INK, "left")
        language_choice(ui, body.row(12, 46).column(-400, 400), stage)
        for index, (name, label, options) in enumerate(rows, 1):
            row = body.row(12 + index * 64, 46)
            ui.canvas.text(label, row, 20, theme.INK, "left")
            ui.choice(
                name,
                row.column(-400, 400),
                options,
                getattr(stage.settings, name),
                partial(stage.change_setting, name),
            )
        self.close_button(ui, body)


class KeysDialog(Dialog):
    def draw(self, ui: Controls) -> None:
        body = self.sheet(ui, _("Mouse and keys"), 1000, 540)
        entries = [
            (_("Click"), _("Choose a card")),
            (_("Drag"), _("Choose several cards")),
            (_("Double-click"), _("Choose a whole set")),
            (_("Right-click"), _("Play the chosen cards")),
            ("← → ↑ ↓", _("Move along your hand")),
            (_("Space"), _("Choose a card")),
            (_("Shift + Space"), _("Choose a whole set")),
            (_("Enter"), _("Play the chosen cards")),
            (_("Backspace"), _("Clear the selection")),
            ("1  2  3  4", _("Declare ♠ ♥ ♣ ♦")),
            ("P", _("Pass")),
            ("H", _("Hint")),
            ("L", _("Last trick")),
            ("U", _("Undo")),
            ("K", _("Kitty")),
            ("A", _("Play for me")),
            ("Tab", _("Move between buttons")),
            ("Esc  /  F11", _("Menu / full screen")),
        ]
        for index, (key, meaning) in enumerate(entries):
            row = body.split(2, 24)[index // 9].row(4 + index % 9 * 42, 35)
            ui.canvas.panel(row.column(0, 160), theme.PAPER_DARK, 8)
            ui.canvas.bold(key, row.column(0, 160), 17, theme.INK)
            ui.canvas.text(meaning, row.column(176, row.w - 176), 18, theme.INK, "left")
        self.close_button(ui, body)
