"""A seat's choice, as the search takes it: the options, their race, and the trials that settle it."""

from collections.abc import Hashable, Sequence
from functools import cached_property
from typing import NamedTuple

from engine.cards import without
from engine.guandan.actions import Action, Pass, Play, Return, Tribute, cards_of
from engine.guandan.bots.goals import RISES, worths
from engine.guandan.bots.memory import Memory
from engine.guandan.bots.players import Regular
from engine.guandan.bots.slips import Slip, slip_of
from engine.guandan.kernel import bridge
from engine.guandan.kernel.constants import GIVE, LANES
from engine.guandan.kernel.policy import Policy
from engine.guandan.kernel.trials import Trials
from engine.guandan.listing import list_plays
from engine.guandan.order import rank_of
from engine.guandan.planning import best_plan, straight_flushes
from engine.guandan.tribute import givable, returnable
from engine.guandan.view import Phase, SeatView
from engine.search.budget import seed_from
from engine.search.race import Race

# In levels: the first guess at a play that the policy does not rate, and at each turn that a gift costs.
_UNRATED, _A_TURN = -0.6, 0.4
_MOST_RATED = 24


class Search(NamedTuple):
    """The kernel's Race and Trials explain most of these, which are in levels."""

    width: int = 10
    reach: float = 0.5
    horizon: int = 3
    trust: float = 1.0
    doubt: float = 0.2
    bias: float = 0.02
    caution: float = 4.0
    # By how much another move must beat the textbook one, and by how much more if it is a slip.
    margin: float = 0.01
    slip_margin: float = 0.2


SEARCH = Search()


class Option(NamedTuple):
    """`prior` is the policy's guess at how far it is behind the best. It must lead by its `margin`."""

    action: Action
    move: list[int]
    prior: float
    margin: float
    slip: Slip | None


def is_whole_deal(view: SeatView) -> bool:
    """Whether every card is accounted for. A made-up position with short hands cannot be sampled."""
    assert view.seat is not None
    sizes = bridge.hand_sizes(view)
    return sizes[view.seat] == len(view.hand) and sum(sizes) == len(view.hand) + len(view.unseen)


def outline(action: Action, view: SeatView) -> Hashable:
    """Equal for actions that differ only in suits that make no straight flush."""
    cards, order = cards_of(action), view.order
    ranks = tuple(sorted(card if card == order.wild else rank_of(card) for card in cards))
    flushes = tuple(it[1:] for it in straight_flushes(without(view.hand, cards), order))
    return ranks, flushes, (action.kind, action.rank) if isinstance(action, Play) else ()


def has_choice(view: SeatView) -> bool:
    if view.phase is Phase.PLAYING:
        return bool(list_plays(view.hand, view.order, view.against)) if view.against else len(view.hand) > 1
    return len({outline(it, view) for it in gifts(view)}) > 1


def gifts(view: SeatView) -> list[Action]:
    """Each tribute or return that the seat may make."""
    assert view.seat is not None
    if view.phase is Phase.TRIBUTE:
        return [Tribute(view.seat, (card,)) for card in givable(view.hand, view.order)]
    return [Return(view.seat, (card,)) for card in returnable(view.hand, view.order, view.rules)]


class Question:
    """For a seat that is due to act in a whole deal."""

    def __init__(self, view: SeatView, search: Search = SEARCH) -> None:
        assert view.seat is not None
        self.view, self.seat, self._search, self._table = view, view.seat, search, bridge.table_of(view)

    def seed(self, seed: int) -> int:
        view = self.view
        return seed_from(f"{seed}/{sorted(view.hand)}/{len(view.table.plays) if view.table else 0}")

    @cached_property
    def memory(self) -> Memory:
        return Memory(self.view)

    @cached_property
    def textbook(self) -> Action:
        """What the rules of thumb say."""
        if self.view.phase is not Phase.PLAYING:
            return self._rated[0][0]
        play = self.memory.last_play or Regular().play_knowing(self.view, self.memory)
        return Play(self.seat, *play) if play else Pass(self.seat)

    @cached_property
    def _rated(self) -> list[tuple[Action, float]]:
        """The likeliest actions first, each with its prior."""
        view, order, rated = self.view, self.view.order, list[tuple[Action, float]]()
        if view.phase is Phase.PLAYING:
            policy = Policy(bridge.trained_network(), bridge.orders())
            policy.rate(self._table)
            scores = policy.scores[: policy.moves.count]
            likeliest = sorted(range(len(scores)), key=scores.__getitem__, reverse=True)[:_MOST_RATED]
            rated += ((bridge.action_of(policy, self._table, at, order), scores[at]) for at in likeliest)
        else:
            costs = ((it, best_plan(without(view.hand, cards_of(it)), order).cost) for it in gifts(view))
            rated += sorted(((it, -_A_TURN * cost) for it, cost in costs), key=lambda it: -it[1])
        return [(action, max(_UNRATED, score - rated[0][1])) for action, score in rated]

    def is_same(self, action: Action, other: Action) -> bool:
        is_alike = len(cards_of(action)) == len(cards_of(other))
        return is_alike and outline(action, self.view) == outline(other, self.view)

    def _move(self, action: Action) -> list[int]:
        view, order = self.view, self.view.order
        if isinstance(action, Play | Pass):
            kind, power = bridge.kind_and_power(action, order)
        elif isinstance(action, Return):
            kind, power = GIVE, next(it.giver for it in view.tributes if it.receiver == self.seat)
        else:
            kind, power = GIVE, view.standing.last_order[0]
        return [*bridge.packed(cards_of(action), order), kind + LANES * power]

    def option(self, action: Action, prior: float | None = None) -> Option:
        """For any legal action."""
        if prior is None:
            prior = next((it for other, it in self._rated if self.is_same(action, other)), _UNRATED)
        slip = slip_of(action, self.memory) if isinstance(action, Play | Pass) else None
        margin = self._search.margin * (not self.is_same(action, self.textbook))
        return Option(action, self._move(action), prior, margin + self._search.slip_margin * bool(slip), slip)

    def options(self, also: Sequence[Action] = ()) -> list[Option]:
        """The likeliest few, the textbook one and any in `also`, with the one to play unsearched first."""
        found, search = list[Option](), self._search
        for action, prior in self._rated:
            is_sound_found = any(not it.slip for it in found)
            if is_sound_found and (len(found) >= search.width or prior < -search.reach):
                break
            found.append(self.option(action, prior))
        for action in (self.textbook, *also):
            if not any(self.is_same(action, it.action) for it in found):
                found.append(self.option(action))
        return sorted(found, key=lambda it: it.margin - it.prior)

    def race(self, options: Sequence[Option]) -> Race:
        race, search = Race(), self._search
        race.trust, race.bias, race.caution = search.trust, search.bias, search.caution
        # The policy knows nothing of the match.
        race.doubt = search.doubt * (1 if worths(self.view) == list(RISES) else 2)
        for option in options:
            race.enter(option.move, option.prior, option.margin)
        return race

    def trials(self, seed: int) -> Trials:
        """The critic judges a tribute or a return at once."""
        worlds = bridge.worlds_for(self.view, self._table, seed)
        trials = Trials(bridge.trained_network(), bridge.orders(), worlds)
        trials.seat, trials.worths = self.seat, worths(self.view)
        trials.horizon = self._search.horizon if self.view.phase is Phase.PLAYING else 0
        return trials
