"""Choosing a declaration, once the whole hand is known, by playing the deal out under each trump suit."""

from msgspec.structs import replace

from engine.bots.master.deduction import Deduction
from engine.bots.master.goals import worth_of_totals
from engine.bots.master.race import Budget
from engine.cards import SUITS, Cards
from engine.kernel import inline
from engine.kernel.policy import Policy
from engine.kernel.trials import Trials
from engine.shengji.view import Phase, SeatView

_WORLDS_A_ROUND = 2
_FEWEST_WORLDS = 20
# In points. Overruling the rule-based choice must gain the margin, plus a standard error.
_MARGIN = 4.0
_SPREAD = 80.0
_PICK_UP_KITTY = [[0] * inline.SUITS]


def search_declaration(view: SeatView, by_rule: Cards, policy: Policy, seed: int, budget: Budget) -> Cards:
    """The cards to show, or none. Winning a first deal is left to the rules."""
    standing, shows = view.standing, {cards[0][1]: cards for cards in view.declarable}
    if view.first_deal or not shows or (standing and set(shows) == {standing.suit}):
        return by_rule
    trials = {}
    for suit in SUITS:
        if not standing or suit in shows or suit == standing.suit:
            future = replace(view, phase=Phase.PLAYING, trump=suit, to_act=(view.dealer,))
            trials[suit] = Trials(policy, Deduction(future).worlds(seed), worth_of_totals(view))
    sums, worlds = dict.fromkeys(trials, 0.0), 0
    while budget.used < 1:
        worlds += _WORLDS_A_ROUND
        for suit, trial in trials.items():
            sums[suit] += trial.run(_PICK_UP_KITTY, _WORLDS_A_ROUND)[0][0]
            budget.spend(_WORLDS_A_ROUND * (len(view.hand) + 3 * view.rules.kitty_size))
    if worlds < _FEWEST_WORLDS:
        return by_rule
    values = {cards: sums[suit] / worlds for suit, cards in shows.items()}
    values[()] = (sums[standing.suit] if standing else sum(sums.values()) / len(sums)) / worlds
    values[by_rule] += _MARGIN + _SPREAD / worlds**0.5
    return max(values, key=values.__getitem__)
