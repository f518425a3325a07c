"""Shengji's keys and rule book, for the Esc menus."""

from functools import partial

from engine.shengji.presets import in_force
from engine.shengji.rules import Rules
from game.i18n import _
from game.scenes.school.rule_book import RuleBook
from game.scenes.services import Services
from game.scenes.table.menu import GameHelp


def _keys(rules: Rules) -> list[tuple[str, str]]:
    return [
        (_("Click"), _("Choose a card")),
        (_("Drag"), _("Choose several cards")),
        (_("Double-click"), _("Choose a whole set")),
        (_("Right-click"), _("Play the chosen cards")),
        ("← → ↑ ↓", _("Move along your hand")),
        (_("Space"), _("Choose a card")),
        (_("Shift + Space"), _("Choose a whole set")),
        (_("Enter"), _("Play the chosen cards")),
        (_("Backspace"), _("Clear the selection")),
        ("Tab", _("Move between buttons")),
        ("Esc", _("Menu")),
        ("1  2  3  4  5", _("Declare ♠ ♥ ♣ ♦, no-trump"))
        if in_force("no_trump", rules)
        else ("1  2  3  4", _("Declare ♠ ♥ ♣ ♦")),
        ("P", _("Pass")),
        ("H", _("Hint")),
        ("U", _("Undo")),
        ("A", _("Play for me")),
        ("C", _("Card count")),
        ("L", _("Earlier tricks")),
        ("G", _("Last trick")),
        ("T", _("Point cards taken")),
        ("S", _("Score sheet")),
        ("K", _("Kitty")),
        ("R", _("Rule book")),
        ("V", _("Lift the cover")),
        ("F11", _("Full screen")),
    ]


def shengji_help(services: Services, rules: Rules) -> GameHelp:
    return GameHelp(partial(_keys, rules), partial(RuleBook, services, rules))
