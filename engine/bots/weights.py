"""The numbers behind the rule-based player's judgement. Values are in card points unless they are chances."""

from typing import NamedTuple


class Weights(NamedTuple):
    # Keeping cards
    side_step: float = 0.15
    side_winner: float = 5.0
    side_set: float = 1.5
    side_set_winner: float = 5.0
    trump: float = 2.5
    trump_step: float = 0.2
    trump_top: float = 8.0
    trump_set: float = 2.0
    trump_set_winner: float = 4.0
    last_trick: float = 10.0
    side_points_saved: float = 0.4
    trump_points_saved: float = 0.6
    winner_points_saved: float = 0.4
    short_suit: float = 4.0
    # Winning tricks
    lead: float = 3.0
    lead_per_winner: float = 0.4
    points_to_come: float = 2.5
    trump_effort: float = 0.7
    trump_effort_for_points: float = 0.95
    ruff_effort: float = 0.9
    extra_part_ruffed: float = 0.8
    # Leading
    lead_points: float = 6.0
    lead_side_spend: float = 0.5
    lead_trump_spend: float = 0.9
    lead_keep: float = 4.0
    lead_trump: float = 0.0
    lead_long_trumps: float = 0.3
    lead_forces_ruff: float = 0.0
    throw_risk: float = 0.12
    throw_bonus: float = 1.0
    # Burying
    bury_void: float = 9.0
    bury_points: float = 0.5
    bury_points_per_trump: float = 0.07
    bury_ace: float = 8.0
    bury_set: float = 2.5
