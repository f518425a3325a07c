"""The master: the policy proposes, and trials in guessed worlds decide."""

from collections.abc import Callable

from engine.search.budget import WORK_A_MS, Effort, confirmed_leader, seed_from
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
    """Its guesses come from the view and its work is fixed, so the same view gets the same choice."""

    def __init__(self, seed: int | None, think_ms: int | None, stopped: Callable[[], bool]) -> None:
        self._effort = Effort(seed, think_ms, stopped)

    def choose(self, view: SeatView) -> Action:
        if not is_whole_deal(view):
            return Regular().choose(view)
        effort = self._effort
        # A larger table has more plays to a trick, and must not take longer over it.
        think_ms = effort.think_ms or DEFAULT_THINK_MS * STANDARD.seats / view.rules.seats
        think_ms *= _DEALING_SHARE if view.phase is Phase.DEALING else 1
        budget = effort.budget(think_ms, 1 if view.phase is Phase.STEALING else effort.threads)
        options = shortlist(view, options_for(view, seed := seed_for(view, effort.seed or 0)))
        if len(options) == 1 or not COMPILED:
            return options[0].action
        if view.phase is Phase.STEALING:
            return options[choose_steal(view, options, seed, budget)].action
        work = think_ms * WORK_A_MS * effort.threads
        trials = [trials_for(view, each, work) for each in effort.thread_seeds(seed)]
        return options[confirmed_leader(race_of(view, options), trials, budget)].action


def seed_for(view: SeatView, seed: int) -> int:
    return seed_from(f"{seed}/{sorted(view.hand)}/{len(view.table)}")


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
