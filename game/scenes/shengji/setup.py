"""Table set-up: who plays, for how long, and by which house rules."""

from functools import partial

from msgspec.structs import replace

from engine.cards import rank_label
from game.game_settings import GameSettings, game_settings
from game.i18n import _
from game.players import for_seats
from game.scenes.services import Services
from game.scenes.shengji.rules.house_rules import HouseRules
from game.scenes.shengji.rules.picker import rules_button
from game.scenes.table.characters import character_button
from game.scenes.table.seating import SeatingPage
from game.scenes.table.seats_dialog import player_choice
from game.shengji.captions.sides import team_of
from game.shengji.matches import ShengjiSetup
from game.shengji.plugin import SHENGJI
from game.shengji.words.house_rules import low_line_text
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.words import wording


class SetupScene(SeatingPage):
    settings: GameSettings

    def __init__(self, services: Services) -> None:
        self._chosen, self._whose_level = game_settings(services.settings).setup, 0
        super().__init__(
            services, for_seats(self._chosen.players, game_settings(services.settings).rules.seats)
        )

    @property
    def _setup(self) -> ShengjiSetup:
        return self._chosen.with_rules(self.settings.rules)

    def _set(self, name: str, value: object) -> None:
        self._chosen = replace(self._setup, **{name: value})

    def _set_level(self, side: int, level: str) -> None:
        levels = self._setup.levels
        self._set("levels", (*levels[:side], level, *levels[side + 1 :]))

    def remember(self) -> None:
        self._set("players", self.named_players())
        self.services.preferences.change("setup", self._setup)

    def begin(self) -> None:
        self.services.tables.sit_down(SHENGJI.new_match(self._setup))

    def draw(self, ui: Controls) -> None:
        body = self.sheet(ui, _("Table set-up"))
        if len(self.players) != self.settings.rules.seats:
            self.seat_players(for_seats(self.named_players(), self.settings.rules.seats))
        rules_button(ui, self.services.preferences, self.services.nav.open, body.row(0, 46).column(0, 520))
        activate = self.opener(HouseRules, self.services.preferences)
        box = body.row(0, 46).column(532, 230)
        ui.button("house_rules", box, _("House rules"), activate, "paper", icon="pencil")
        self._draw_players(ui, body.row(58, 260))
        self._draw_match(ui, body.row(330, 200))
        if self.settings.rules.is_rarely_held:
            ui.canvas.paragraph(low_line_text(), body.row(-2, 54).column(776, body.w - 776), 17, theme.RED)
        self.draw_foot(ui, body)

    def _draw_players(self, ui: Controls, box: Box) -> None:
        """One column for two pairs. Otherwise two: a side in each, or the seats in order."""
        rules = self._setup.rules
        for index, seat in enumerate(sorted(range(rules.seats), key=rules.side_of)):
            if rules.is_two_pairs:
                row = box.row(index * 64 + index // 2 * 8, 60)
                label, animal, name = row.column(12, 72), row.column(90, 144), row.column(244, 290)
            else:
                column, line = divmod(index, -(-rules.seats // 2))
                row = box.row(line * 66, 60).split(2, 10)[column]
                label, animal, name = row.column(8, 22), row.column(30, 92), row.column(124, 214)
            ui.canvas.panel(row, theme.PAPER_DARK, 12)
            side = team_of(rules, seat)
            words = wording.team_name(side) if side is not None and rules.is_two_pairs else str(seat + 1)
            ui.canvas.bold(words, label, 18, theme.INK if side is None else theme.TEAM_INKS[side], "left")
            character_button(ui, self.open, animal, self.players, seat, partial(self.recast, seat))
            self.draw_name(ui, name.inset(0, 9), seat)
            choice = Box(name.right + 10, row.y, row.right - name.right - 20, row.h).inset(0, 9)
            player_choice(ui, seat, choice, self.players[seat], partial(self.set_player, seat))

    def _draw_match(self, ui: Controls, box: Box) -> None:
        setup, canvas = self._setup, ui.canvas
        left, right = box.split(2, 40)

        def labelled(column: Box, index: int, label: str) -> Box:
            row = column.row(8 + index * 58, 42)
            canvas.text(label, row.column(0, 160), 18, theme.INK, "left")
            return row.column(166, row.w - 166)

        lengths = [(deals, wording.length_name(deals)) for deals in setup.lengths]
        pick = partial(self._set, "max_deals")
        ui.choice("length", labelled(left, 0, _("Length")), lengths, setup.deal_limit, pick)
        hands = [(False, _("Hidden")), (True, _("Open, for practice"))]
        pick = partial(self._set, "open_hands")
        ui.choice("open_hands", labelled(left, 1, _("Hands")), hands, setup.open_hands, pick)
        note = (
            _("Everyone sees all the hands and may undo.")
            if setup.open_hands
            else _("People who share the screen hand over between turns.")
        )
        canvas.paragraph(note, left.row(116, 56).column(166, left.w - 166), 16, theme.SOFT_INK)
        levels = [(level, rank_label(level)) for level in setup.rules.levels]
        if setup.rules.calls:
            seats = [
                (seat, wording.player_name(self.named_players(), seat)) for seat in range(setup.rules.seats)
            ]
            whose = self._whose_level % setup.rules.seats
            choose = partial(setattr, self, "_whose_level")
            ui.stepper("whose_level", labelled(right, 0, _("Starting level of")), seats, whose, choose)
            cell = labelled(right, 1, _("Starts at"))
            ui.stepper("level", cell, levels, setup.levels[whose], partial(self._set_level, whose))
        for side in () if setup.rules.calls else (0, 1):
            cell = labelled(right, side, _("{team} starts at").format(team=wording.team_name(side)))
            ui.stepper(f"level{side}", cell, levels, setup.levels[side], partial(self._set_level, side))
        dealers: list[tuple[int | None, str]] = [
            (None, _("Whoever declares") if setup.levels == setup.rules.first_levels else _("Drawn by lot"))
        ]
        dealers += [
            (seat, wording.player_name(self.named_players(), seat)) for seat in range(self._setup.rules.seats)
        ]
        place = labelled(right, 2, _("First dealer"))
        ui.stepper("dealer", place, dealers, setup.dealer, partial(self._set, "dealer"))
