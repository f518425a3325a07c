"""What a seat that counts cards knows in the middle of the play."""

from engine.guandan.listing import can_beat_in_kind
from engine.guandan.plays import Combination
from engine.guandan.rules import partner_of, seats_after, side_of
from engine.guandan.view import SeatView


class Memory:
    """`opponents` are those who still have cards, the next to play first."""

    def __init__(self, view: SeatView) -> None:
        assert view.seat is not None and view.table is not None
        self.seat, self.partner, self.order = view.seat, partner_of(view.seat), view.order
        self.sizes, self.top = view.table.hand_sizes, view.table.top
        self.opponents = [
            it for it in seats_after(view.seat) if side_of(it) != side_of(view.seat) and self.sizes[it]
        ]
        self.unseen = view.unseen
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
