"""What the table has played out of a round so far. The room is instant; the table takes its time."""

import math
from typing import NamedTuple

from engine.niuniu.view import Phase, SeatView
from game.i18n import _
from game.niuniu import words
from game.niuniu.turns import opening_seconds
from game.rooms.pace import Pace
from game.table.page_screen import Badge

_FLOWING = 1.5
_HOPS = 14


def reveal_order(view: SeatView) -> list[int]:
    """Round the table, ending with the banker."""
    last = view.seats - 1 if view.banker is None else view.banker
    return [(last + step) % view.seats for step in range(1, view.seats + 1)]


class Playback(NamedTuple):
    """A phase, `age` seconds after it began."""

    view: SeatView
    pace: Pace
    age: float

    @property
    def length(self) -> float:
        if self.view.phase is Phase.OVER:
            return self.flow_begins + _FLOWING
        return opening_seconds(self.view, self.pace)

    @property
    def settled(self) -> bool:
        return self.age >= self.length

    @property
    def drawing_lots(self) -> bool:
        return self.view.phase is Phase.STAKING and bool(self.view.contenders) and not self.settled

    @property
    def lit(self) -> int | None:
        """The contender that the lot is passing. It slows, and stops at the banker."""
        view = self.view
        if not self.drawing_lots or view.banker is None:
            return None
        left: int = math.floor(_HOPS * max(0.0, 1 - self.age / (0.85 * self.length)) ** 1.7)
        return view.contenders[(view.contenders.index(view.banker) - left) % len(view.contenders)]

    @property
    def flow_begins(self) -> float:
        return self.turned_at(self.view.seats)

    def turned_at(self, position: int) -> float:
        return 0.4 + position * (0.5 + self.pace.play * 0.8)

    def reveal_age(self, seat: int) -> float:
        """How long the seat's hand has been on show. It is negative until then."""
        if self.view.phase is not Phase.OVER:
            return -math.inf
        return self.age - self.turned_at(reveal_order(self.view).index(seat))

    @property
    def flowed(self) -> float:
        """How much of the round's gains has reached the scores, from 0 to 1."""
        if self.view.phase is not Phase.OVER:
            return 0
        return max(0.0, min(1.0, (self.age - self.flow_begins) / _FLOWING))

    def score(self, seat: int) -> int:
        due = self.view.shown[seat].gain if self.view.shown else 0
        return self.view.scores[seat] - round(due * (1 - self.flowed))


def token_of(playback: Playback, seat: int) -> Badge | None:
    """The seat's stake or bid, as far as the table has shown it."""
    view = playback.view
    if view.stakes[seat] and not playback.drawing_lots:
        return Badge(words.stake_name(view.stakes[seat]), "points")
    if view.phase is Phase.BIDDING and seat not in view.to_act:
        return Badge(_("Decided"), "paper")
    if view.phase is Phase.STAKING and view.bids and (seat != view.banker or not playback.settled):
        return Badge(
            words.bid_name(view.rules.mode, view.bids[seat]), "dealer" if view.bids[seat] else "grey"
        )
    return None
