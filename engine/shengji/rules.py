"""House rules, the presets, and the make-up of the deck."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

import msgspec

from engine.cards import JOKERS, RANKS, SUITS, Card, Cards, InputError, parse_card, parse_rank, quoted

SEATS = 4
LEVELS = RANKS[RANKS.index("5") :]
FACES: Cards = tuple(rank + suit for suit in SUITS for rank in LEVELS) + JOKERS
Levels = tuple[str, str]

CHOICES: Mapping[str, tuple[object, ...]] = {
    "tractors": (False, True),
    "failed_throw": ("lowest", "beaten"),
    "protect_sets": (False, True),
    "throw_penalty": (0, 10),
    "takeover": tuple(range(80, 241, 20)),
    "level_step": tuple(range(20, 121, 20)),
}
_FACE_SET = frozenset(FACES)


class Rules(msgspec.Struct, frozen=True, omit_defaults=True, kw_only=True):
    """The house rules of one match. docs/rules.md explains each."""

    tractors: bool = False
    failed_throw: str = "lowest"
    protect_sets: bool = False
    throw_penalty: int = 0
    must_play: tuple[str, ...] = ()
    takeover: int = 160
    level_step: int = 80

    copies: ClassVar[int] = 4
    kitty_size: ClassVar[int] = 8

    def __post_init__(self) -> None:
        for name, allowed in CHOICES.items():
            value = getattr(self, name)
            if type(value) is not type(allowed[0]) or value not in allowed:
                options = ", ".join(msgspec.json.encode(option).decode() for option in allowed)
                raise InputError(f"rule {name} cannot be {quoted(value)}: use one of {options}")
        stops = set(map(parse_level, self.must_play))
        msgspec.structs.force_setattr(self, "must_play", tuple(level for level in LEVELS if level in stops))

    @property
    def deck(self) -> Cards:
        return FACES * self.copies

    @property
    def cards_to_deal(self) -> int:
        return len(FACES) * self.copies - self.kitty_size

    @property
    def hand_size(self) -> int:
        return self.cards_to_deal // SEATS


def parse_rules(data: Mapping[str, Any]) -> Rules:
    """Rules from their JSON object. A missing key takes its default; an unknown one is an error."""
    for key in data:
        if key not in Rules.__struct_fields__:
            raise InputError(f"unknown rule {quoted(key)}: known are {', '.join(Rules.__struct_fields__)}")
    stops = data.get("must_play", ())
    if not isinstance(stops, list | tuple) or not all(isinstance(stop, str) for stop in stops):
        raise InputError('rule must_play must be a list of levels, such as ["5", "T", "K"]')
    return Rules(**data)


def parse_level(text: str) -> str:
    try:
        rank = parse_rank(text)
    except InputError:
        rank = ""
    if rank not in LEVELS:
        raise InputError(f"{quoted(text)} is not a level: use one of {' '.join(LEVELS)}")
    return rank


STANDARD = Rules()
TRACTOR = Rules(tractors=True, failed_throw="beaten")


def parse_levels(pair: tuple[str, str]) -> Levels:
    return parse_level(pair[0]), parse_level(pair[1])


def parse_cards(texts: Iterable[str]) -> Cards:
    """Cards as people write them, each of which must be in the Shengji deck."""
    cards = tuple(map(parse_card, texts))
    for card in cards:
        if card not in _FACE_SET:
            raise InputError(f"{card} is not in the Shengji deck, which has no 2, 3 or 4")
    return cards


def check_copies(*groups: Iterable[Card]) -> None:
    """Refuse cards that are in play together more often than the deck holds them."""
    for card, count in Counter(card for group in groups for card in group).items():
        if count > Rules.copies:
            raise InputError(f"{count} copies of {card} are in play, but the deck has {Rules.copies}")


def side_of(seat: int) -> int:
    return seat % 2


def partner_of(seat: int) -> int:
    return (seat + 2) % SEATS


def seats_from(first: int) -> tuple[int, ...]:
    return tuple((first + offset) % SEATS for offset in range(SEATS))
