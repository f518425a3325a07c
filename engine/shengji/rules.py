"""House rules, and the make-up of the deck."""

import contextlib
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from types import MappingProxyType
from typing import Annotated, Any, NamedTuple

import msgspec

from engine.cards import (
    JOKERS,
    NO_TRUMP,
    RANKS,
    SUITS,
    Card,
    Cards,
    InputError,
    parse_card,
    parse_rank,
    parse_suit,
    quoted,
)

# One for each side. With called partners every seat is a side of its own between deals.
Levels = tuple[str, ...]

# The default of a threshold that depends on the number of decks.
BY_DECKS = -1
_LEAST_KITTY, _MOST_KITTY, _LEAST_HAND = 6, 10, 12
_LOW_LINE_A_DECK = 25


class Rule(NamedTuple):
    """What is declared of a house rule, beside its key and its default.

    `values` may depend on the decks. `needs` gives, for a value, the key and value of another rule that it
    needs. `matters` says whether any value could change a deal, given the other rules.
    """

    values: Sequence[object] | Callable[[int], Sequence[object]] = (False, True)
    needs: Mapping[object, tuple[str, object]] = MappingProxyType({})
    matters: Callable[["Rules"], bool] = lambda rules: True


def _has_pairs(rules: "Rules") -> bool:
    return rules.decks > 1


def _has_tractors(rules: "Rules") -> bool:
    return rules.decks > 1 and rules.tractors


def usual_thresholds(decks: int) -> dict[str, int]:
    return {"takeover": 40 * decks, "level_step": 20 * decks}


def _as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _check_choice(name: str, value: object, allowed: tuple[object, ...]) -> None:
    if not any(type(value) is type(option) and value == option for option in allowed):
        options = ", ".join(map(_as_json, allowed))
        raise InputError(f"rule {name} cannot be {quoted(value)}: use one of {options}")


@cache
def faces_of(ranks: tuple[str, ...]) -> Cards:
    """One of each card, in suit order."""
    return tuple(rank + suit for suit in SUITS for rank in ranks) + JOKERS


_RANKS_FROM = {rank: RANKS[at:] for at, rank in enumerate(RANKS)}


