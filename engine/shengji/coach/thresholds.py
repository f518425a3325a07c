"""Where the coach draws its lines. Costs are in value points (see docs/bots.md), and are for four decks."""

from engine.shengji.bots.master.settings import points_scale
from engine.shengji.rules import Rules

MISTAKE = 5.0
# A further hint must be this near to the first.
NEAR = 1.5
# What a play must gain to be advised against a lesson.
EXCEPTION = 3.0
# By its strictness, the least that the tutor stops. It leaves the rest to the review.
COSTLY = {"gentle": 20.0, "usual": 11.0, "strict": MISTAKE}
# A decision that costs this much scores 37% for accuracy.
ACCURACY_SCALE = 9.0
# In standard errors.
NOISE = 3.0


def scaled(cost: float, rules: Rules) -> float:
    return cost * points_scale(rules.decks)
