"""Fit the weights that master uses to guess hidden hands, and write engine/bots/master/beliefs.json.

Deals are played by a mix of players, so that no one style is learned. For two hidden cards in different
hands, a logistic model learns to tell the true deal from the one with the cards swapped: the same choice
that the sampler makes.
"""

import argparse
import json
import math
import multiprocessing
import random
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from engine.bots import make_bot
from engine.bots.master import beliefs
from engine.bots.master.clues import Clue, Clues
from engine.bots.master.deduction import Deduction
from engine.bots.master.question import options_for
from engine.duplicate import duplicate_deal
from engine.kernel.bridge import holders
from engine.selfplay import step
from engine.shengji.actions import Action
from engine.shengji.match import Match, view_of
from engine.shengji.presets import PRESETS
from engine.shengji.view import Phase, SeatView

_STYLES = (*["policy"] * 5, "regular", "regular", "beginner")
_RULES = ("standard", "tractor", "standard", "tractor", "two-decks")
_TEMPERATURE = 2.0
_VIEW_CHANCE = 0.15
_SWAPS_A_VIEW = 70
_SHRINK = 10.0
Example = dict[Clue, int]


class _LoosePolicy:
    """Stands in for master, whose search is slow and often departs from the policy's first choice."""

    def __init__(self, chance: random.Random) -> None:
        self._chance = chance

    def choose(self, view: SeatView) -> Action:
        options = options_for(view, self._chance.getrandbits(62))
        odds = [math.exp(option.log_odds / _TEMPERATURE) for option in options]
        return options[0].action if view.is_declaring else self._chance.choices(options, odds)[0].action


def _examples(match: Match, chance: random.Random) -> Iterator[Example]:
    """For each swap that the rules allow, the true deal's clues less the swapped deal's."""
    deal = match.deal
    view = view_of(match, deal.turn)
    clues, deduction = Clues(view), Deduction(view)
    hands = dict(zip(holders(view.rules), map(Counter, (*deal.hands, deal.kitty)), strict=True))
    lengths = {holder: Counter(map(view.order.suit.get, hand.elements())) for holder, hand in hands.items()}
    hidden = [
        (holder, card)
        for holder, hand in hands.items()
        for card in (hand - deduction.known[holder]).elements()
    ]
    for _ in range(_SWAPS_A_VIEW if len(hidden) > 1 else 0):
        (one, first), (other, second) = chance.sample(hidden, 2)
        moves = ((first, one, other), (second, other, one))
        if (
            one == other
            or first == second
            or any(
                hands[to][card] >= deduction.most[to].get(card, view.rules.copies) for card, _, to in moves
            )
        ):
            continue
        example: Counter[Clue] = Counter()
        for card, holder, taker in moves:
            suit = view.order.suit[card]
            for seat, held, count in ((holder, 1, example.update), (taker, 0, example.subtract)):
                count(clues.of_card(seat, card))
                count(clues.of_crowd(seat, suit, clues.standing(seat, card), hands[seat][card] - held))
                if view.order.suit[first] != view.order.suit[second]:
                    count(clues.of_length(seat, suit, lengths[seat][suit] - held))
        yield {clue: count for clue, count in example.items() if count}


def _play(number: int) -> list[Example]:
    seed = f"beliefs/{number}"
    chance, match = random.Random(seed), duplicate_deal(seed, PRESETS[_RULES[number % len(_RULES)]])
    styles = chance.choices(_STYLES, k=4)
    bots = [_LoosePolicy(chance) if style == "policy" else make_bot(style, number) for style in styles]
    found: list[Example] = []
    while match.deal.phase is not Phase.OVER:
        if match.deal.trump and chance.random() < _VIEW_CHANCE:
            found += _examples(match, chance)
        match = step(match, bots)
    return found


def _fit(examples: list[Example]) -> dict[Clue, float]:
    names = {clue: None for example in examples for clue in example}
    index = {clue: at for at, clue in enumerate(names)}
    rows = np.repeat(np.arange(len(examples)), list(map(len, examples)))
    columns = np.array([index[clue] for example in examples for clue in example])
    counts = np.array([count for example in examples for count in example.values()], float)
    held_out = np.arange(len(examples)) >= 0.9 * len(examples)
    curvature = np.bincount(columns, counts**2 / 4) + _SHRINK
    weights, momentum = np.zeros(len(index)), np.zeros(len(index))
    for _ in range(150):
        wrong = 1 / (1 + np.exp(np.bincount(rows, counts * weights[columns], len(examples))))
        slope = np.bincount(columns, counts * (wrong * ~held_out)[rows]) - _SHRINK * weights
        momentum = 0.85 * momentum + 0.15 * slope / curvature
        weights += momentum
    loss = -np.log(1 - wrong[held_out]).mean()
    print(f"{len(examples)} swaps; held-out log loss {loss:.4f}, against {np.log(2):.4f} for no guess")
    return dict(zip(index, weights.tolist(), strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1200)
    with multiprocessing.Pool() as pool:
        examples = [each for found in pool.imap(_play, range(parser.parse_args().deals), 8) for each in found]
    rows = sorted(
        json.dumps([clue[0], *map(int, clue[1:]), round(weight, 2)])
        for clue, weight in _fit(examples).items()
        if abs(weight) >= 0.015
    )
    Path(beliefs.__file__).with_suffix(".json").write_text("[\n" + ",\n".join(rows) + "\n]\n", "utf-8")


if __name__ == "__main__":
    main()