class Rules(msgspec.Struct, frozen=True, omit_defaults=True, kw_only=True, forbid_unknown_fields=True):
    """All that varies between forms of Shengji. docs/commands.md lists the fields, which are house rules.

    Their form on the wire and in fingerprints is made from this, so add a rule only at the end.
    """

    tractors: Annotated[bool, Rule(matters=_has_pairs)] = False
    failed_throw: Annotated[str, Rule(("lowest", "beaten", "smallest"))] = "lowest"
    protect_sets: Annotated[bool, Rule(matters=lambda rules: rules.decks > 2)] = False
    throw_penalty: Annotated[int, Rule((0, 10))] = 0
    must_play: tuple[str, ...] = ()
    takeover: Annotated[int, Rule(lambda decks: range(20, 60 * decks + 1, 20))] = BY_DECKS
    level_step: Annotated[int, Rule(range(20, 121, 20))] = BY_DECKS
    decks: Annotated[int, Rule((1, 2, 3, 4))] = 4
    lowest: Annotated[str, Rule(("5", "2"), matters=_has_pairs)] = "5"
    no_trump: Annotated[bool, Rule(matters=_has_pairs)] = False
    steal_kitty: Annotated[bool, Rule(matters=_has_pairs)] = False
    bombs: Annotated[bool, Rule(matters=lambda rules: rules.decks == 4 and rules.tractors)] = False
    short_tractors: Annotated[bool, Rule(matters=_has_tractors)] = False
    hook: Annotated[bool, Rule()] = False
    kitty_multiplier: Annotated[str, Rule(("doubling", "per_card", "whole_lead"))] = "doubling"
    rise_limit: Annotated[int | None, Rule((3, None))] = 3
    seats: Annotated[int, Rule(range(4, 9))] = 4
    partners: Annotated[str, Rule(("fixed", "called"))] = "fixed"
    constant_twos: Annotated[bool, Rule(needs={True: ("lowest", "2")})] = False
    joker_to_declare: Annotated[bool, Rule()] = False
    self_counter: Annotated[bool, Rule(matters=_has_pairs)] = False
    undeclared: Annotated[str, Rule(("drawn", "kitty", "no_trump"), {"no_trump": ("no_trump", True)})] = (
        "drawn"
    )
    takeover_rises: Annotated[bool, Rule()] = False

    def __post_init__(self) -> None:
        _check_choice("decks", self.decks, choices_for(1)["decks"])
        for name, usual in usual_thresholds(self.decks).items():
            if getattr(self, name) == BY_DECKS:
                msgspec.structs.force_setattr(self, name, usual)
        for name, allowed in choices_for(self.decks).items():
            if isinstance(value := getattr(self, name), str):
                # msgspec tells a default, which it leaves out of JSON, by identity.
                msgspec.structs.force_setattr(self, name, sys.intern(value.strip().lower()))
            _check_choice(name, getattr(self, name), allowed)
        for name, rule in RULES.items():
            need = rule.needs.get(value := getattr(self, name))
            if need and getattr(self, need[0]) != need[1]:
                raise InputError(
                    f"rule {name} {_as_json(value)} needs the rule {need[0]} to be {_as_json(need[1])}"
                )
        if self.seats % self.sides:
            raise InputError(f'{self.seats} seats cannot make two equal sides: partners must be "called"')
        if self.hand_size < _LEAST_HAND or self.kitty_size > _MOST_KITTY:
            raise InputError(
                f'rules decks {self.decks} and lowest "{self.lowest}" cannot be dealt to {self.seats} seats: '
                f"they leave hands of {self.hand_size} cards and a kitty of {self.kitty_size}, but a hand "
                f"needs {_LEAST_HAND} and a kitty holds {_MOST_KITTY} at most"
            )
        try:
            stops = {parse_level(stop, self) for stop in self.must_play}
        except InputError as error:
            raise InputError(f"rule must_play: {error}") from None
        msgspec.structs.force_setattr(self, "must_play", tuple(it for it in self.levels if it in stops))

    def to_json(self) -> dict[str, Any]:
        """The keys that differ from their defaults."""
        usual = usual_thresholds(self.decks)
        return {
            key: it for key, it in msgspec.to_builtins(self).items() if key not in usual or it != usual[key]
        }

    @property
    def copies(self) -> int:
        return self.decks

    @property
    def ranks(self) -> tuple[str, ...]:
        """Those in the deck, low to high."""
        return _RANKS_FROM[self.lowest]

    @property
    def levels(self) -> tuple[str, ...]:
        """The ranks that a side can stand at, low to high."""
        return self.ranks[self.constant_twos :]

    @property
    def kitty_size(self) -> int:
        return _LEAST_KITTY + (len(self.faces) * self.decks - _LEAST_KITTY) % self.seats

    @property
    def faces(self) -> Cards:
        return faces_of(self.ranks)

    @property
    def deck(self) -> Cards:
        return self.faces * self.copies

    @property
    def cards_to_deal(self) -> int:
        return len(self.faces) * self.copies - self.kitty_size

    @property
    def hand_size(self) -> int:
        return self.cards_to_deal // self.seats

    @property
    def sides(self) -> int:
        """How many levels are kept. With called partners each seat has its own."""
        return self.seats if self.partners == "called" else 2

    @property
    def calls(self) -> int:
        """How many friends the dealer calls."""
        return self.seats // 2 - 1 if self.partners == "called" else 0

    @property
    def is_two_pairs(self) -> bool:
        """Four seats, with partners opposite."""
        return (self.seats, self.sides) == (4, 2)

    @property
    def is_rarely_held(self) -> bool:
        """With so low a line the dealer holds under one deal in four, and a match to A may never end."""
        return self.takeover <= _LOW_LINE_A_DECK * self.decks

    @property
    def first_levels(self) -> Levels:
        return (self.levels[0],) * self.sides

    def side_of(self, seat: int) -> int:
        """The seat's place in `levels`."""
        return seat % self.sides

    def defenders(self, dealer: int, friends: Sequence[int] = ()) -> tuple[int, ...]:
        """The seats on the dealer's side, given the friends who have joined."""
        return (*range(self.side_of(dealer), self.seats, self.sides), *friends)

    def seats_from(self, first: int) -> tuple[int, ...]:
        return tuple((first + offset) % self.seats for offset in range(self.seats))

    def check_seat(self, seat: int) -> None:
        if seat not in range(self.seats):
            raise InputError(f"there is no seat {quoted(seat)}: seats are 0 to {self.seats - 1}")


