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


def preset_about(preset: str) -> tuple[str, str]:
    """A sentence on it, and the other names that players know it by."""
    if PRESETS[preset].calls:
        return preset_words(preset)[1], _("Zhao pengyou")
    return {
        "standard": (_("Four decks, from 5. Sets, but no tractors."), _("Four-deck Shengji")),
        "tractor": (_("Four decks, from 5. Pairs in a row join up."), _("Four-deck Tuolaji")),
        "two-decks": (_("From 2 to A, with tractors and no-trump."), _("80 Points, Tractor")),
        "constant-twos": (_("Two decks, from 3. Every 2 is a trump."), _("Changzhu")),
        "with-a-joker": (_("Two decks. You need a joker to declare."), _("Daiwang liangzhu")),
        "steal-kitty": (_("Two decks. Outbid the dealer for the kitty."), _("Chaodipi")),
        "three-decks": (_("Triples as well as pairs, in a longer deal."), _("120 Points")),
        "four-whole-decks": (_("From 2 to A, and a quad is a bomb."), _("160 Points")),
        "one-deck": (_("The shortest game, with no pairs."), _("40 Points, Da baifen")),
        "three-a-side": (preset_words(preset)[1], _("San da san")),
    }[preset]


def rules_name(rules: Rules) -> str:
    """A preset's name, or that of the preset which the rules vary."""
    preset = nearest_preset(rules)
    name = preset_words(preset)[0]
    return name if rules == PRESETS[preset] else _("{preset}, varied").format(preset=name)
