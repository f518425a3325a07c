"""Hands and positions for Guandan's tests."""

from typing import Any

from engine.cards import JOKERS, RANKS, without
from engine.guandan.actions import Pass, Play, Return, Tribute
from engine.guandan.deal import Shuffle
from engine.guandan.match import Match, Start, begin_deal
from engine.guandan.order import order_for
from engine.guandan.plays import readings
from engine.guandan.rules import DECK, HAND_SIZE, SEATS, Rules
from engine.guandan.view import Phase, SeatView, Standing, Table
from game.guandan.plugin import GUANDAN


def tangled_hand(chance, size):
    """With its order. Few ranks and suits, and wild cards, give it many runs, flushes and bombs."""
    order, low = order_for(chance.choice(RANKS)), chance.randrange(10)
    ranks = ("A", *RANKS)[low : low + chance.choice((3, 5, 6)) + size // 5]
    suits = chance.choice(("SH", "SHCD")) if size < 15 else "SHCD"
    pool = [it for it in DECK if it != order.wild and (it in JOKERS or (it[0] in ranks and it[1] in suits))]
    wilds = (order.wild,) * chance.randrange(3)
    return (*wilds, *chance.sample(pool, min(len(pool), size - len(wilds)))), order


def dealt(stacked):
    """A deck that gives each seat those cards first, when seat 0 is dealt to first."""
    hands = [stacked.get(seat, "").split() for seat in range(SEATS)]
    rest = list(without(DECK, [card for hand in hands for card in hand]))
    hands = [hand + [rest.pop() for _card in range(HAND_SIZE - len(hand))] for hand in hands]
    return tuple(card for cards in zip(*hands, strict=True) for card in cards)


def position(hand, sizes=(15, 15, 15), top=None):
    """Seat 0 is to play at level 2. `sizes` are the other hands', and `top` a seat and the cards to beat."""
    cards, table = tuple(hand.split()), Table(0, hand_sizes=(len(hand.split()), *sizes))
    if top:
        play = Play(top[0], *readings(tuple(top[1].split()), order_for("2"))[0])
        table = Table(0, (play, *map(Pass, range(top[0] + 1, SEATS))), play, table.hand_sizes)
    standing = Standing(("2", "2"))
    return SeatView(
        seat=0, rules=Rules(), standing=standing, phase=Phase.PLAYING, hand=cards, to_act=(0,), table=table
    )


def match_with(
    stacked: dict[int, str],
    last_order: tuple[int, ...] = (),
    levels: tuple[str, str] = ("2", "2"),
    **fields: Any,
) -> Match:
    """A deal from such a deck, with a tribute due if there is a `last_order`."""
    side = last_order[0] % 2 if last_order else None
    return begin_deal(Match(start=Start(levels, side, last_order), **fields), Shuffle(0, dealt(stacked)))


def after(match, *moves):
    """Each move is cards or "pass", for the seat that is due."""
    for move in moves:
        deal, cards = match.deal, tuple(move.split())
        seat, exchange = deal.to_act[0], {Phase.TRIBUTE: Tribute, Phase.RETURN: Return}.get(deal.phase)
        if exchange or move == "pass":
            action = exchange(seat, cards) if exchange else Pass(seat)
        else:
            action = Play(seat, *readings(cards, order_for(deal.standing.level))[0])
        match = GUANDAN.apply(match, action)
    return match
