"""A legal choice, with what a tactic's condition needs to know of it."""

from collections.abc import Iterator
from functools import cached_property

from engine.cards import missing_from, without
from engine.guandan.actions import Pass, Play, cards_of
from engine.guandan.bots.memory import Memory
from engine.guandan.listing import list_plays
from engine.guandan.planning import Plan, cost_of, spare_first
from engine.guandan.plays import Combination, Kind, in_order, readings
from engine.guandan.rules import side_of
from engine.guandan.view import SeatView

# In turns: a play that costs the plan less is likely to win a trick.
_STRONG = 0.4
# One that costs more is beaten by most.
_LOW = 0.8


class Choice:
    """One in the play. `play` is None for a pass, and `top` is the play to beat."""

    def __init__(self, view: SeatView, memory: Memory, action: Play | Pass) -> None:
        assert view.table is not None
        self.view, self.memory, self.action, self.order, self.table = (
            view,
            memory,
            action,
            view.order,
            view.table,
        )
        self.play = action.combination if isinstance(action, Play) else None
        self.top = memory.top
        is_plain = self.play is not None and not self.play.is_bomb
        self.lead = self.play if is_plain and not self.top else None
        self.answer = self.play if is_plain and self.top else None
        self.bomb = self.play if self.top and not is_plain else None
        self.partners_cards = memory.sizes[memory.partner]

    @property
    def rival(self) -> int | None:
        """The opponent whose play is to be beaten."""
        return self.top.seat if self.top and not self.memory.is_partners else None

    @property
    def rest(self) -> Plan:
        return self.memory.plan_without(cards_of(self.action))

    @cached_property
    def declined(self) -> list[Combination]:
        """The plays that a pass turns down, those that spoil the plan least first."""
        hand = spare_first(self.memory.plan)
        plays = list_plays(hand, self.order, self.view.against) if self.play is None else []
        return sorted(plays, key=lambda it: (it.is_bomb, self._harm(it)))

    def _harm(self, play: Combination) -> float:
        return self.memory.damage(play) if self.memory.spoils(play) else 0

    @property
    def cheapest_declined(self) -> Combination | None:
        """Against an opponent."""
        return next(iter(self.declined), None) if self.rival is not None else None

    def is_strong(self, play: Combination) -> bool:
        return (
            self.memory.is_top(play) or cost_of(play.kind, play.rank, len(play.cards), self.order) < _STRONG
        )

    def is_low(self, play: Combination) -> bool:
        return (
            not self.memory.is_top(play) and cost_of(play.kind, play.rank, len(play.cards), self.order) > _LOW
        )

    def broken_by(self, play: Combination) -> Combination | None:
        """The strongest play of the plan that it would take apart, if it spoils the plan."""
        if not self.memory.spoils(play):
            return None
        left = without(self.memory.hand, play.cards)
        able = {(it.kind, it.rank, len(it.cards)) for it in list_plays(left, self.order)}
        planned = (it for it in reversed(self.memory.plan.plays) if len(it.cards) > 1)
        taken = [
            it for it in planned if set(it.cards) & set(play.cards) and missing_from(play.cards, it.cards)
        ]
        broken = min(taken, key=lambda it: (it.kind, it.rank, len(it.cards)) in able, default=None)
        return self._part_used(broken, play) if broken and broken.kind is Kind.FULL_HOUSE else broken

    def _part_used(self, full_house: Combination, play: Combination) -> Combination | None:
        """A player holds a triple and a pair, and pairs them off only when playing them."""
        cards = in_order(full_house, self.order)
        used = (it for it in (cards[:3], cards[3:]) if set(it) & set(play.cards))
        return next((readings(it, self.order)[0] for it in used if missing_from(play.cards, it)), None)

    def latest_lead(self, seat: int) -> Play | None:
        leads = (trick[0] for trick in reversed(self.table.tricks))
        return next((it for it in leads if isinstance(it, Play) and it.seat == seat), None)

    def passed_on(self, seat: int) -> Iterator[Combination]:
        """This side's plays that an opponent has let stand."""
        for trick in self.table.tricks:
            top = None
            for it in trick:
                top = it if isinstance(it, Play) else top
                if isinstance(it, Pass) and it.seat == seat and top and side_of(top.seat) != side_of(seat):
                    yield top.combination
