"""The plays that a person is offered one after another, and the cards that can take part in them."""

from functools import lru_cache

from engine.cards import Card, Cards, missing_from, without
from engine.guandan.listing import list_plays
from engine.guandan.order import Order, rank_of
from engine.guandan.plays import Combination, Kind, beats, power
from game.guandan.columns import Column


def _harm(play: Combination, columns: tuple[Column, ...], order: Order) -> int:
    """How much it breaks up: nothing if it takes whole columns, and most if it breaks a bomb or a group."""
    left, harm = list(play.cards), 0
    for column in sorted(columns, key=lambda it: (bool(missing_from(play.cards, it.cards)), it.is_group)):
        taken = without(column.cards, missing_from(left, column.cards))
        left = list(without(left, taken))
        if 0 < len(taken) < len(column.cards):
            harm += 3 if column.play and column.play.is_bomb else 2 if column.is_group else 1
        elif taken == (order.wild,) * len(column.cards):
            harm += 2
    return harm


@lru_cache(maxsize=4)
def answers(columns: tuple[Column, ...], order: Order, against: Combination | None) -> list[Combination]:
    """One for each kind, rank and size: first those that break nothing, and last the bombs.

    On lead they are the columns themselves.
    """
    own = sorted((it.play for it in columns if it.play), key=lambda it: power(it, order))
    if against is None:
        return own
    spare_first = sorted(columns, key=lambda it: (it.is_group, len(it.cards)))
    listed = list_plays(tuple(card for column in spare_first for card in column.cards), order, against)
    harms = {
        it: _harm(it, columns, order) for it in (*(it for it in own if beats(it, against, order)), *listed)
    }
    best: dict[tuple[Kind, str, int], Combination] = {}
    for play in sorted(harms, key=lambda it: (harms[it], sum(map(order.strength_of, it.cards)))):
        best.setdefault((play.kind, play.rank, len(play.cards)), play)
    return sorted(best.values(), key=lambda it: (it.is_bomb, harms[it], power(it, order)))


@lru_cache(maxsize=4)
def useful_cards(hand: Cards, order: Order, against: Combination) -> frozenset[Card]:
    """Those in some play that beats it. Plays are listed in one suit only, and any other would do."""
    plays = list_plays(hand, order, against)
    ranks = {
        rank_of(card)
        for it in plays
        if it.kind is not Kind.STRAIGHT_FLUSH
        for card in it.cards
        if card != order.wild
    }
    return frozenset(card for it in plays for card in it.cards) | {
        card for card in hand if rank_of(card) in ranks
    }
