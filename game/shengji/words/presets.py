"""The presets' names, and a line on each, in the language on screen."""

from engine.shengji.presets import PRESETS, nearest_preset
from engine.shengji.rules import Rules
from game.i18n import _


def preset_words(preset: str) -> tuple[str, str]:
    rules = PRESETS[preset]
    if rules.calls:
        name = _("Find friends, {count}").format(count=rules.seats)
        return name, _("{decks} decks, the dealer calls {calls}").format(decks=rules.decks, calls=rules.calls)
    return {
        "standard": (_("Standard rules"), _("4 decks, from 5")),
        "tractor": (_("Tractor rules"), _("4 decks, tractors")),
        "two-decks": (_("Two decks"), _("80 points")),
        "constant-twos": (_("Constant twos"), _("2 decks, from 3")),
        "with-a-joker": (_("With a joker"), _("To declare, 2 decks")),
        "steal-kitty": (_("Steal the kitty"), _("With 2 decks")),
        "three-decks": (_("Three decks"), _("120 points")),
        "four-whole-decks": (_("Four whole decks"), _("With bombs")),
        "one-deck": (_("One deck"), _("40 points")),
        "three-a-side": (_("Three a side"), _("6 players, fixed sides")),
    }[preset]


def rules_name(rules: Rules) -> str:
    """A preset's name, or that of the preset which the rules vary."""
    preset = nearest_preset(rules)
    name = preset_words(preset)[0]
    return name if rules == PRESETS[preset] else _("{preset}, varied").format(preset=name)
