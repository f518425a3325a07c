"""The public way to a whole deal between computer players, with no pacing and no screen."""

from collections.abc import Sequence

from engine.games import Bot
from engine.shengji.game import Shengji
from engine.shengji.match import Match


def play_deal(match: Match, bots: Sequence[Bot]) -> Match:
    """Play the match's current deal to its end."""
    return Shengji().play_deal(match, bots)
