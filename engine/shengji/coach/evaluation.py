"""The one evaluation behind hints, the tutor and the review: master's own race, and fresh trials after it."""

from collections.abc import Callable, Sequence

from engine.cards import Cards
from engine.review import Comparison, Prospect
from engine.search.budget import Budget, confirmed_leader, fixed_budget, run_all
from engine.search.constants import MAX_CANDIDATES
from engine.search.race import COMPILED, Race
from engine.shengji.actions import Action, Bury, Call, Calls, Declare, Pass, Play
from engine.shengji.bots.master.player import seed_for
from engine.shengji.bots.master.question import Option, options_for, race_of, trials_for, worlds_after
from engine.shengji.bots.master.settings import SEARCH, points_scale
from engine.shengji.bots.master.stealing import steal_values
from engine.shengji.bots.master.textbook import shortlist
from engine.shengji.bots.slips import Slips
from engine.shengji.kernel import constants
from engine.shengji.kernel.bridge import lanes_for
from engine.shengji.kernel.trials import Trials
from engine.shengji.view import Phase, SeatView

# A grade needs more certainty than a choice, and so looks less far ahead than master would.
_SHARE_FOR_DEPTH = 1 / 40


def cards_of(action: Action) -> Cards:
    return () if isinstance(action, Pass | Call) else action.cards


def calls_of(action: Action) -> Calls:
    return action.calls if isinstance(action, Call) else ()


def is_same(action: Action, other: Action) -> bool:
    """Trials cannot tell one show of a suit from another."""
    if isinstance(action, Declare) and isinstance(other, Declare):
        return action.cards[0] == other.cards[0]
    return sorted(cards_of(action)) == sorted(cards_of(other)) and set(calls_of(action)) == set(
        calls_of(other)
    )


class Evaluation:
    """The work is fixed and the seed comes from the view, so a view always gets the same answer."""

    def __init__(self, view: SeatView, think_ms: float, stopped: Callable[[], bool] = bool) -> None:
        self.view, self.seed, self._stopped = view, seed_for(view, 0), stopped
        self._think_ms = think_ms
        self._trials: Trials | None = None

    @property
    def trials(self) -> Trials:
        self._trials = self._trials or trials_for(self.view, self.seed, self.budget(_SHARE_FOR_DEPTH).work)
        return self._trials

    def budget(self, share: float) -> Budget:
        return fixed_budget(self._think_ms * share, self._stopped)

    def option(self, action: Action, among: Sequence[Option]) -> Option:
        """For an action that may not be among master's options."""
        lanes, known = lanes_for(self.view.order), [it for it in among if is_same(it.action, action)]
        slip = Slips(self.view).of(action.cards) if isinstance(action, Play) else None
        if known:
            return known[0]._replace(action=action, slip=slip)
        move = lanes.pack_calls(action.calls) if isinstance(action, Call) else lanes.pack(cards_of(action))
        return Option(action, move, -SEARCH.reach, slip)

    def ranking(self, share: float, also: Sequence[Action] = ()) -> list[tuple[Option, float]]:
        """Master's options and any others, best first, each with how far it is behind."""
        view = self.view
        every = options_for(
            view, self.seed, [it.cards for it in also if isinstance(it, Play)], every_show=bool(also)
        )
        options = shortlist(view, every)[: MAX_CANDIDATES - len(also)]
        for action in also:
            if not any(is_same(action, it.action) for it in options):
                options.append(self.option(action, every))
        if len(options) == 1 or not COMPILED:
            behind = [-SEARCH.trust * it.log_odds + SEARCH.slip_margin * bool(it.slip) for it in options]
        elif view.phase is Phase.STEALING:
            values = steal_values(view, options, self.seed, self.budget(share))
            behind = [-value - SEARCH.trust * it.log_odds for value, it in zip(values, options, strict=True)]
        else:
            behind = self._raced(options, share)
        ranked = sorted(zip(options, behind, strict=True), key=lambda pair: pair[1])
        return [(option, cost - ranked[0][1]) for option, cost in ranked]

    def _raced(self, options: Sequence[Option], share: float) -> list[float]:
        """How far each is behind master's choice. Being unusual is no fault here, but being a slip is."""
        leader = confirmed_leader(race := race_of(self.view, options), [self.trials], self.budget(share))
        margin = SEARCH.margin * points_scale(self.view.rules.decks)
        behind = [it - margin * bool(at) for at, it in enumerate(race.behind[: len(options)])]
        return [max(1e-6, it - behind[leader]) * (at != leader) for at, it in enumerate(behind)]

    def _run(self, trials: Trials, moves: Sequence[list[int]], share: float) -> Race:
        race, budget = SEARCH.set_up(Race(), self.view.rules.decks), self.budget(share)
        for move in moves:
            race.enter(move, 0)
        return run_all(race, trials, budget)

    def _prospect(self, race: Race, move: int) -> Prospect:
        won, levels, points = (totals[move] / race.worlds for totals in race.results)
        return Prospect(max(0.0, min(1.0, (1 + won) / 2)), levels, points * 20 * self.view.rules.decks)

    def compare(self, first: Option, second: Option, share: float) -> Comparison:
        """On fresh worlds, so that the luck that made one look best is not counted."""
        if self.view.phase is Phase.STEALING:
            return self._compare_steals(first, second, share)
        last = int(first.move != second.move)
        race = self._run(self.trials, [first.move, second.move][: last + 1], share)
        return Comparison(
            self._prospect(race, 0), self._prospect(race, last), race.gain(0, last), race.error(0, last)
        )

    def _compare_steals(self, first: Option, second: Option, share: float) -> Comparison:
        one, two = (
            self._run(
                trials_for(
                    self.view, self.seed, 0, worlds_after(self.view, cards_of(it.action), self.seed + 1)
                ),
                [[0] * constants.SUITS],
                share / 2,
            )
            for it in (first, second)
        )
        gain = one.sums[0] / one.worlds - two.sums[0] / two.worlds
        error = (one.spread(0) ** 2 + two.spread(0) ** 2) ** 0.5
        return Comparison(self._prospect(one, 0), self._prospect(two, 0), gain, error)


def action_for(view: SeatView, cards: Cards, calls: Calls = ()) -> Action:
    assert view.seat is not None
    if calls:
        return Call(view.seat, calls)
    if view.is_declaring:
        return Declare(view.seat, cards) if cards else Pass(view.seat)
    return (Bury if view.phase is Phase.BURYING else Play)(view.seat, view.order.arranged(cards))
