"""Which suit a card plays in and how high it stands, once trumps and level are known."""

from collections.abc import Iterable, Sequence
from functools import cache

from engine.cards import BIG_JOKER, JOKERS, LITTLE_JOKER, NO_TRUMP, SUITS, Card, Cards
from engine.shengji.rules import STANDARD, Rules, faces_of

TRUMPS = "T"


class Order:
    """Suit and step of every card. Steps count from 0 in each suit; neighbours differ by one.

    Before a suit is declared, `trump` is None and only level cards and jokers are trumps. So it is in
    no-trump, where no level card stands between the others and the jokers.
    """

    def __init__(self, trump: str | None, level: str, ranks: tuple[str, ...] = STANDARD.ranks) -> None:
        self.trump = trump
        self.level = level
        self._deck = faces_of(ranks)
        plain = [rank for rank in ranks if rank != level]
        self.suit: dict[Card, str] = {}
        self.top_plain = len(plain) - 1
        jokers = len(plain) + (1 if trump == NO_TRUMP else 2)
        self.step: dict[Card, int] = {LITTLE_JOKER: jokers, BIG_JOKER: jokers + 1}
        for card in self._deck:
            rank, suit = card[0], card[1]
            self.suit[card] = TRUMPS if card in JOKERS or rank == level or suit == trump else suit
            if rank == level and card not in JOKERS:
                self.step[card] = len(plain) + (suit == trump)
            elif card not in JOKERS:
                self.step[card] = plain.index(rank)
        # The deck runs in suit order and the sort is stable, so equal cards stay in suit order.
        self.faces: dict[str, Cards] = {
            suit: tuple(
                sorted((card for card in self._deck if self.suit[card] == suit), key=self.step.__getitem__)
            )
            for suit in (TRUMPS, *SUITS)
            if suit != trump
        }
        self.place = {card: place for faces in self.faces.values() for place, card in enumerate(faces)}

    def is_trump(self, card: Card) -> bool:
        return self.suit[card] == TRUMPS

    def is_ruff(self, lead: Sequence[Card], cards: Iterable[Card]) -> bool:
        """Whether the cards are all trumps, played to a side suit."""
        return not self.is_trump(lead[0]) and all(map(self.is_trump, cards))

    def in_suit(self, cards: Iterable[Card], suit: str) -> Cards:
        suit_of = self.suit
        return tuple([card for card in cards if suit_of[card] == suit])

    def common_suit(self, cards: Iterable[Card]) -> str | None:
        """The one suit all the cards play in, if there is one."""
        suits = {self.suit[card] for card in cards}
        return suits.pop() if len(suits) == 1 else None

    def arranged(self, cards: Iterable[Card]) -> Cards:
        """Cards as players hold them: trumps first, side suits in alternating colours, high to low."""
        suits = {"S": "THCD", "H": "TSDC", "C": "THSD"}.get(self.trump or "", "TSHCD")
        return tuple(
            sorted(cards, key=lambda c: (suits.index(self.suit[c]), -self.step[c], self._deck.index(c)))
        )


_cached_order = cache(Order)


def order_for(trump: str | None, level: str, rules: Rules) -> Order:
    return _cached_order(trump, level, rules.ranks)
