"""Cards as two-letter strings: rank then suit ("TH"), or "LJ" and "BJ" for the jokers."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Literal, NamedTuple, Protocol

Card = str
Cards = tuple[Card, ...]

SUITS = ("S", "H", "C", "D")
RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K", "A")
LITTLE_JOKER = "LJ"
BIG_JOKER = "BJ"
JOKERS = (LITTLE_JOKER, BIG_JOKER)
NO_TRUMP = "NT"
SUIT_SYMBOLS = {"S": "♠", "H": "♥", "C": "♣", "D": "♦"}

_SYMBOL_LETTERS = {ord(symbol): letter for letter, symbol in SUIT_SYMBOLS.items()}
# Phones append a variation selector to a suit symbol to ask for its emoji form.
_NORMALISE = {**_SYMBOL_LETTERS, 0xFE0E: "", 0xFE0F: ""}
_FACES = frozenset([rank + suit for rank in RANKS for suit in SUITS] + list(JOKERS))
_LONGEST_MESSAGE, _MOST_CARDS_NAMED = 600, 24


class CardOrder(Hashable, Protocol):
    """How a deal ranks the cards, as far as laying them out needs to know."""

    def arranged(self, cards: Iterable[Card]) -> Cards: ...
    def is_trump(self, card: Card) -> bool:
        """Such a card has a star."""

    def is_wild(self, card: Card) -> bool: ...
    def group_of(self, card: Card) -> str:
        """Cards of one group lie together in a hand."""


class FileFault(NamedTuple):
    """What is wrong with a file and where, for a screen to put in its own language. Counts start at 1."""

    kind: Literal["field", "illegal", "result", "value"] = "value"
    deal: int = 0
    action: int = 0
    field: str = ""


class InputError(ValueError):
    """Data from outside that cannot be used. The message names the cause, and is safe to print."""

    fault = FileFault()

    def __init__(self, message: str) -> None:
        super().__init__(printable(message))

    def with_fault(self, fault: FileFault) -> "InputError":
        self.fault = fault
        return self


def printable(text: str) -> str:
    """With control codes written as escapes, and the middle left out if it is long."""
    half = _LONGEST_MESSAGE // 2
    short = text if len(text) <= _LONGEST_MESSAGE else f"{text[:half]}…{text[1 - half :]}"
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in short)


def cards_text(cards: Sequence[Card]) -> str:
    """Cards as they may appear in a message: only the first few of many."""
    rest = len(cards) - _MOST_CARDS_NAMED
    return " ".join(cards[:_MOST_CARDS_NAMED]) + (f" and {rest:,} more" if rest > 0 else "")


def quoted(value: object) -> str:
    """A value as it may appear in a message: on one line and short."""
    text = repr(value)
    return text if len(text) <= 40 else text[:39] + "…"


def _normalised(text: str) -> str:
    return text.strip().translate(_NORMALISE).upper().replace("10", "T")


def parse_card(text: str) -> Card:
    """Read a card as people write it: "TH", "th", "10H", "10♥" or "♥10"."""
    if text in _FACES:
        return text
    card = _normalised(text)
    if text.strip()[:1] in SUIT_SYMBOLS.values():
        card = card[1:] + card[0]
    if card not in _FACES:
        raise InputError(f"{quoted(text)} is not a card")
    return card


def parse_suit(text: str) -> str:
    suit = _normalised(text)
    if suit not in SUITS:
        raise InputError(f"{quoted(text)} is not a suit: use S, H, C or D")
    return suit


def parse_rank(text: str) -> str:
    rank = _normalised(text)
    if rank not in RANKS:
        raise InputError(f"{quoted(text)} is not a rank")
    return rank


def rank_label(rank: str) -> str:
    return "10" if rank == "T" else rank


def without(cards: Iterable[Card], removed: Iterable[Card]) -> Cards:
    """The cards, in order, less one copy for each of `removed`."""
    rest = list(cards)
    for card in removed:
        rest.remove(card)
    return tuple(rest)


def missing_from(hand: Sequence[Card], cards: Sequence[Card]) -> Cards:
    """Those of `cards` that the hand cannot supply."""
    missing: Cards = ()
    for card in dict.fromkeys(cards):
        missing += (card,) * (cards.count(card) - hand.count(card))
    return missing


def digits_in(text: str) -> str:
    """Full-width digits count, as a Chinese keyboard may type them."""
    return "".join(str(int(char)) for char in text if char.isdecimal())
