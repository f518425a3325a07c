"""Unfinished matches of any length, in each game."""

from functools import cache
from itertools import count
from typing import Any

from engine.guandan import match as guandan
from engine.niuniu import match as niuniu
from engine.shengji import match as shengji
from game.games import GAMES

_EMPTY = {"shengji": shengji.Match(), "guandan": guandan.Match(), "niuniu": niuniu.Match(max_rounds=1000)}


@cache
def long_match(name: str, deals: int) -> Any:
    """A deal that would end the match is left out, and another is played."""
    game, seeds = GAMES[name], count()
    match, bots = _EMPTY[name], [game.make_bot("beginner", 0, None)] * 4
    while len(game.deals(match)) < deals:
        played = game.play_deal(game.next_deal(match, next(seeds)), bots)
        match = match if game.is_over(played) else played
    return match
