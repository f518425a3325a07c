"""Measure how often what the coach reads of the other hands is true."""

import argparse
from collections import Counter

from engine.bots import make_bot
from engine.cards import Cards, missing_from
from engine.selfplay import play_deal
from engine.shengji.coach.reading import Inference, Sign, inferences
from engine.shengji.deal import history
from engine.shengji.match import Match, next_deal, view_of, with_deal
from engine.shengji.presets import PRESETS
from engine.shengji.view import Phase, SeatView


def is_true(inference: Inference, hand: Cards, view: SeatView) -> bool:
    held = view.order.in_suit(hand, inference.suit)
    certain = {
        Sign.VOID: not held,
        Sign.NO_PAIR: len(set(held)) == len(held),
        Sign.HOLDS: not missing_from(hand, inference.cards),
    }
    return certain.get(inference.sign, not any(inference.rules_out(card, view) for card in hand))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=60, help="the presets take turns")
    parser.add_argument("--level", default="master")
    parser.add_argument("--think-ms", type=int, default=20)
    args, presets = parser.parse_args(), list(PRESETS.values())
    made, right = Counter[Sign](), Counter[Sign]()
    for seed in range(args.deals):
        match = next_deal(Match(rules=presets[seed % len(presets)]), f"reading/{seed}")
        match = play_deal(match, [make_bot(args.level, seed, args.think_ms)] * match.rules.seats)
        for deal in (it for it in history(match.deal) if it.phase is Phase.PLAYING and it.turn == 0):
            view = view_of(with_deal(match, deal), 0)
            for each in inferences(view):
                made[each.sign] += 1
                right[each.sign] += is_true(each, deal.hands[each.seat], view)
    for sign in filter(made.get, Sign):
        print(f"{sign}: true in {right[sign]} of {made[sign]} ({right[sign] / made[sign]:.0%})")


if __name__ == "__main__":
    main()
