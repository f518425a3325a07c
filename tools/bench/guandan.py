"""Time the listing and the arranging of Guandan hands, with nothing cached from an earlier hand."""

import argparse
import random
import statistics
import time
from collections.abc import Callable
from functools import partial

from engine.cards import RANKS, Cards, without
from engine.guandan import planning
from engine.guandan.listing import list_plays
from engine.guandan.order import Order, order_for
from engine.guandan.rules import DECK, HAND_SIZE


def _hard_hand(chance: random.Random, order: Order) -> Cards:
    """Both wild cards, and in every other hand only two suits, which gives the most straight flushes."""
    pool = without(DECK, (order.wild,) * 2)
    pool = tuple(card for card in pool if card[1] in "SH") if chance.random() < 0.5 else pool
    return (order.wild, order.wild, *chance.sample(pool, HAND_SIZE - 2))


def _milliseconds(work: Callable[[], object]) -> float:
    planning.forget_plans()
    began = time.process_time()
    work()
    return 1000 * (time.process_time() - began)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=300)
    chance, orders = random.Random(0), list(map(order_for, RANKS))
    hands = [(_hard_hand(chance, it), it) for it in chance.choices(orders, k=parser.parse_args().hands)]
    for name, work in (("listing", list_plays), ("arranging", planning.best_plan)):
        times = [_milliseconds(partial(work, *each)) for each in hands]
        print(f"{name}: median {statistics.median(times):.1f} ms, slowest {max(times):.1f} ms")


if __name__ == "__main__":
    main()
