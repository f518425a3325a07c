"""What a seat that counts cards knows in the middle of the play."""

from functools import cached_property

from engine.cards import Cards, without
from engine.guandan.actions import cards_of
from engine.guandan.listing import can_beat_in_kind
from engine.guandan.planning import Plan, best_plan, cost_of
from engine.guandan.plays import Combination, whole_hand
from engine.guandan.rules import partner_of, seats_after, side_of
from engine.guandan.view import SeatView

NEARLY_OUT = 6
# In turns: a play that adds less to the cost of the plan is as good as planned.
_SLIGHT = 0.5


class Memory:
    """`opponents` are those who still have cards, the next to play first.

    With `recall`, it has forgotten the cards of all but so many earlier tricks.
    """

    def __init__(self, view: SeatView, recall: int | None = None) -> None:
        assert view.seat is not None and view.table is not None
        self.seat, self.partner, self.order = view.seat, partner_of(view.seat), view.order
        self.sizes, self.top = view.table.hand_sizes, view.table.top
        self.opponents = [
            it for it in seats_after(view.seat) if side_of(it) != side_of(view.seat) and self.sizes[it]
        ]
        self.hand, self.unseen = view.hand, view.unseen
        for trick in () if recall is None else view.table.tricks[: -1 - recall]:
            self.unseen += tuple(card for action in trick for card in cards_of(action))
        self._plans: dict[Cards, Plan] = {}
        self._is_top: dict[tuple[str, str], bool] = {}

    @property
    def fewest(self) -> int:
        """The cards of the opponent who is nearest to going out."""
        return min(self.sizes[seat] for seat in self.opponents)

    def is_top(self, play: Combination) -> bool:
        """Whether it is a bomb, or only a bomb could beat it from an opponent's hand."""
        if play.is_bomb or all(self.sizes[seat] < len(play.cards) for seat in self.opponents):
            return True
        if (key := (play.kind, play.rank)) not in self._is_top:
            self._is_top[key] = not can_beat_in_kind(self.unseen, self.order, play)
        return self._is_top[key]

    def may_finish_on(self, play: Combination) -> bool:
        """Whether an opponent has just as many cards, and so might go out by beating it."""
        return any(self.sizes[seat] == len(play.cards) for seat in self.opponents) and not self.is_top(play)

    @property
    def is_partners(self) -> bool:
        """Whether the play to beat is the partner's."""
        return self.top is not None and self.top.seat == self.partner

    @property
    def is_exposed(self) -> bool:
        """Whether the next player might go out on the play to beat."""
        top, following = self.top, self.sizes[seats_after(self.seat)[0]]
        return top is not None and following == len(top.cards) and self.may_finish_on(top.combination)

    @cached_property
    def last_play(self) -> Combination | None:
        """The whole hand, if it can be played now."""
        return whole_hand(self.hand, self.order, self.top.combination if self.top else None)

    def plan_without(self, cards: Cards) -> Plan:
        if cards not in self._plans:
            self._plans[cards] = best_plan(without(self.hand, cards), self.order)
        return self._plans[cards]

    @property
    def plan(self) -> Plan:
        return self.plan_without(())

    def losers(self, plan: Plan) -> list[Combination]:
        """Its plays that an opponent might beat in kind."""
        return [it for it in plan.plays if not self.is_top(it)]

    def runs_out_after(self, play: Combination) -> bool:
        """Whether only bombs can then stop the seat from going out."""
        return self.is_top(play) and len(self.losers(self.plan_without(play.cards))) <= 1

    def damage(self, play: Combination) -> float:
        """What a play adds to the cost of the plan, in turns."""
        own = cost_of(play.kind, play.rank, len(play.cards), self.order)
        return self.plan_without(play.cards).cost + own - self.plan.cost

    def spoils(self, play: Combination) -> bool:
        return self.damage(play) > _SLIGHT

    def breaks_a_bomb(self, play: Combination) -> bool:
        return len(self.plan_without(play.cards).bombs) + play.is_bomb < len(self.plan.bombs)
