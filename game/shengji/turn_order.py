"""What follows from who is at a Shengji table: whom it waits for, who passes unasked, and who may undo."""

from engine.shengji.actions import Action, Bury, Call, Declare, Pass, Play
from engine.shengji.deal import Deal, rewound
from engine.shengji.match import Match, view_of, with_deal
from engine.shengji.view import Phase
from game.rooms.turns import TurnPolicy


class ShengjiTurnOrder(TurnPolicy[Match]):
    """The part of Shengji's turn policy that needs no clock."""

    @property
    def deal(self) -> Deal:
        return self.saved.match.deal

    @property
    def lone_person(self) -> int | None:
        people = self.people
        return people[0] if len(people) == 1 else None

    @property
    def declares_in_turn(self) -> bool:
        """People who share a screen cannot all watch their cards arrive."""
        return len(self.people) > 1 and not self.remote

    def waiting_for(self) -> tuple[int, ...]:
        deal = self.deal
        if deal.phase is Phase.DECLARING and self.declares_in_turn:
            first = deal.declarations[-1].seat + 1 if deal.declarations else deal.dealer
            return (next(seat for seat in deal.rules.seats_from(first) if seat in deal.to_act),)
        return deal.to_act

    def shown_waiting_for(self) -> tuple[int, ...]:
        """A shared screen is not handed to someone who will not be asked."""
        waiting = self.waiting_for()
        return () if self.declares_in_turn and any(map(self.passes_unasked, waiting)) else waiting

    def is_in_turn(self, action: Action) -> bool:
        out_of_turn_too = isinstance(action, Declare) and not self.declares_in_turn
        return action.seat in self.people and (out_of_turn_too or action.seat in self.waiting_for())

    def changes_moment(self, before: Match, action: Action) -> bool:
        return not isinstance(action, Pass) or self.deal.phase is not Phase.DECLARING

    def passes_unasked(self, seat: int) -> bool:
        """Among several people only the declarer is skipped. Skipping an empty hand would give it away."""
        if self.deal.phase not in (Phase.DECLARING, Phase.STEALING):
            return False
        if self.declares_in_turn or (seat in self.people and self.lone_person is None):
            return bool(self.deal.declarations) and self.deal.declarations[-1].seat == seat
        return seat in self.people and not view_of(self.saved.match, seat).declarable

    @property
    def undo_allowed(self) -> bool:
        # A made-up position has no deck to be rebuilt from.
        whole = len(self.deal.shuffle.deck) == len(self.deal.rules.deck)
        return whole and not self.remote and (self.saved.open_hands or len(self.people) == 1)

    @property
    def can_undo(self) -> bool:
        """Once the kitty is shown, the deal stands."""
        return self.deal.phase is Phase.PLAYING and self.undo_allowed and bool(self._peoples_moves())

    def undone(self) -> tuple[int, Match]:
        point = self._peoples_moves()[-1]
        return self.deal.actions[point].seat, with_deal(self.saved.match, rewound(self.deal, point))

    def _peoples_moves(self) -> list[int]:
        people, actions = self.people, enumerate(self.deal.actions)
        return [
            at for at, action in actions if isinstance(action, Bury | Call | Play) and action.seat in people
        ]
