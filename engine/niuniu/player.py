"""The computer player, whose advice is also the hint."""

import random
from bisect import bisect_right

import msgspec

from engine.niuniu.actions import Action, Bid, Show, Stake
from engine.niuniu.odds import Odds, bid_for, odds_for
from engine.niuniu.rules import STAKES
from engine.niuniu.view import Phase, SeatView

# The least edge over the banker that is worth each stake from 2 up.
_EDGES_TO_STAKE = (0.0, 0.1, 0.2, 0.3)
_BLIND_STAKES = (1, 1, 2, 2, 3, 3, 4, 5)


class Advice(msgspec.Struct, frozen=True):
    """`amount` is None where no card has been seen, and so every choice is worth the same."""

    odds: Odds
    amount: int | None


def advise(view: SeatView) -> Advice:
    """For a seat that is to bid or stake."""
    banker = view.banker if view.bids else None
    bankers_bids = [] if banker is None else [bids[banker] for bids in (*view.past_bids, view.bids)]
    odds = odds_for(view.hand, view.rules.specials, bankers_bids)
    if not view.hand:
        return Advice(odds, None)
    bidding = view.phase is Phase.BIDDING
    return Advice(odds, bid_for(odds.edge) if bidding else STAKES[bisect_right(_EDGES_TO_STAKE, odds.edge)])


class NiuniuBot:
    def __init__(self, chance: random.Random) -> None:
        self._chance = chance

    def choose(self, view: SeatView) -> Action:
        assert view.seat is not None
        if view.phase is Phase.SHOWING:
            return Show(view.seat)
        bidding = view.phase is Phase.BIDDING
        amount = advise(view).amount if view.hand else None
        if amount is None:
            amount = self._chance.choice(view.rules.bids if bidding else _BLIND_STAKES)
        return Bid(view.seat, amount) if bidding else Stake(view.seat, amount)
