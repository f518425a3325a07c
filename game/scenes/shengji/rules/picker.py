"""Choosing the form of Shengji. One choice serves the lobby, table set-up, events and hosting."""

import math
from collections.abc import Callable
from functools import partial
from itertools import cycle

from engine.shengji.presets import PRESETS
from engine.shengji.rules import Rules
from game.game_settings import GameSettings, game_settings
from game.i18n import _
from game.players import for_seats
from game.preferences import Preferences
from game.scenes.base import Dialog
from game.scenes.shengji.rules.house_rules import (
    HouseRules,
    RulesDialog,
    draw_family_sets,
    family_sets,
    name_in,
)
from game.shengji.captions.sides import team_of
from game.shengji.words.presets import preset_words, rules_name
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Controls
from game.ui.table.cards import card_sprite, fan
from game.ui.table.players import draw_player

_COLOURS = ("red", "orange", "jade", "teal", "blue", "plum")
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
_FOR_FOUR = {preset: PRESETS[preset] for preset in _PICTURES}
_IN_THE_LOBBY = 6
_FOR_MORE = {preset: rules for preset, rules in PRESETS.items() if not rules.is_two_pairs}


def _more_seats_words(settings: GameSettings) -> tuple[str, str]:
    chosen = settings.rules in _FOR_MORE.values()
    return _("Five to eight"), rules_name(settings.rules) if chosen else _("Find friends")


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


def draw_preset_tiles(
    ui: Controls, preferences: Preferences, show: Callable[[Dialog], None], box: Box
) -> None:
    """A row of small tiles: the commonest presets, and then the ways to the rest.

    They are dark, so that they do not compete with the way to play.
    """
    canvas, settings = ui.canvas, game_settings(preferences.settings)

    def tile(name: str, cell: Box, words: tuple[str, str], activate: Callable[[], None], *, on: bool) -> None:
        lit = name in (ui.hovered, ui.focus)
        canvas.panel(cell.moved(0, 3), theme.SHADOW, 14)
        edge = theme.GOLD_LIGHT if lit else theme.GOLD if on else theme.PLATE_EDGE
        canvas.panel(cell, theme.JADE if on else theme.PLATE, 14, edge, 3.5 if on else 1.5)
        ui.area(name, cell, activate, 14)
        if words[1]:
            canvas.bold(words[0], cell.row(7, 28).inset(5, 0), 20, theme.TEXT)
            canvas.text(words[1], cell.row(36, 20).inset(4, 0), 15, theme.GOLD_LIGHT if on else theme.MUTED)
        else:
            canvas.paragraph(words[0], cell.inset(8, 4), 19, theme.TEXT, "centre")
        if on:
            badge = Box(cell.right - 18, cell.y - 9, 24, 24)
            canvas.panel(badge, theme.BUTTON_GOLD, 12, theme.GOLD_DARK, 1.2)
            canvas.picture("tick", badge.inset(4))

    *cells, decks, more, last = box.split(_IN_THE_LOBBY + 3, 5)
    for (preset, rules), cell in zip(_FOR_FOUR.items(), cells, strict=False):
        choose = partial(preferences.change, "rules", rules)
        tile(f"preset:{preset}", cell, preset_words(preset), choose, on=rules == settings.rules)
    chosen = settings.rules in list(_FOR_FOUR.values())[_IN_THE_LOBBY:]
    words = _("Other decks"), rules_name(settings.rules) if chosen else _("1, 3 or 4 whole")
    tile("other_decks", decks, words, lambda: show(RulesPicker(preferences)), on=chosen)
    words, chosen = _more_seats_words(settings), settings.rules in _FOR_MORE.values()
    tile("more_seats", more, words, lambda: show(MoreSeatsPicker(preferences)), on=chosen)
    own = settings.rules not in PRESETS.values()
    words = (name_in(settings, settings.rules), "") if own else (_("House rules"), _("Your family's way"))
    tile("house_rules", last, words, lambda: show(HouseRules(preferences)), on=own)


