"""How the cards rank at a level."""

from collections.abc import Iterable
from functools import cache

from engine.cards import JOKERS, RANKS, SUITS, Card, Cards


def rank_of(card: Card) -> str:
    """A joker is a rank of its own."""
    return card if card in JOKERS else card[0]


class Order:
    """`ranks` go from low to high, and `strength` is each one's place there."""

    def __init__(self, level: str) -> None:
        self.level, self.wild = level, level + "H"
        self.ranks = (*(rank for rank in RANKS if rank != level), level, *JOKERS)
        self.strength = {rank: at for at, rank in enumerate(self.ranks)}

    def strength_of(self, card: Card) -> int:
        return self.strength[rank_of(card)]

    def is_trump(self, card: Card) -> bool:
        """Guandan has no trumps, but its level cards are marked as they are."""
        return rank_of(card) == self.level

    def is_wild(self, card: Card) -> bool:
        return card == self.wild

    def group_of(self, card: Card) -> str:
        return rank_of(card)

    def arranged(self, cards: Iterable[Card]) -> Cards:
        """Highest first, with the wild cards before the other level cards."""

        def place(card: Card) -> tuple[int, bool, int]:
            return -self.strength_of(card), card != self.wild, 0 if card in JOKERS else SUITS.index(card[1])

        return tuple(sorted(cards, key=place))


@cache
def order_for(level: str) -> Order:
    return Order(level)
