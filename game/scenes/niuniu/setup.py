"""Setting up a Niuniu table: the mode, who plays, and for how long."""

from functools import partial

from msgspec.structs import replace

from engine.niuniu.rules import SEAT_COUNTS, Mode
from game.game_settings import game_settings
from game.i18n import _
from game.niuniu.matches import NIUNIU_LENGTHS
from game.niuniu.plugin import NIUNIU
from game.niuniu.words import mode_meaning, mode_name
from game.players import Player, cast, recast
from game.scenes.services import Services
from game.scenes.table.characters import CharacterPicker
from game.scenes.table.seating import SeatingPage
from game.ui.kit import theme
from game.ui.kit.badges import draw_medal
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.ui.niuniu.seats import draw_face

_ICONS = ("kitty", "flag", "history", "horns", "star")


class NiuniuSetupScene(SeatingPage):
    def __init__(self, services: Services) -> None:
        self._setup = game_settings(services.settings).niuniu
        super().__init__(services, self._setup.players)

    def _set_rule(self, name: str, value: object) -> None:
        self._setup = replace(self._setup, rules=replace(self._setup.rules, **{name: value}))

    def _set_rounds(self, rounds: int) -> None:
        self._setup = replace(self._setup, rounds=rounds)

    def _set_seats(self, count: int) -> None:
        self.seat_players((*self.named_players(), *[Player()] * count)[:count])

    def remember(self) -> None:
        self._setup = replace(self._setup, players=self.named_players())
        self.services.preferences.change("niuniu", self._setup)

    def begin(self) -> None:
        self.services.tables.sit_down(NIUNIU.new_match(self._setup))

    def draw(self, ui: Controls) -> None:
        body = self.sheet(ui, _("Niuniu"))
        for mode, icon, cell in zip(Mode, _ICONS, body.row(2, 186).split(len(Mode), 10), strict=True):
            self._draw_mode(ui, cell, mode, icon)
        self._draw_options(ui, body.row(192, 76))
        for seat in range(len(self.players)):
            self._draw_seat(ui, body.row(282 + seat // 2 * 80, 72).split(2, 10)[seat % 2], seat)
        self.draw_foot(ui, body)
        learn = self._leave_for_school
        ui.button("learn", body.row(body.h - 46, 44).column(0, 230), _("Learn Niuniu"), learn, icon="cap")
        ui.canvas.text(
            _("For score only"), body.row(body.h - 46, 44).column(-230, 230), 17, theme.SOFT_INK, "right"
        )

    def _leave_for_school(self) -> None:
        self.remember()
        self.nav.show_school("niuniu")

    def _draw_mode(self, ui: Controls, cell: Box, mode: Mode, icon: str) -> None:
        canvas, on = ui.canvas, mode is self._setup.rules.mode
        fill = theme.JADE if on else theme.BUTTON_PAPER
        canvas.panel(cell, fill, 14, theme.GOLD if on else theme.PAPER_LINE, 3 if on else 1.5)
        ui.area(f"mode:{mode}", cell, partial(self._set_rule, "mode", mode), 14)
        draw_medal(canvas, "tick" if on else icon, Box.around((cell.cx, cell.y + 32), 52, 52))
        canvas.bold(mode_name(mode), cell.row(60, 32).inset(6, 0), 22, theme.GOLD_LIGHT if on else theme.INK)
        ink = theme.TEXT if on else theme.SOFT_INK
        canvas.paragraph(mode_meaning(mode), cell.row(92, 86).inset(10, 0), 16, ink, "centre")

    def _draw_options(self, ui: Controls, box: Box) -> None:
        def labelled(left: float, width: float, label: str) -> Box:
            ui.canvas.text(label, box.column(left, width).row(0, 28), 17, theme.SOFT_INK, "left")
            return box.column(left, width).row(32, 42)

        counts, lengths = ([(each, str(each)) for each in values] for values in (SEAT_COUNTS, NIUNIU_LENGTHS))
        ui.choice("seats", labelled(0, 300, _("Players")), counts, len(self.players), self._set_seats)
        ui.choice("rounds", labelled(328, 170, _("Rounds")), lengths, self._setup.rounds, self._set_rounds)
        switch, specials = [(False, _("Off")), (True, _("On"))], partial(self._set_rule, "specials")
        place = labelled(526, 250, _("Special hands"))
        ui.choice("specials", place, switch, self._setup.rules.specials, specials)
        ways = [(True, _("I pick")), (False, _("Auto pick"))]
        picking = partial(self.services.preferences.change, "pick_bull")
        place = labelled(804, 300, _("Finding the bull"))
        ui.choice("pick_bull", place, ways, self.settings.pick_bull, picking)

    def _draw_seat(self, ui: Controls, row: Box, seat: int) -> None:
        players, face = self.players, Box(row.x + 8, row.y + 6, 60, 60)
        ui.canvas.panel(row, theme.PAPER_DARK, 12)
        draw_face(ui.canvas, players, seat, face)
        picker = partial(
            CharacterPicker,
            cast(players)[seat],
            lambda new: self.recast(seat, recast(players, seat, new)),
        )
        ui.area(f"character{seat}", face, self.opener(picker), 30)
        self.draw_name(ui, row.column(76, 256).inset(0, 15), seat)
        kinds = [("person", _("Person")), ("computer", _("Computer"))]
        cell = row.column(340, row.w - 350).inset(0, 15)
        ui.choice(
            f"seat{seat}",
            cell,
            kinds,
            players[seat].kind,
            lambda kind: self.set_player(seat, replace(players[seat], kind=kind)),
        )
