"""Play seeded deals of every preset on the engine and on the kernel, and compare them after each move.

The moves come from the kernel's list and from a random player of the engine's, so each judges the other's.
"""

import argparse
import multiprocessing
import random

from engine.duplicate import duplicate_deal
from engine.kernel.bridge import lanes_for, table_for
from engine.kernel.moves import Moves
from engine.shengji.actions import Action, Play
from engine.shengji.deal import Deal, apply
from engine.shengji.match import view_of, with_deal
from engine.shengji.presets import PRESETS
from engine.shengji.scoring import score_deal
from engine.shengji.view import Phase
from tests.support.helpers import random_action, random_step

_ENGINES_SHARE = 0.15


def compare_deal(seed: int) -> int:
    """The number of plays. It raises where the two differ."""
    chance, rules = random.Random(seed), list(PRESETS.values())[seed % len(PRESETS)]
    match, moves, plays = duplicate_deal(f"kernel/{seed}", rules), Moves(), 0
    while match.deal.phase is not Phase.PLAYING:
        match = random_step(match, chance)
    deal: Deal = match.deal
    table, lanes = table_for(view_of(match, deal.turn), [*deal.hands, deal.kitty]), lanes_for(deal.order)
    while deal.tally is None:
        seat = deal.turn
        assert table.turn == seat, seed
        if chance.random() < _ENGINES_SHARE:
            action: Action = random_action(view_of(with_deal(match, deal), seat), chance)
        else:
            moves.wide = chance.random() < 0.5
            moves.generate(table)
            action = Play(seat, lanes.unpack(moves.cards[chance.randrange(moves.count)]))
        assert isinstance(action, Play), seed
        deal, table.move, plays = apply(deal, action), lanes.pack(action.cards), plays + 1
        table.play()
        assert table.hands[seat] == lanes.pack(deal.hands[seat]), seed
    assert (table.cards_left, table.total()) == (0, deal.tally.total), seed
    assert table.defenders == sum(1 << seat for seat in deal.defenders), seed
    hooked, friends = table.is_hooked(), deal.friends
    outcome = score_deal(table.total(), deal.dealer, deal.levels, rules, hooked=hooked, friends=friends)
    assert deal.outcome == outcome, seed
    return plays


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=100_000)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    args = parser.parse_args()
    with multiprocessing.Pool() as pool:
        plays = sum(pool.imap_unordered(compare_deal, range(args.first, args.first + args.deals), 50))
    print(f"{args.deals} deals of {len(PRESETS)} presets, and {plays} plays: the engine and the kernel agree")


if __name__ == "__main__":
    main()
