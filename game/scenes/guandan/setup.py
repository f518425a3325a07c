"""Setting up a Guandan table: who plays, for how long, and by which house rules."""

from functools import partial

from msgspec.structs import replace

from engine.guandan.rules import SEATS, side_of
from game.game_settings import game_settings
from game.guandan.options import match_options
from game.guandan.plugin import GUANDAN
from game.i18n import _
from game.scenes.services import Services
from game.scenes.table.characters import character_button
from game.scenes.table.seating import SeatingPage
from game.scenes.table.seats_dialog import player_choice
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.words import wording


class GuandanSetupScene(SeatingPage):
    def __init__(self, services: Services) -> None:
        self._setup = game_settings(services.settings).guandan
        super().__init__(services, self._setup.players)

    def _change(self, **fields: object) -> None:
        self._setup = replace(self._setup, **fields)

    def remember(self) -> None:
        self._change(players=self.named_players())
        self.services.preferences.change("guandan", self._setup)

    def begin(self) -> None:
        self.services.tables.sit_down(GUANDAN.new_match(self._setup))

    def _leave_for_school(self) -> None:
        self.remember()
        self.nav.show_school("guandan")

    def draw(self, ui: Controls) -> None:
        body = self.sheet(ui, _("Guandan"))
        about = _(
            "Two pairs and two decks. Be first to play all your cards, and your side climbs from 2 to A."
        )
        ui.canvas.text(about, body.row(0, 40), 19, theme.INK)
        for index, seat in enumerate(sorted(range(SEATS), key=side_of)):
            self._draw_seat(ui, body.row(48 + index * 66 + index // 2 * 8, 62), seat)
        for index, (name, label, choices, chosen, choose) in enumerate(
            match_options(self._setup, self._change)
        ):
            row = body.row(336 + index * 60, 48)
            ui.canvas.text(label, row.column(12, 150), 19, theme.INK, "left")
            ui.choice(name, row.column(166, row.w - 166), choices, chosen, choose)
        self.draw_foot(ui, body)
        learn = body.row(body.h - 46, 44).column(0, 250)
        ui.button("learn", learn, _("Learn Guandan"), self._leave_for_school, icon="cap")

    def _draw_seat(self, ui: Controls, row: Box, seat: int) -> None:
        side = side_of(seat)
        ui.canvas.panel(row, theme.PAPER_DARK, 12)
        ui.canvas.bold(wording.team_name(side), row.column(12, 76), 18, theme.TEAM_INKS[side], "left")
        character_button(ui, self.open, row.column(90, 144), self.players, seat, partial(self.recast, seat))
        self.draw_name(ui, row.column(244, 290).inset(0, 10), seat)
        choices = row.column(544, row.w - 554).inset(0, 10)
        player_choice(ui, seat, choices, self.players[seat], partial(self.set_player, seat))
