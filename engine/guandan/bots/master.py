"""The master: the policy proposes, and trials in guessed worlds decide. docs/bots.md gives the method."""

from engine.games import Stopped
from engine.guandan.actions import Action
from engine.guandan.bots.players import Regular
from engine.guandan.bots.question import SEARCH, Question, Search, is_whole_deal
from engine.guandan.view import SeatView
from engine.search.budget import Effort, run_race
from engine.search.race import COMPILED

DEFAULT_THINK_MS = 500


class Master:
    """Its guesses come from the view and its work is fixed, so the same view gets the same choice."""

    def __init__(
        self, seed: int | None, think_ms: int | None, stopped: Stopped, search: Search = SEARCH
    ) -> None:
        self._effort, self._search = Effort(seed, think_ms, stopped), search

    def choose(self, view: SeatView) -> Action:
        effort = self._effort
        budget = effort.budget(effort.think_ms or DEFAULT_THINK_MS, effort.threads)
        if not is_whole_deal(view):
            return Regular().choose(view)
        question = Question(view, self._search)
        if len(options := question.options()) == 1 or not COMPILED:
            return options[0].action
        trials = list(map(question.trials, effort.thread_seeds(question.seed(effort.seed or 0))))
        return options[run_race(question.race(options), trials, budget)].action
