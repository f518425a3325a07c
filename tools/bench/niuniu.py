"""Measure the Niuniu computer player against players who always bid and stake the same."""

import argparse
import random

from engine.duplicate import mean_and_margin
from engine.niuniu.actions import Bid, Stake
from engine.niuniu.match import Match, next_round, view_of, with_round
from engine.niuniu.player import NiuniuBot
from engine.niuniu.round import apply
from engine.niuniu.rules import SEAT_COUNTS, STAKES, Rules
from engine.niuniu.view import Phase


def lead_over_fixed(rounds: int, seed: int, seats: int, bid: int, stake: int) -> tuple[float, float]:
    """Seat 0's mean gain a round in ten-round matches of the open bid, with its 95% margin."""
    gains, chance = [], random.Random(seed)
    table = match = Match(seats=seats)
    for number in range(rounds):
        match = next_round(table if match.is_over else match, f"{seed}/{number}")
        while (state := match.round).phase is not Phase.OVER:
            seat = state.to_act[0]
            if seat == 0 or state.phase is Phase.SHOWING:
                action = NiuniuBot(chance).choose(view_of(match, seat))
            else:
                action = Bid(seat, bid) if state.phase is Phase.BIDDING else Stake(seat, stake)
            match = with_round(match, apply(state, action))
        gains.append(match.round.shown[0].gain)
    return mean_and_margin(gains)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--seats", type=int, choices=SEAT_COUNTS, default=2)
    parser.add_argument("--bid", type=int, choices=Rules().bids, default=1)
    parser.add_argument("--stake", type=int, choices=STAKES, default=1)
    args = parser.parse_args()
    mean, margin = lead_over_fixed(args.rounds, args.seed, args.seats, args.bid, args.stake)
    print(f"{mean:+.2f} ± {margin:.2f} a round against bid {args.bid} and stake {args.stake}")


if __name__ == "__main__":
    main()
