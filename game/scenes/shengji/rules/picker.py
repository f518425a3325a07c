"""Choosing the form of Shengji. One choice serves the lobby, table set-up, events and hosting."""

import math
from collections.abc import Callable
from functools import partial

from engine.shengji.presets import PRESETS, nearest_preset
from engine.shengji.rules import Rules
from game.game_settings import GameSettings, game_settings
from game.i18n import _
from game.players import for_seats
from game.preferences import Preferences
from game.scenes.base import Dialog
from game.scenes.game_screens import Form
from game.scenes.lobby.forms import FormGrid, draw_form_cards
from game.scenes.shengji.rules.house_rules import (
    HouseRules,
    RulesDialog,
    family_sets,
    name_in,
)
from game.shengji.captions.sides import team_of
from game.shengji.words.presets import preset_about, preset_words, rules_name
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Controls
from game.ui.table.players import draw_player

_PICTURES = {
    "standard": "AH AH AH AH",
    "tractor": "9C 9C 8C 8C",
    "two-decks": "BJ BJ 2H 2H",
    "constant-twos": "2S 2H 2C 2D",
    "with-a-joker": "BJ 2H",
    "steal-kitty": "2D 2D 2S 2S",
    "three-decks": "KS KS KS",
    "four-whole-decks": "3D 3D 3D 3D",
    "one-deck": "KH TS 5D",
}
_FOR_MORE = {preset: rules for preset, rules in PRESETS.items() if not rules.is_two_pairs}


def offered_rules(settings: GameSettings) -> list[Rules]:
    return list(
        dict.fromkeys([*PRESETS.values(), *(own.rules for own in family_sets(settings)), settings.rules])
    )


def rules_button(ui: Controls, preferences: Preferences, show: Callable[[Dialog], None], box: Box) -> None:
    """It names the rules in force, and opens the picker."""
    label = _("Rules: {name}").format(
        name=name_in(game_settings(preferences.settings), game_settings(preferences.settings).rules)
    )
    ui.button("pick_rules", box, label, lambda: show(RulesPicker(preferences)), "paper", icon="book")


def _draw_ring(rules: Rules, canvas: Canvas, box: Box) -> None:
    """A table with its players round it."""
    face, players = box.h * 0.42, for_seats((), rules.seats)
    canvas.panel(box.inset(face / 2), theme.JADE, box.h / 2 - face / 2, theme.WOOD_EDGE[0], 2)
    for seat in range(rules.seats):
        angle = math.tau * seat / rules.seats
        at = box.cx + (box.w - face) / 2 * math.sin(angle), box.cy + (box.h - face) / 2 * math.cos(angle)
        draw_player(canvas, players, seat, team_of(rules, seat), Box.around(at, face, face))


def _picture(preset: str) -> Callable[[Canvas, Box], None]:
    if preset in _PICTURES:
        return partial(draw_form_cards, _PICTURES[preset])
    return partial(_draw_ring, PRESETS[preset])


def _preset_form(preset: str, chosen: Rules, choose: Callable[[Rules], None]) -> Form:
    rules, name = PRESETS[preset], preset_words(preset)[0]
    return Form(
        f"preset:{preset}",
        name,
        *preset_about(preset),
        _picture(preset),
        rules == chosen,
        partial(choose, rules),
    )


def shengji_forms(
    preferences: Preferences, show: Callable[[Dialog], None], then: Callable[[], None] = lambda: None
) -> list[Form]:
    """`then` is called when rules have been chosen, and `show` to ask more."""
    settings = game_settings(preferences.settings)

    def choose(rules: Rules) -> None:
        preferences.change("rules", rules)
        then()

    own = [
        Form(
            f"own:{at}",
            name_in(settings, it.rules),
            _("Your own rules, based on {preset}.").format(preset=preset_words(nearest_preset(it.rules))[0]),
            "",
            _picture(nearest_preset(it.rules)),
            it.rules == settings.rules,
            partial(choose, it.rules),
        )
        for at, it in enumerate(family_sets(settings))
    ]
    more = Form(
        "more_seats",
        rules_name(settings.rules) if settings.rules in _FOR_MORE.values() else _("Five to eight"),
        _("Call a card to find your friends, or play three a side."),
        _("Zhao pengyou"),
        _picture("find-friends"),
        settings.rules in _FOR_MORE.values(),
        lambda: show(MoreSeatsPicker(preferences)),
    )
    house_rules = Form(
        "house_rules",
        _("House rules"),
        _("Change any rule, and keep the set under a name."),
        "",
        lambda canvas, box: canvas.picture("ledger", box),
        False,
        lambda: show(HouseRules(preferences)),
    )
    return [*own, *(_preset_form(it, settings.rules, choose) for it in _PICTURES), more, house_rules]


class RulesPicker(RulesDialog):
    """`asking` is for the first launch."""

    def __init__(self, preferences: Preferences, *, asking: bool = False) -> None:
        super().__init__(preferences)
        self._asking, self._grid = asking, FormGrid(self._forms())
        self.pages = self._grid.pages

    def _forms(self) -> list[Form]:
        return shengji_forms(
            self.preferences, lambda dialog: self.close_and(partial(self.open, dialog)), self.escape
        )

    def draw(self, ui: Controls) -> None:
        body = self.sheet(
            ui, _("Which Shengji do you know?") if self._asking else _("Which Shengji?"), 1220, 650
        )
        self._grid.draw(ui, body.row(4, 486), self._forms())
        foot = body.row(body.h - 52, 52)
        self.pages.draw(ui, foot.column(-200, 200).inset(0, 5))
        note = _("You can change this in the lobby at any time.")
        ui.canvas.paragraph(note, foot.column(0, body.w / 2 - 110), 17, theme.SOFT_INK)
        self.close_button(ui, body)


class MoreSeatsPicker(RulesDialog):
    def _choose(self, rules: Rules) -> None:
        self.preferences.change("rules", rules)
        self.close()

    def draw(self, ui: Controls) -> None:
        body = self.sheet(ui, _("How many are playing?"), 1200, 640)
        forms = [_preset_form(it, self.settings.rules, self._choose) for it in _FOR_MORE]
        FormGrid(()).draw(ui, body.row(4, 470), forms)
        note = _(
            "In Find friends the dealer calls a card, and whoever plays it joins them. Computers fill any "
            "empty seats."
        )
        ui.canvas.paragraph(note, body.row(243, 231).split(3, 8)[2].inset(14), 20)
        self.close_button(ui, body)
