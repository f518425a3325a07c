"""What `regular` weighs, in the planner's unit: about one turn."""

from typing import NamedTuple


class Weights(NamedTuple):
    # For a lead: each turn of its own cost, each card in it, and holding a play that can win the lead back.
    weak_first: float = 0.6
    long_first: float = 0.03
    can_recover: float = 0.15
    # For a lead that a partner, or an opponent, has just enough cards to go out on.
    feeding: float = 1.5
    letting_out: float = 2.0
    # What beating an opponent is worth: always, as they near the end, and as the seat itself does.
    beating: float = 0.5
    blocking: float = 1.2
    finishing: float = 1.5
    # What beating the partner must gain.
    overtaking: float = 0.8
    # The planner alone would break up a bomb too readily.
    breaking_a_bomb: float = 1.0
