"""Count the slips of a table of computer players, by kind."""

import argparse
import multiprocessing
from collections import Counter
from functools import partial

from engine.bots import make_bot
from engine.duplicate import mean_and_margin
from engine.games import BOT_LEVELS
from engine.selfplay import play_deal
from engine.shengji.actions import Action, Bury, Play
from engine.shengji.bots.slips import Slip, Slips
from engine.shengji.duplicate import duplicate_deal
from engine.shengji.presets import PRESETS
from engine.shengji.view import SeatView


class Watched:
    """A player whose slips are counted."""

    def __init__(self, level: str, think_ms: int) -> None:
        self._bot, self.slips = make_bot(level, None, think_ms), Counter[Slip]()

    def choose(self, view: SeatView) -> Action:
        action: Action = self._bot.choose(view)
        if isinstance(action, Play | Bury) and (slip := Slips(view).of(action.cards)):
            self.slips[slip] += 1
        return action


def slips_in_deal(args: argparse.Namespace, number: int) -> Counter[Slip]:
    rules, player = PRESETS[args.rules[number % len(args.rules)]], Watched(args.level, args.think_ms)
    play_deal(duplicate_deal(f"{args.seed}/{number}", rules), [player] * rules.seats)
    return player.slips


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", choices=BOT_LEVELS, default="master")
    parser.add_argument("--rules", choices=PRESETS, nargs="+", default=["standard", "two-decks"])
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--think-ms", type=int, default=100)
    parser.add_argument("--seed", default="slips")
    args = parser.parse_args()
    with multiprocessing.Pool() as pool:
        deals = pool.map(partial(slips_in_deal, args), range(args.deals), chunksize=1)
    for slip in Slip:
        print(f"{slip.replace('_', ' ')}: {sum(deal[slip] for deal in deals)}")
    print("{:.2f} ± {:.2f} slips a deal".format(*mean_and_margin([deal.total() for deal in deals])))


if __name__ == "__main__":
    main()
