"""The modes and house rules, and the make-up of the deck."""

from collections import Counter
from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Any

import msgspec

from engine.cards import JOKERS, RANKS, SUITS, Card, Cards, InputError, parse_card, quoted
from engine.jsondata import convert, lowered

DECK: Cards = tuple(rank + suit for suit in SUITS for rank in RANKS)
HAND_SIZE = 5
SEAT_COUNTS = range(2, 7)
STAKES = (1, 2, 3, 4, 5)


class Mode(StrEnum):
    OPEN_BID = "open_bid"
    FREE_BID = "free_bid"
    ROTATING = "rotating"
    BULL_BANKS = "bull_banks"
    SHOWDOWN = "showdown"


class Rules(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    mode: Mode = Mode.OPEN_BID
    specials: bool = True

    @property
    def shows_four(self) -> bool:
        """Whether four cards are seen before the stakes. In the other modes none is."""
        return self.mode is Mode.OPEN_BID

    @property
    def bids(self) -> tuple[int, ...]:
        """What a seat may bid. 0 is a pass, and in a free bid 1 is to volunteer."""
        return {Mode.OPEN_BID: (0, 1, 2, 3, 4), Mode.FREE_BID: (0, 1)}.get(self.mode, ())


def parse_rules(data: Mapping[str, Any]) -> Rules:
    for key in data:
        if key not in Rules.__struct_fields__:
            raise InputError(f"unknown rule {quoted(key)}: Niuniu has mode and specials")
    rules: Rules = convert(lowered(data, "mode"), Rules)
    return rules


def parse_cards(texts: Iterable[str]) -> Cards:
    cards = tuple(map(parse_card, texts))
    for card in cards:
        if card in JOKERS:
            raise InputError(f"{card} is not in the Niuniu deck, which has no jokers")
    return cards


def check_one_deck(cards: Iterable[Card]) -> None:
    for card, count in Counter(cards).items():
        if count > 1:
            raise InputError(f"{count} copies of {card} are in play, but the deck has one")
