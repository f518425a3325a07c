"""The forms of Shengji that have names of their own."""

import contextlib
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from itertools import product
from typing import Any

from engine.cards import InputError
from engine.shengji.rules import RULES, STANDARD, TRACTOR, Rules, choices_for, parse_rules

_TWO_DECKS = {
    "decks": 2,
    "lowest": "2",
    "tractors": True,
    "short_tractors": True,
    "no_trump": True,
    "failed_throw": "smallest",
    "undeclared": "kitty",
    "kitty_multiplier": "per_card",
    "rise_limit": None,
}
_FRIENDS = {**_TWO_DECKS, "decks": 3, "partners": "called"}
_TABLE_KEYS = ("seats", "partners")
DEFAULT_PRESET = "standard"
# Deal numbers hold a preset's place in this list, so add only at its end.
PRESETS: Mapping[str, Rules] = {
    "standard": STANDARD,
    "tractor": TRACTOR,
    "two-decks": parse_rules(_TWO_DECKS),
    "steal-kitty": parse_rules({**_TWO_DECKS, "steal_kitty": True}),
    "three-decks": parse_rules({**_TWO_DECKS, "decks": 3}),
    "four-whole-decks": parse_rules({**_TWO_DECKS, "decks": 4, "bombs": True}),
    "one-deck": Rules(decks=1, lowest="2"),
    "find-friends": parse_rules({**_FRIENDS, "seats": 5}),
    "find-friends-6": parse_rules({**_FRIENDS, "seats": 6}),
    "find-friends-7": parse_rules({**_FRIENDS, "seats": 7}),
    "find-friends-8": parse_rules({**_FRIENDS, "seats": 8, "decks": 4}),
    "three-a-side": parse_rules({**_TWO_DECKS, "decks": 3, "seats": 6}),
    "constant-twos": parse_rules({**_TWO_DECKS, "constant_twos": True}),
    "with-a-joker": parse_rules({**_TWO_DECKS, "joker_to_declare": True}),
}


@lru_cache(maxsize=64)
def nearest_preset(rules: Rules) -> str:
    """The preset of which the rules are a variation: by their table, their cards, and how they play."""

    def differences(name: str) -> list[int]:
        other = PRESETS[name]
        keys = ("decks", "lowest", "constant_twos", "joker_to_declare", "steal_kitty", "tractors")
        table = [rules.partners != other.partners, abs(rules.seats - other.seats)]
        return table + [getattr(rules, key) != getattr(other, key) for key in keys]

    return min(PRESETS, key=differences)


def can_matter(key: str, rules: Rules) -> bool:
    """Whether any value of the rule could change a deal, given the others."""
    return key not in RULES or RULES[key].matters(rules)


def in_force(key: str, rules: Rules) -> bool:
    """Whether a rule that is either on or off is on, and can matter."""
    return bool(getattr(rules, key)) and can_matter(key, rules)


def with_rules(rules: Rules, changes: Mapping[str, Any]) -> Rules:
    """The rules with some changed, and those that depend on the cards put right. Raises InputError."""
    data = {**rules.to_json(), **changes}
    if changes.get("decks", rules.decks) != rules.decks:
        data = {name: it for name, it in data.items() if name not in ("takeover", "level_step")}
        data.update({"steal_kitty": False} if changes["decks"] == 1 else {})
    levels = parse_rules({**data, "must_play": []}).levels
    return parse_rules({**data, "must_play": [it for it in data.get("must_play", ()) if it in levels]})


def with_rule(rules: Rules, key: str, value: Any) -> Rules:
    """The rules with one changed, and the table and the cards changed as little as that takes.

    A rule that it needs is set too, and any rule that needed its old value goes back to its default.
    """
    others = dict([need] if key in RULES and (need := RULES[key].needs.get(value)) else [])
    for name, rule in RULES.items():
        if (need := rule.needs.get(getattr(rules, name))) and need[0] == key and need[1] != value:
            others[name] = getattr(STANDARD, name)
    options = choices_for(rules.decks)
    nearest: dict[str, Sequence[object]] = {
        "seats": sorted(range(4, 9), key=lambda seats: (abs(seats - rules.seats), -seats)),
        "decks": sorted(range(1, 5), key=lambda decks: (abs(decks - rules.decks), -decks)),
        "partners": (rules.partners, *options["partners"]),
        "lowest": (rules.lowest, *options["lowest"]),
        **{name: [it] for name, it in others.items()},
        key: [value],
    }
    for values in product(*nearest.values()):
        with contextlib.suppress(InputError):
            return with_rules(rules, dict(zip(nearest, values, strict=True)))
    return with_rules(rules, {key: value})


def for_two_pairs(rules: Rules) -> Rules:
    return with_rules(rules, {key: getattr(STANDARD, key) for key in _TABLE_KEYS})


def random_rules(below: Callable[[int], int], *, any_table: bool = False) -> Rules:
    """Any mix of the rules, for four in fixed pairs unless `any_table`. `below(n)` draws a number under n."""
    rules = STANDARD
    for key in ("decks", *(it for it in RULES if it != "decks")):
        options = choices_for(rules.decks)[key]
        value = options[below(len(options))]
        need = RULES[key].needs.get(value)
        is_free = not need or getattr(rules, need[0]) == need[1]
        if is_free and (key != "lowest" or can_matter(key, rules)) and (any_table or key not in _TABLE_KEYS):
            rules = with_rule(rules, key, value)
    return with_rule(rules, "must_play", [level for level in rules.levels if below(6) == 0])
