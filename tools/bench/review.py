"""Measure the review: its time, what it charges good and random play, and the blunders that it finds."""

import argparse
import random
import statistics
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor

from engine.bots import make_bot
from engine.cards import Cards
from engine.coach.grading import REVIEW_MS, grade
from engine.coach.hints import hints
from engine.coach.review import Decision, decisions
from engine.coach.why import Kind
from engine.selfplay import play_deal
from engine.shengji.actions import Action, Bury, Play
from engine.shengji.match import Match, next_deal
from engine.shengji.rules import STANDARD, TRACTOR
from engine.shengji.selection import Follower
from engine.shengji.view import Phase, Played, SeatView, trick_of

_REGULAR = make_bot("regular")
_BLUNDER_SWING = 30


def random_cards(view: SeatView, chance: random.Random) -> Cards:
    """Any legal burial or follow, or a lead of one card or set."""
    hand = chance.sample(view.hand, len(view.hand))
    if view.phase is Phase.BURYING:
        return tuple(hand[: view.rules.kitty_size])
    if view.table:
        return Follower(view.lead, view.hand, view.order, view.rules).complete((), hand) or ()
    return (hand[0],) * chance.randint(1, hand.count(hand[0]))


class _RandomPlayer:
    def __init__(self, seed: int) -> None:
        self._chance = random.Random(seed)

    def choose(self, view: SeatView) -> Action:
        if view.seat is None or view.trump is None:
            return _REGULAR.choose(view)
        action = Bury if view.phase is Phase.BURYING else Play
        return action(view.seat, random_cards(view, self._chance))


def _decisions(seed: int, *, at_random: bool = False) -> list[Decision]:
    """In a deal among regulars, or with seat 0 playing at random."""
    start = next_deal(Match(rules=(STANDARD, TRACTOR)[seed % 2]), f"review/{seed}")
    match = play_deal(
        start, [_RandomPlayer(seed) if at_random else _REGULAR, *[_REGULAR] * (STANDARD.seats - 1)]
    )
    return list(decisions(match))


def loss_of_seat_0(seed: int, *, at_random: bool, think_ms: int = REVIEW_MS) -> float:
    own = (each for each in _decisions(seed, at_random=at_random) if each.seat == 0)
    return sum(grade(each.view, each.played, think_ms).loss for each in own)


def _trick_gain(view: SeatView, cards: Cards) -> int:
    trick = trick_of((*view.table, Played(view.to_act[0], cards)), view.order, view.rules)
    return (
        trick.points if STANDARD.side_of(trick.winner) == STANDARD.side_of(view.to_act[0]) else -trick.points
    )


def blunders(seed: int) -> Iterator[tuple[SeatView, Cards]]:
    """Last plays to a trick that swing it 30 points or more against the side, beside regular's play."""
    chance = random.Random(seed)
    for _action, _seat, view, played, _calls in _decisions(seed):
        if len(view.table) == STANDARD.seats - 1:
            worst = min(
                (random_cards(view, chance) for _ in range(20)), key=lambda cards: _trick_gain(view, cards)
            )
            if _trick_gain(view, played) - _trick_gain(view, worst) >= _BLUNDER_SWING:
                yield view, worst


def _measure(seed: int) -> tuple[float, float, float, list[bool], list[Kind]]:
    began = time.perf_counter()
    regular = loss_of_seat_0(seed, at_random=False)
    seconds = time.perf_counter() - began
    found = [grade(view, cards).loss > 0 for view, cards in blunders(seed)]
    kinds = [
        advice.why.kind for each in _decisions(seed) if each.seat == 0 for advice in hints(each.view, 0)[:1]
    ]
    return seconds, regular, loss_of_seat_0(seed, at_random=True), found, kinds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=20)
    parser.add_argument("--first", type=int, default=0, help="the first deal's seed")
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args()
    with ProcessPoolExecutor(args.jobs) as pool:
        rows = list(pool.map(_measure, range(args.first, args.first + args.deals)))
    seconds, regular, careless, planted, hinted = zip(*rows, strict=True)
    found = [each for deal in planted for each in deal]
    print(f"one seat's deal: median {statistics.median(seconds):.1f} s, slowest {max(seconds):.1f} s")
    print(f"loss a deal: regular {statistics.mean(regular):.1f}, random {statistics.mean(careless):.1f}")
    print(f"planted blunders found: {sum(found)} of {len(found)}")
    kinds = [kind for deal in hinted for kind in deal]
    print(
        f"first hints: {kinds.count(Kind.GENERIC)} of {len(kinds)} generic, {len(set(kinds))} kinds of reason"
    )


if __name__ == "__main__":
    main()
