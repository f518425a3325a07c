"""Each house rule's name, meaning and options, in the language on screen."""

from typing import NamedTuple

from engine.cards import rank_label
from engine.shengji.presets import PRESETS, can_matter, nearest_preset
from engine.shengji.rules import Rules, choices_for
from game.i18n import _


class HouseRule(NamedTuple):
    """`must_play` has no options, since any of the levels may be chosen."""

    key: str
    name: str
    meaning: str
    options: list[tuple[object, str]]


def low_line_text() -> str:
    return _("With so low a line the dealer seldom holds, so a match has a limit of deals.")


def failed_throw_rule(rules: Rules) -> str:
    return {
        "lowest": _("A failed throw is taken back, and its lowest part is played."),
        "beaten": _("A failed throw plays its lowest part that could be beaten."),
        "smallest": _("Of the parts that could be beaten, a failed throw plays the one with fewest cards."),
    }[rules.failed_throw]


def undeclared_rule(rules: Rules) -> str:
    return {
        "drawn": _("If nobody declares, a suit is drawn."),
        "kitty": _("If nobody declares, the kitty is turned up until a card names a suit."),
        "no_trump": _("If nobody declares, the deal is no-trump."),
    }[rules.undeclared]


def joker_rule() -> str:
    return _("To declare, you must also show a joker: the big one for ♥ ♦, the little one for ♠ ♣.")


def _switch(key: str, name: str, meaning: str) -> HouseRule:
    return HouseRule(key, name, meaning, [(False, _("Off")), (True, _("On"))])


def _number(rules: Rules, key: str, name: str, meaning: str) -> HouseRule:
    return HouseRule(key, name, meaning, [(value, str(value)) for value in choices_for(rules.decks)[key]])


def _table(rules: Rules) -> list[HouseRule]:
    return [
        _number(rules, "seats", _("Players"), _("More players may need more decks.")),
        HouseRule(
            "partners",
            _("Partners"),
            _("Every other seat, or whoever plays a card that the dealer calls."),
            [("fixed", _("Fixed sides")), ("called", _("Find friends"))],
        ),
        _number(rules, "decks", _("Decks"), _("Each has both jokers and 100 points.")),
        HouseRule(
            "lowest",
            _("Lowest card"),
            _("From 5, the 2s, 3s and 4s are left out. Levels start here too."),
            [("2", "2"), ("5", "5")],
        ),
    ]


def _trumps(rules: Rules) -> list[HouseRule]:
    return [
        _switch(
            "constant_twos",
            _("Constant twos"),
            _("Every 2 is a trump, just below the level cards. Levels start at 3."),
        ),
        _switch("joker_to_declare", _("With a joker"), joker_rule()),
        _switch(
            "no_trump",
            _("No-trump"),
            _("Two or more identical jokers may be declared, and then no suit is trumps."),
        ),
        _switch("self_counter", _("Counter yourself"), _("The declarer may counter like anyone else.")),
        HouseRule(
            "undeclared",
            _("When nobody declares"),
            undeclared_rule(rules),
            [("drawn", _("Draw a suit")), ("kitty", _("Turn the kitty")), ("no_trump", _("No-trump"))],
        ),
        _switch(
            "steal_kitty",
            _("Steal the kitty"),
            _("After a burial, a higher declaration changes trumps and takes the kitty."),
        ),
    ]


def _play(rules: Rules) -> list[HouseRule]:
    return [
        _switch(
            "tractors",
            _("Tractors"),
            _("Sets on consecutive steps, such as 88 99, join and must be followed as one."),
        ),
        _switch(
            "short_tractors",
            _("Short tractors"),
            _("If you have no tractor as long as the one led, you must play a shorter one."),
        ),
        _switch("bombs", _("Bombs"), _("A quad beats a tractor of two pairs.")),
        _switch(
            "protect_sets",
            _("Protect sets"),
            _("You need not break a triple or quad to follow a narrower set."),
        ),
        HouseRule(
            "failed_throw",
            _("A failed throw plays"),
            failed_throw_rule(rules),
            [("lowest", _("Lowest part")), ("beaten", _("Beaten part")), ("smallest", _("Fewest cards"))],
        ),
        _number(
            rules,
            "throw_penalty",
            _("Throw penalty"),
            _("The points a failed throw costs the side that tried it."),
        ),
    ]


def _points(rules: Rules) -> list[HouseRule]:
    line = (
        low_line_text() if rules.is_rarely_held else _("The points the attackers need to take over the deal.")
    )
    multipliers = {
        "doubling": (_("Doubling"), _("By the last lead: ×2 for a single, ×4 for a pair, ×8 for a triple.")),
        "per_card": (_("Cards × 2"), _("Twice the cards in the last lead, or in a throw's largest part.")),
        "whole_lead": (_("Whole lead × 2"), _("Twice all the cards in the last lead, a throw's too.")),
    }
    return [
        _number(rules, "takeover", _("Take-over line"), line),
        _number(
            rules,
            "level_step",
            _("Points per level"),
            _("The points above the line that the attackers need for each level."),
        ),
        HouseRule(
            "kitty_multiplier",
            _("Kitty multiplier"),
            multipliers[rules.kitty_multiplier][1],
            [(value, name) for value, (name, _meaning) in multipliers.items()],
        ),
    ]


def _levels() -> list[HouseRule]:
    return [
        _switch(
            "takeover_rises",
            _("Rise on taking over"),
            _("Attackers who take over rise one level more, even with just enough points."),
        ),
        HouseRule(
            "rise_limit",
            _("Attackers' rise"),
            _("The most levels that the attackers can gain in one deal."),
            [(3, "3"), (None, _("Any number"))],
        ),
        _switch(
            "hook",
            _("The hook"),
            _("At level J, taking over with a jack on the last trick sends the dealer back to the start."),
        ),
        HouseRule(
            "must_play",
            _("Must-play levels"),
            _("These cannot be skipped. A side must win as dealer there to go on."),
            [],
        ),
    ]


def house_rules(rules: Rules) -> dict[str, tuple[str, list[HouseRule]]]:
    """Those that can matter, by group, with its title."""
    groups = {
        "table": (_("Seats and decks"), _table(rules)),
        "trumps": (_("Making trumps"), _trumps(rules)),
        "play": (_("Play of the cards"), _play(rules)),
        "points": (_("Counting points"), _points(rules)),
        "levels": (_("Going up"), _levels()),
    }
    return {
        group: (title, [it for it in each if can_matter(it.key, rules)])
        for group, (title, each) in groups.items()
    }


def changed_rules(rules: Rules) -> list[tuple[str, str]]:
    """The name and the value of each rule that differs from the nearest preset's."""
    preset = PRESETS[nearest_preset(rules)]
    return [
        (rule.name, dict(rule.options)[value] if rule.options else "/".join(map(rank_label, value)))
        for _title, group in house_rules(rules).values()
        for rule in group
        if (value := getattr(rules, rule.key)) != getattr(preset, rule.key)
    ]


def change_lines(rules: Rules) -> list[str]:
    return [_("{rule}: {value}.").format(rule=name, value=value) for name, value in changed_rules(rules)]
