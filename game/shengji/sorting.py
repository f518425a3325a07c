"""The order in which a hand is held."""

import math
from collections import Counter
from functools import lru_cache
from itertools import groupby

from engine.cards import Cards
from engine.shengji.order import Order
from game.settings import SortOrder


@lru_cache(maxsize=16)
def sorted_hand(cards: Cards, order: Order, sort: SortOrder) -> Cards:
    """Trumps first and suits together. `sort` orders the cards within a suit.

    Sets first still leaves the jokers, level cards and any constant twos at the head of the trumps.
    """
    copies, result = Counter(cards), []
    for _suit, run in groupby(order.arranged(cards), order.suit.__getitem__):
        suit = list(run)
        if sort == "sets":
            suit.sort(key=lambda card: -(math.inf if card in order.constant else copies[card]))
        result += suit[::-1] if sort == "low" else suit
    return tuple(result)
