"""Where the coach draws its lines, in levels."""

MISTAKE = 0.2
# A slip is faulted, or stopped, at this share of the usual cost.
SLIP_SHARE = 0.4
# A further hint must be this near to the first.
NEAR = 0.04
# By its strictness, the least that the tutor stops. It leaves the rest to the review.
COSTLY = {"gentle": 0.7, "usual": 0.4, "strict": MISTAKE}
# A decision that costs this much scores 37% for accuracy.
ACCURACY_SCALE = 0.3
# In standard errors.
NOISE = 3.0
