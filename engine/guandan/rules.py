"""House rules, the deck, and reading both from outside."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal

import msgspec

from engine.cards import JOKERS, RANKS, SUITS, Card, Cards, InputError, parse_card, parse_rank, quoted
from engine.jsondata import convert, lowered

SEATS, COPIES, HAND_SIZE = 4, 2, 27
DECK: Cards = (*(rank + suit for suit in SUITS for rank in RANKS), *JOKERS) * COPIES
# From this many cards down, a seat's count is called out and shown.
CALLED_FROM = 10
Levels = tuple[str, str]
FIRST_LEVELS: Levels = ("2", "2")


class Rules(msgspec.Struct, frozen=True, omit_defaults=True, kw_only=True, forbid_unknown_fields=True):
    tribute: bool = True
    return_card: Literal["ten", "any"] = "ten"
    ace_tries: Literal[3] | None = None


def side_of(seat: int) -> int:
    return seat % 2


def partner_of(seat: int) -> int:
    return (seat + 2) % SEATS


def seats_after(seat: int) -> tuple[int, ...]:
    """In the order of play, ending with the seat itself."""
    return tuple((seat + step) % SEATS for step in range(1, SEATS + 1))


def parse_rules(data: Mapping[str, Any]) -> Rules:
    try:
        rules: Rules = convert(lowered(data, "return_card"), Rules)
    except InputError as error:
        raise InputError(f"rules: {error}") from None
    return rules


def check_copies(cards: Iterable[Card]) -> None:
    for card, count in Counter(cards).items():
        if count > COPIES:
            raise InputError(f"there are {count} of {card}, but two decks hold only {COPIES}")


def parse_cards(texts: Iterable[str]) -> Cards:
    cards = tuple(map(parse_card, texts))
    check_copies(cards)
    return cards


def parse_levels(levels: Sequence[str]) -> Levels:
    return parse_rank(levels[0]), parse_rank(levels[1])


def check_seat(seat: int) -> None:
    if seat not in range(SEATS):
        raise InputError(f"there is no seat {quoted(seat)}: seats are 0 to {SEATS - 1}")
