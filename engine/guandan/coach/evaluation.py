"""The one evaluation behind hints, the tutor and the review: master's own race, and fresh trials after it."""

import math
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

from engine.cards import Cards
from engine.games import Stopped
from engine.guandan.actions import Action, Pass, Play
from engine.guandan.bots.question import Option, Question
from engine.guandan.kernel import bridge
from engine.guandan.view import SeatView
from engine.review import Comparison, Prospect
from engine.search.budget import fixed_budget, run_all, run_race
from engine.search.constants import LEVELS, WIN
from engine.search.race import COMPILED

THINK_MS = 400
_RANKING = 0.7
_LAYOUTS_TO_CHOOSE_FROM = 40


class Continuation(NamedTuple):
    """A guess at all the hands, and how the deal goes on from there after each of two choices."""

    hands: tuple[Cards, ...]
    lines: tuple[tuple[Action, ...], ...]


class Evaluation:
    """The work is fixed and the seed comes from the view, so a view always gets the same answer."""

    def __init__(self, view: SeatView, think_ms: int | None = None, stopped: Stopped = bool) -> None:
        self.question, self._think_ms, self._stopped = Question(view), think_ms or THINK_MS, stopped
        self._trials = self.question.trials(self.question.seed(0))

    @cached_property
    def ranking(self) -> list[tuple[Option, float]]:
        """Master's options, best first, each with how far it is behind."""
        options = self.question.options()
        if len(options) == 1 or not COMPILED:
            return [(it, it.margin - it.prior - options[0].margin + options[0].prior) for it in options]
        race = self.question.race(options)
        leader = run_race(race, [self._trials], fixed_budget(self._think_ms * _RANKING, self._stopped))
        behind = (0.0 if at == leader else max(1e-6, it) for at, it in enumerate(race.behind))
        return sorted(zip(options, behind, strict=False), key=lambda it: it[1])

    def behind(self, action: Action) -> float:
        """Infinitely far, if it was not worth ranking."""
        return next((gap for it, gap in self.ranking if self.question.is_same(it.action, action)), math.inf)

    def compare(self, first: Action, second: Action, share: float) -> Comparison:
        """On fresh worlds, so that the luck that made one look best is not counted."""
        race = self.question.race([self.question.option(it) for it in dict.fromkeys((first, second))])
        run_all(race, self._trials, fixed_budget(self._think_ms * share, self._stopped))
        last, results = race.count - 1, race.results
        one, two = (
            Prospect(results[WIN][at] / race.worlds, results[LEVELS][at] / race.worlds, 0) for at in (0, last)
        )
        return Comparison(one, two, race.gain(0, last), race.error(0, last))

    def _played_out(self, first: Play | Pass) -> tuple[int, tuple[Action, ...]]:
        """In the present world: the levels won, and the actions."""
        table, policy, order, line = (
            self._trials.table,
            self._trials.policy,
            self.question.view.order,
            [first],
        )
        table.copy_from(self._trials.worlds.world)
        bridge.make(table, first, order)
        while not table.rise:
            line.append(bridge.action_of(policy, table, policy.rate(table), order))
            bridge.make(table, line[-1], order)
        return table.levels_won(self.question.seat), tuple(line)

    def typical(self, better: Play | Pass, worse: Play | Pass) -> Continuation:
        """Of some layouts, the one in which the better choice gains most nearly what it does on average."""
        found, order = [], self.question.view.order
        for _layout in range(_LAYOUTS_TO_CHOOSE_FROM if COMPILED else 1):
            self._trials.worlds.draw()
            (good, first), (bad, second) = map(self._played_out, (better, worse))
            hands = tuple(bridge.unpacked(it, order) for it in self._trials.worlds.world.faces)
            found.append((good - bad, Continuation(hands, (first, second))))
        mean = fmean(gain for gain, _each in found)
        return min(found, key=lambda it: (it[0] <= 0, abs(it[0] - mean)))[1]
