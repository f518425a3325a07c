"""Which suit a card plays in and how high it stands, once trumps and level are known."""

from collections.abc import Iterable, Sequence
from functools import cache

from engine.cards import BIG_JOKER, JOKERS, LITTLE_JOKER, NO_TRUMP, SUITS, Card, Cards
from engine.shengji.rules import Rules, faces_of

TRUMPS = "T"


class Order:
    """Suit and step of every card. Steps count from 0 in each suit; neighbours differ by one.

    The `constant` trumps are those of any deal: the jokers, the level cards and any constant twos. Before a
    suit is declared, `trump` is None and they are the only ones. So it is in no-trump, where no card of a
    trump suit stands above its equals.
    """

    def __init__(self, trump: str | None, level: str, ranks: tuple[str, ...], constant_twos: bool) -> None:
        self.trump, self.level, self.constant_twos = trump, level, constant_twos
        self._deck = faces_of(ranks)
        constant_ranks = ("2", level) if constant_twos else (level,)
        plain = [rank for rank in ranks if rank not in constant_ranks]
        self.top_plain = len(plain) - 1
        self.constant = frozenset((*(rank + suit for rank in constant_ranks for suit in SUITS), *JOKERS))
        self.suit = {it: TRUMPS if it in self.constant or it[1] == trump else it[1] for it in self._deck}
        steps_a_rank = 1 if trump == NO_TRUMP else 2
        jokers = len(plain) + steps_a_rank * len(constant_ranks)
        self.step: dict[Card, int] = {LITTLE_JOKER: jokers, BIG_JOKER: jokers + 1}
        for suit in SUITS:
            self.step.update({rank + suit: step for step, rank in enumerate(plain)})
            for at, rank in enumerate(constant_ranks):
                self.step[rank + suit] = len(plain) + steps_a_rank * at + (suit == trump)
        # The deck runs in suit order and the sort is stable, so equal cards stay in suit order.
        self.faces: dict[str, Cards] = {
            suit: tuple(
                sorted((card for card in self._deck if self.suit[card] == suit), key=self.step.__getitem__)
            )
            for suit in (TRUMPS, *SUITS)
            if suit != trump
        }
        self.place = {card: place for faces in self.faces.values() for place, card in enumerate(faces)}

    def group_of(self, card: Card) -> str:
        return self.suit[card]

    def is_trump(self, card: Card) -> bool:
        return card in self.constant or card[1] == self.trump

    def is_wild(self, card: Card) -> bool:
        return False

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
    return _cached_order(trump, level, rules.ranks, rules.constant_twos)
