"""Whether to steal the kitty. Each trump needs worlds of its own, so the options are tried apart."""

from collections.abc import Sequence

from engine.search.budget import Budget
from engine.search.race import Race
from engine.shengji.actions import Declare
from engine.shengji.bots.master.question import Option, trials_for, worlds_after
from engine.shengji.bots.master.settings import SEARCH
from engine.shengji.kernel import constants
from engine.shengji.view import SeatView

_WORLDS_A_ROUND = 16


def steal_values(view: SeatView, options: Sequence[Option], seed: int, budget: Budget) -> list[float]:
    """Each option's mean result, taking it to be the last steal."""
    futures = []
    for option in options:
        shown, race = option.action.cards if isinstance(option.action, Declare) else (), Race()
        race.enter([0] * constants.SUITS, 0)
        futures.append((trials_for(view, seed, 0, worlds_after(view, shown, seed)), race))
    while not futures[0][1].worlds or budget.used < 1:
        for trials, race in futures:
            before = trials.work()
            trials.run(race, _WORLDS_A_ROUND)
            trials.report(race)
            budget.spend(trials.work() - before)
    return [race.sums[0] / race.worlds for _trials, race in futures]


def choose_steal(view: SeatView, options: Sequence[Option], seed: int, budget: Budget) -> int:
    values = steal_values(view, options, seed, budget)
    return max(range(len(options)), key=lambda at: values[at] + SEARCH.trust * options[at].log_odds)