class RulesPicker(RulesDialog):
    """`asking` is for the first launch."""

    def __init__(self, preferences: Preferences, *, asking: bool = False) -> None:
        super().__init__(preferences)
        self._asking = asking

    def _choose(self, rules: Rules) -> None:
        self.preferences.change("rules", rules)
        self.close()

    def _go_on_to(self, dialog: Callable[[Preferences], Dialog]) -> None:
        self.close()
        self.open(dialog(self.preferences))

    def draw(self, ui: Controls) -> None:
        own = family_sets(self.settings)
        title = _("Which Shengji do you know?") if self._asking else _("Which Shengji?")
        body = self.sheet(ui, title, 1240, 600 + 62 * bool(own))
        cells = [*body.row(4, 208).split(6, 10), *body.row(222, 208).split(5, 10)]
        for (preset, rules), cell, colour in zip(_FOR_FOUR.items(), cells, cycle(_COLOURS), strict=False):
            on = rules == self.settings.rules
            picture = self._tile(
                ui,
                f"preset:{preset}",
                cell,
                colour,
                preset_words(preset),
                partial(self._choose, rules),
                on=on,
            )
            cards = _PICTURES[preset].split()
            for card, box in zip(cards, fan(len(cards), picture), strict=True):
                ui.canvas.sprite(card_sprite(ui.canvas, card, box.w, None), box.centre)
        words, on = _more_seats_words(self.settings), self.settings.rules in _FOR_MORE.values()
        more = partial(self._go_on_to, MoreSeatsPicker)
        picture = self._tile(ui, "more_seats", cells[-2], "teal", words, more, on=on)
        _draw_ring(ui.canvas, picture, PRESETS["find-friends"])
        words, edit = (_("House rules"), _("Your family's way")), partial(self._go_on_to, HouseRules)
        picture = self._tile(ui, "house_rules", cells[-1], "orange", words, edit, on=False)
        ui.canvas.picture("ledger", picture)
        draw_family_sets(ui, self.settings, body.row(442, 50), lambda each: self._choose(each.rules))
        note = body.row(body.h - 52, 52).column(0, body.w / 2 - 110)
        ui.canvas.paragraph(_("You can change this in the lobby at any time."), note, 17, theme.SOFT_INK)
        self.close_button(ui, body)

    def _tile(
        self,
        ui: Controls,
        name: str,
        cell: Box,
        colour: str,
        words: tuple[str, str],
        activate: Callable[[], None],
        *,
        on: bool,
    ) -> Box:
        """Returns the place for its picture."""
        canvas, top = ui.canvas, cell.row(7, 122).inset(7, 0)
        canvas.panel(cell, theme.GOLD_LIGHT if on else theme.PAPER_DARK, 16, theme.GOLD_DARK, 3 * on)
        canvas.panel(top, theme.TILES[colour], 12)
        canvas.picture("rays", top.inset(3), theme.WHITE)
        canvas.bold(words[0], cell.row(134, 36).inset(8, 0), 26, theme.INK)
        canvas.text(words[1], cell.row(172, 26).inset(8, 0), 18, theme.SOFT_INK)
        ui.area(name, cell, activate, 16)
        if on:
            badge = Box(cell.right - 24, cell.y - 6, 30, 30)
            canvas.panel(badge, theme.BUTTON_GOLD, 15, theme.GOLD_DARK, 1.2)
            canvas.picture("tick", badge.inset(5))
        return top.inset(24, 11)


class MoreSeatsPicker(RulesPicker):
    def draw(self, ui: Controls) -> None:
        body = self.sheet(ui, _("How many are playing?"), 1200, 470)
        cells = body.row(4, 208).split(len(_FOR_MORE), 12)
        for (preset, rules), cell, colour in zip(_FOR_MORE.items(), cells, _COLOURS, strict=False):
            choose, on = partial(self._choose, rules), rules == self.settings.rules
            words = (
                _("{count} players").format(count=rules.seats),
                _("Find friends") if rules.calls else _("Three a side"),
            )
            _draw_ring(
                ui.canvas, self._tile(ui, f"preset:{preset}", cell, colour, words, choose, on=on), rules
            )
        note = _(
            "In Find friends the dealer calls a card, and whoever plays it joins them. Computers fill any "
            "empty seats."
        )
        ui.canvas.paragraph(note, body.row(222, 84).inset(80, 0), 20, theme.INK, "centre")
        self.close_button(ui, body)


def _draw_ring(canvas: Canvas, box: Box, rules: Rules) -> None:
    """A table with its players round it."""
    canvas.panel(Box.around(box.centre, 110, 62), theme.JADE, 31, theme.WOOD_EDGE[0], 3)
    players = for_seats((), rules.seats)
    for seat in range(rules.seats):
        angle = math.tau * seat / rules.seats
        at = box.cx + 66 * math.sin(angle), box.cy + 38 * math.cos(angle)
        draw_player(canvas, players, seat, team_of(rules, seat), Box.around(at, 40, 40))