RULES: Mapping[str, Rule] = {
    key: rule for key, kind in Rules.__annotations__.items() for rule in getattr(kind, "__metadata__", ())
}


@cache
def choices_for(decks: int) -> Mapping[str, tuple[object, ...]]:
    """The values that each rule may have, but for `must_play`."""
    return {key: tuple(it.values(decks) if callable(it.values) else it.values) for key, it in RULES.items()}


def parse_rules(data: Mapping[str, Any]) -> Rules:
    """Rules from their JSON object. A missing key takes its default; an unknown one is an error."""
    for key in data:
        if key not in Rules.__struct_fields__:
            raise InputError(f"unknown rule {quoted(key)}: known are {', '.join(Rules.__struct_fields__)}")
        if key in ("takeover", "level_step") and data[key] == BY_DECKS:
            raise InputError(f"rule {key} cannot be {BY_DECKS}")
    stops = data.get("must_play", ())
    if not isinstance(stops, list | tuple) or not all(isinstance(stop, str) for stop in stops):
        raise InputError('rule must_play must be a list of levels, such as ["5", "T", "K"]')
    return Rules(**data)


STANDARD = Rules()
TRACTOR = Rules(tractors=True, failed_throw="beaten")


def parse_level(text: str, rules: Rules) -> str:
    with contextlib.suppress(InputError):
        if (rank := parse_rank(text)) in rules.levels:
            return rank
    reason = "constant_twos is true" if rules.constant_twos else f'lowest is "{rules.lowest}"'
    raise InputError(f"{quoted(text)} is not a level when {reason}: use one of {' '.join(rules.levels)}")


def parse_trump(text: str, rules: Rules) -> str:
    if text.strip().upper() != NO_TRUMP:
        return parse_suit(text)
    if not rules.no_trump:
        raise InputError(f"trump cannot be {NO_TRUMP} unless the rule no_trump is true")
    return NO_TRUMP


def parse_levels(pair: Sequence[str], rules: Rules) -> Levels:
    if len(pair) != rules.sides:
        each = "seat" if rules.calls else "side"
        raise InputError(f"there must be {rules.sides} levels, one for each {each}, not {len(pair)}")
    return tuple(parse_level(level, rules) for level in pair)


def parse_cards(texts: Iterable[str], rules: Rules) -> Cards:
    """Cards as people write them, each of which must be in the rules' deck."""
    cards = tuple(map(parse_card, texts))
    for card in cards:
        if card not in JOKERS and card[0] not in rules.ranks:
            absent = " or ".join(", ".join(it for it in RANKS if it not in rules.ranks).rsplit(", ", 1))
            raise InputError(
                f'{card} is not in the Shengji deck, which has no {absent} when lowest is "{rules.lowest}"'
            )
    return cards


def check_copies(*groups: Iterable[Card], rules: Rules) -> None:
    """Refuse cards that are in play together more often than the deck holds them."""
    for card, count in Counter(card for group in groups for card in group).items():
        if count > rules.copies:
            raise InputError(
                f"{count} copies of {card} are in play, but the deck has {rules.copies} (rule decks)"
            )
