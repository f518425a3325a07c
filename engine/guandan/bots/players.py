"""`beginner` and `regular`."""

import random
from abc import ABC, abstractmethod
from collections import Counter

from engine.cards import Cards, without
from engine.guandan.actions import Action, Pass, Play, Return, Tribute
from engine.guandan.bots.memory import NEARLY_OUT, Memory
from engine.guandan.bots.slips import slip_of
from engine.guandan.bots.weights import Weights
from engine.guandan.listing import list_plays
from engine.guandan.order import rank_of
from engine.guandan.planning import Plan, best_plan, cost_of, spare_first
from engine.guandan.plays import Combination, beats, power, whole_hand
from engine.guandan.rules import CALLED_FROM, partner_of
from engine.guandan.tribute import givable, returnable
from engine.guandan.view import Phase, SeatView
from engine.ladder import Skill

# In turns: by how much the weakest rival may misjudge a play.
_MOST_MISJUDGED = 1.0
# How often it overlooks its runs, and plays rank by rank as `beginner` does.
_MOST_OVERLOOKED = 0.9


class _Player(ABC):
    def choose(self, view: SeatView) -> Action:
        assert view.seat is not None
        if view.phase is Phase.TRIBUTE:
            return Tribute(view.seat, (self.part_with(view, givable(view.hand, view.order)),))
        if view.phase is Phase.RETURN:
            return Return(view.seat, (self.part_with(view, returnable(view.hand, view.order, view.rules)),))
        play = whole_hand(view.hand, view.order, view.against) or self.play(view)
        return Play(view.seat, *play) if play else Pass(view.seat)

    @abstractmethod
    def part_with(self, view: SeatView, allowed: Cards) -> str: ...
    @abstractmethod
    def play(self, view: SeatView) -> Combination | None:
        """For a hand that cannot go out at once. None is a pass."""


class Beginner(_Player):
    """It leads its lowest rank, plays no part of a rank, and bombs only at the last moment."""

    def part_with(self, view: SeatView, allowed: Cards) -> str:
        return allowed[-1]

    def play(self, view: SeatView) -> Combination | None:
        assert view.table is not None and view.seat is not None
        plays, top = list_plays(view.hand, view.order, view.against), view.table.top
        held = Counter(map(rank_of, view.hand))
        whole = [it for it in plays if Counter(map(rank_of, it.cards)).items() <= held.items()]
        if top is None:
            return next(it for it in whole if len(set(map(rank_of, it.cards))) == 1)
        if top.seat == partner_of(view.seat):
            return None
        if view.table.hand_sizes[top.seat] <= NEARLY_OUT:
            return next(iter((*whole, *plays)), None)
        return next((it for it in whole if not it.is_bomb), None)


class Regular(_Player):
    """It weighs each play by the plan of the hand that is left."""

    def __init__(self, weights: Weights | None = None) -> None:
        self._weights = weights or Weights()

    def part_with(self, view: SeatView, allowed: Cards) -> str:
        return min(
            reversed(allowed), key=lambda card: best_plan(without(view.hand, (card,)), view.order).cost
        )

    def play(self, view: SeatView) -> Combination | None:
        return self.play_knowing(view, Memory(view))

    def play_knowing(self, view: SeatView, memory: Memory) -> Combination | None:
        return (self._follow if view.against else self._lead)(view, memory, memory.plan)

    def _error(self) -> float:
        """By how much it misjudges a play, in turns."""
        return 0.0

    def _lead(self, view: SeatView, memory: Memory, plan: Plan) -> Combination:
        order, weights, partners = view.order, self._weights, memory.sizes[memory.partner]
        losers = memory.losers(plan)
        winners = [it for it in plan.plays if it not in losers and not it.is_bomb]
        if len(losers) <= 1 and winners:
            return winners[0]

        def merit(play: Combination) -> float:
            own = cost_of(play.kind, play.rank, len(play.cards), order)
            rest = memory.plan_without(play.cards)
            value = weights.weak_first * own + weights.long_first * len(play.cards) - memory.damage(play)
            recovers = any(
                it.kind is play.kind and cost_of(it.kind, it.rank, len(it.cards), order) < 0.4
                for it in rest.plays
            )
            lowness = 1 - power(play, order)[1] / len(order.ranks)
            value += weights.can_recover * recovers + weights.feeding * lowness * (
                len(play.cards) == partners
            ) * (not play.is_bomb)
            return value - weights.letting_out * (0.3 + lowness) * memory.may_finish_on(play)

        is_ending = 0 < partners <= 2 or memory.fewest <= 2
        small = [it for it in list_plays(spare_first(plan), order) if len(it.cards) <= 2] if is_ending else []
        return max((*plan.plays, *small), key=lambda it: merit(it) + self._error())

    def _follow(self, view: SeatView, memory: Memory, plan: Plan) -> Combination | None:
        assert memory.top is not None and view.against is not None
        order, weights, top = view.order, self._weights, memory.top
        is_exposed, left = memory.is_exposed, memory.sizes[top.seat]
        planned = [it for it in plan.plays if beats(it, view.against, order)]

        def merit(play: Combination) -> float:
            rest = memory.plan_without(play.cards)
            gain, height = plan.cost - rest.cost, power(play, order)[1] / len(order.ranks)
            gain -= weights.breaking_a_bomb * memory.breaks_a_bomb(play)
            is_finishing = memory.runs_out_after(play)
            guard = weights.letting_out * (1.0 if memory.is_top(play) else height) * is_exposed
            if memory.is_partners:
                is_rude = play.is_bomb or left <= NEARLY_OUT
                return gain + guard - weights.overtaking - 2 * is_rude * (not is_exposed)
            danger = max(0, 1 - (left or memory.fewest + 2) / (CALLED_FROM + 4))
            return (
                gain
                + guard
                + weights.beating
                + weights.blocking * danger * 2
                + weights.finishing * is_finishing
            )

        plays = dict.fromkeys((*planned, *list_plays(spare_first(plan), order, view.against)))
        judged = ((merit(it) + self._error(), it) for it in plays)
        value, best = max(judged, key=lambda it: it[0], default=(0, None))
        return best if value > self._error() else None


class Fallible(Regular):
    """A rival that forgets and misjudges, but thinks again before a bomb, a wild card or a slip."""

    def __init__(self, skill: Skill, chance: random.Random) -> None:
        super().__init__()
        self._skill, self._chance = skill, chance

    def _error(self) -> float:
        return self._skill.misjudgement * _MOST_MISJUDGED * self._chance.uniform(-1, 1)

    def play(self, view: SeatView) -> Combination | None:
        memory = Memory(view)
        if self._chance.random() < self._skill.misjudgement * _MOST_OVERLOOKED:
            play = Beginner().play(view)
        else:
            play = self.play_knowing(view, Memory(view, self._skill.recall))
        is_costly = play and (play.is_bomb or view.order.wild in play.cards)
        is_doubtful = is_costly or (play and slip_of(Play(memory.seat, *play), memory))
        return Regular().play_knowing(view, memory) if is_doubtful else play
