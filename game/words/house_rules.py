"""Each house rule's name, meaning and options, in the language on screen."""

from typing import NamedTuple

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


def house_rules(rules: Rules) -> dict[str, tuple[str, list[HouseRule]]]:
    """By group, with its title."""
    on_off: list[tuple[object, str]] = [(False, _("Off")), (True, _("On"))]

    def numbers(key: str) -> list[tuple[object, str]]:
        return [(value, str(value)) for value in choices_for(rules.decks)[key]]

    cards = [
        HouseRule("seats", _("Players"), _("More players may need more decks."), numbers("seats")),
        HouseRule(
            "partners",
            _("Partners"),
            _("Every other seat, or whoever plays a card that the dealer calls."),
            [("fixed", _("Fixed sides")), ("called", _("Find friends"))],
        ),
        HouseRule("decks", _("Decks"), _("Each has both jokers and 100 points."), numbers("decks")),
        HouseRule(
            "lowest",
            _("Lowest card"),
            _("From 5, the 2s, 3s and 4s are left out. Levels start here too."),
            [("2", "2"), ("5", "5")],
        ),
        HouseRule(
            "no_trump",
            _("No-trump"),
            _("Two or more identical jokers may be declared, and then no suit is trumps."),
            on_off,
        ),
        HouseRule(
            "steal_kitty",
            _("Steal the kitty"),
            _("After a burial, a higher declaration changes trumps and takes the kitty."),
            on_off,
        ),
    ]
    play = [
        HouseRule(
            "tractors",
            _("Tractors"),
            _("Sets on consecutive steps, such as 88 99, join and must be followed as one."),
            on_off,
        ),
        HouseRule(
            "short_tractors",
            _("Short tractors"),
            _("If you have no tractor as long as the one led, you must play a shorter one."),
            on_off,
        ),
        HouseRule("bombs", _("Bombs"), _("A quad beats a tractor of two pairs."), on_off),
        HouseRule(
            "protect_sets",
            _("Protect sets"),
            _("You need not break a triple or quad to follow a narrower set."),
            on_off,
        ),
        HouseRule(
            "failed_throw",
            _("A failed throw plays"),
            _("Its lowest part, or the lowest of the parts that could be beaten."),
            [("lowest", _("Lowest part")), ("beaten", _("Beaten part"))],
        ),
        HouseRule(
            "throw_penalty",
            _("Throw penalty"),
            _("The points a failed throw costs the side that tried it."),
            numbers("throw_penalty"),
        ),
    ]
    scoring = [
        HouseRule(
            "takeover",
            _("Take-over line"),
            low_line_text()
            if rules.is_rarely_held
            else _("The points the attackers need to take over the deal."),
            numbers("takeover"),
        ),
        HouseRule(
            "level_step",
            _("Points per level"),
            _("The points above the line that the attackers need for each level."),
            numbers("level_step"),
        ),
        HouseRule(
            "rise_limit",
            _("Attackers' rise"),
            _("The most levels that the attackers can gain in one deal."),
            [(3, "3"), (None, _("Any number"))],
        ),
        HouseRule(
            "kitty_multiplier",
            _("Kitty multiplier"),
            _("By the last lead: ×2, ×4, ×8 for a single, pair, triple; or twice its cards."),
            [("doubling", _("Doubling")), ("per_card", _("Cards × 2"))],
        ),
        HouseRule(
            "hook",
            _("The hook"),
            _("At level J, taking over with a jack on the last trick sends the dealer back to the start."),
            on_off,
        ),
        HouseRule(
            "must_play",
            _("Must-play levels"),
            _("These cannot be skipped. A side must win as dealer there to go on."),
            [],
        ),
    ]
    return {
        "cards": (_("Table and trumps"), cards),
        "play": (_("Play of the cards"), play),
        "scoring": (_("Scoring"), scoring),
    }
