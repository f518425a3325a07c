"""The rule-based player's judgement, in card points or as chances. tools/training/regular.py tunes them."""

from typing import NamedTuple

from engine.cards import Card
from engine.shengji.order import Order


class Weights(NamedTuple):
    # Keeping cards
    side_step: float = 0.26
    side_winner: float = 1.06
    side_set: float = 0.55
    side_set_winner: float = 3.51
    trump: float = 2.55
    trump_step: float = 0.12
    trump_top: float = 5.89
    trump_set: float = 3.15
    trump_set_winner: float = 3.33
    last_trick: float = 4.16
    side_points_saved: float = 0.45
    trump_points_saved: float = 0.53
    winner_points_saved: float = 0.09
    short_suit: float = 5.84
    # Winning tricks
    lead: float = 4.63
    lead_per_winner: float = 0.58
    points_to_come: float = 4.57
    trump_effort: float = 0.62
    trump_effort_for_points: float = 0.88
    ruff_effort: float = 0.93
    extra_part_ruffed: float = 0.88
    # Leading
    lead_points: float = 12.58
    lead_side_spend: float = 0.11
    lead_trump_spend: float = 0.51
    lead_keep: float = 8.84
    lead_trump: float = 0.21
    lead_long_trumps: float = 0.32
    lead_forces_ruff: float = 1.92
    throw_risk: float = 0.18
    throw_bonus: float = 0.09
    # Finding friends
    lead_winners_first: float = 5.0
    lead_own_called_card: float = 15.0
    wasted_call: float = 15.0
    joining_edge: float = 0.25
    joining: float = 6.0
    # Burying
    bury_void: float = 24.55
    bury_points: float = 0.6
    bury_points_per_trump: float = 0.05
    bury_ace: float = 9.48
    bury_set: float = 1.94


def tuned_step(order: Order, card: Card) -> float:
    """The card's step on the scale that the weights were tuned for, on which a suit's top card is 8."""
    step = order.step[card]
    return step * 8 / order.top_plain if step < order.top_plain else step - order.top_plain + 8
