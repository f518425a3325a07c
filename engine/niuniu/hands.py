"""What five cards are worth."""

from collections.abc import Sequence
from enum import IntEnum
from functools import cache
from itertools import combinations

from engine.cards import SUITS, Card, Cards

# From low to high.
RANK_ORDER = "A23456789TJQK"
_SMALL_TOTAL = 10


class Kind(IntEnum):
    """The classes of hand, from low to high. Up to BULLBULL, the value is the number of the bull."""

    NONE, BULL1, BULL2, BULL3, BULL4, BULL5, BULL6, BULL7, BULL8, BULL9 = range(10)
    BULLBULL, FACES, BOMB, SMALL = range(10, 14)

    @property
    def label(self) -> str:
        return self.name.lower()

    @property
    def is_special(self) -> bool:
        return self > Kind.BULLBULL

    @property
    def multiplier(self) -> int:
        return (1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 3, 4, 5, 5)[self]


def value_of(card: Card) -> int:
    return min(10, RANK_ORDER.index(card[0]) + 1)


def total_of(cards: Sequence[Card]) -> int:
    return sum(map(value_of, cards))


def is_bull(three: Sequence[Card]) -> bool:
    return len(three) == 3 and total_of(three) % 10 == 0


def find_bull(cards: Sequence[Card]) -> Cards:
    """Three of the cards that add up to a multiple of ten, or none."""
    return next(filter(is_bull, combinations(cards, 3)), ())


@cache
def kind_of_ranks(ranks: str, specials: bool) -> Kind:
    """Suits never change a hand's class. Five sorted ranks, so that the cache stays small."""
    if specials:
        if set(ranks) <= set("A234") and total_of(ranks) <= _SMALL_TOTAL:
            return Kind.SMALL
        if ranks.count(ranks[2]) == len(SUITS):
            return Kind.BOMB
        if set(ranks) <= set("JQK"):
            return Kind.FACES
    return Kind(total_of(ranks) % 10 or 10) if find_bull(ranks) else Kind.NONE


def kind_of(hand: Sequence[Card], specials: bool = True) -> Kind:
    return kind_of_ranks("".join(sorted([card[0] for card in hand])), specials)


def height_of(card: Card) -> tuple[int, int]:
    return RANK_ORDER.index(card[0]), -SUITS.index(card[1])


def deciding_card(hand: Sequence[Card], kind: Kind) -> Card:
    """What settles a tie between equal classes: the top card, or for a bomb the top of its four."""
    ranks = [card[0] for card in hand]
    return max((card for card in hand if kind is not Kind.BOMB or ranks.count(card[0]) > 1), key=height_of)


def strength(hand: Sequence[Card], specials: bool = True) -> tuple[Kind, int, int]:
    """The greater wins. No two hands from one deck are equal."""
    kind = kind_of(hand, specials)
    return kind, *height_of(deciding_card(hand, kind))


def laid_out(hand: Cards, specials: bool, three: Cards = ()) -> tuple[Cards, Cards]:
    """The hand as it is shown: a bull's three and its two, a bomb's four and its one, or all five."""
    kind, ordered = kind_of(hand, specials), tuple(sorted(hand, key=height_of, reverse=True))
    if kind is Kind.BOMB:
        three = tuple(card for card in hand if card[0] == deciding_card(hand, kind)[0])
    else:
        three = hand if kind.is_special or kind is Kind.NONE else three or find_bull(ordered)
    return tuple(it for it in ordered if it in three), tuple(it for it in ordered if it not in three)
