"""The master: the policy proposes, and trials in guessed worlds decide."""

import hashlib
from collections.abc import Callable

from engine.search.budget import FULL_WORK_A_MS, WORK_A_MS, Budget, confirmed_leader, spare_cores
from engine.search.race import COMPILED
from engine.shengji.actions import Action
from engine.shengji.bots.master.question import options_for, race_of, trials_for
from engine.shengji.bots.master.stealing import choose_steal
from engine.shengji.bots.master.textbook import shortlist
from engine.shengji.bots.players import Regular
from engine.shengji.rules import STANDARD
from engine.shengji.view import Phase, SeatView

DEFAULT_THINK_MS = 600
# While cards go out, the next one is never far behind.
_DEALING_SHARE = 0.1


class Master:
    """Its guesses come from the view and its work is fixed, so the same view gets the same choice.

    With a seed it does less work, which even a slow computer finishes in time.
    """

    def __init__(self, seed: int | None, think_ms: int | None, stopped: Callable[[], bool]) -> None:
        self._seed, self._think_ms, self._stopped = seed, think_ms, stopped

    def choose(self, view: SeatView) -> Action:
        if not is_whole_deal(view):
            return Regular().choose(view)
        # A larger table has more plays to a trick, and must not take longer over it.
        think_ms = self._think_ms or DEFAULT_THINK_MS * STANDARD.seats / view.rules.seats
        think_ms *= _DEALING_SHARE if view.phase is Phase.DEALING else 1
        # Only a search that the caller has not limited takes more than one core.
        threads = spare_cores() if self._seed is None and self._think_ms is None else 1
        pace = FULL_WORK_A_MS if self._seed is None else WORK_A_MS
        shared = threads if view.phase is not Phase.STEALING else 1
        budget, seed = Budget(think_ms, self._stopped, pace=pace * shared), seed_for(view, self._seed or 0)
        options = shortlist(view, options_for(view, seed))
        if len(options) == 1 or not COMPILED:
            return options[0].action
        if view.phase is Phase.STEALING:
            return options[choose_steal(view, options, seed, budget)].action
        seeds = [seed + thread * 0x9E3779B97F4A7C1 for thread in range(threads)]
        trials = [trials_for(view, each, think_ms * WORK_A_MS * threads) for each in seeds]
        return options[confirmed_leader(race_of(view, options), trials, budget)].action


def seed_for(view: SeatView, seed: int) -> int:
    key = f"{seed}/{sorted(view.hand)}/{len(view.table)}"
    return int.from_bytes(hashlib.sha256(key.encode()).digest()[:7])


def is_whole_deal(view: SeatView) -> bool:
    """Whether every card is accounted for. A made-up position with short hands cannot be sampled."""
    if view.phase is Phase.DEALING:
        return True
    gone = sum(len(play.cards) for play in view.plays)
    buried = 0 if view.phase is Phase.BURYING else view.rules.kitty_size
    knows_kitty = view.phase in (Phase.CALLING, Phase.PLAYING) and view.seat == view.burier
    whole = sum(view.hand_sizes) + gone + buried == len(view.rules.deck)
    may_bury = view.phase is not Phase.BURYING or view.seat == view.burier
    return whole and may_bury and len(view.kitty) == knows_kitty * view.rules.kitty_size
