"""What a seat can be sure of in the middle of the play. Every reason is built from these."""

from engine.bots.memory import Memory
from engine.cards import Cards, without
from engine.shengji.leading import can_beat
from engine.shengji.order import TRUMPS
from engine.shengji.shapes import Part, may_be_bombed, split_lead
from engine.shengji.view import SeatView, Side

_ENDGAME = 4


class Facts:
    def __init__(self, view: SeatView) -> None:
        assert view.seat is not None
        self.view, self.order, self.memory = view, view.order, Memory(view)
        self.partners = [seat for seat in self.memory.others if view.side(seat) is Side.OURS]
        # These include any whose side is not known.
        self.opponents = [seat for seat in self.memory.others if seat not in self.partners]
        self.unseen = [card for card, count in self.memory.unseen.items() for _ in range(count)]

    def parts(self, cards: Cards) -> tuple[Part, ...]:
        return split_lead(cards, self.order, self.view.rules)

    def is_top(self, cards: Cards) -> bool:
        """Whether no unseen cards of their suit could beat any part of them, or bomb them."""
        parts = self.parts(cards)
        faces = self.order.faces[self.order.suit[cards[0]]]
        if may_be_bombed(parts, self.view.rules) and any(self.memory.unseen[face] == 4 for face in faces):
            return False
        return not any(can_beat(self.unseen, part, self.order) for part in parts)

    def throw_stands(self, cards: Cards) -> bool:
        """Whether the throw cannot fail: nothing unseen beats a part, or nobody else has the suit."""
        suit, view = self.order.suit[cards[0]], self.view
        others = (seat for seat in range(view.rules.seats) if seat != view.seat)
        return self.is_top(cards) or all(self.is_void(seat, suit) for seat in others)

    def higher_sets(self, part: Part) -> int:
        """How many faces above the part have enough copies unseen to match its width."""
        faces = self.order.faces[self.order.suit[part.faces[0]]]
        return sum(
            self.order.step[face] > part.step and self.memory.unseen[face] >= part.width for face in faces
        )

    def is_void(self, seat: int, suit: str) -> bool:
        return (seat, suit) in self.memory.void or not self.memory.out[suit]

    def may_ruff(self, seat: int, suit: str) -> bool:
        """Whether the seat is known to be out of a side suit, and not known to be out of trumps."""
        return suit != TRUMPS and self.is_void(seat, suit) and not self.is_void(seat, TRUMPS)

    def left_in(self, suit: str, played: Cards) -> Cards:
        return self.order.in_suit(without(self.view.hand, played), suit)

    def kept_for_last(self, played: Cards) -> Cards:
        """Near the end, every copy of the best trump left in the hand, if nothing unseen is higher."""
        trumps = self.order.arranged(self.left_in(TRUMPS, played))
        late = len(self.view.hand) - len(played) < _ENDGAME
        return (trumps[0],) * trumps.count(trumps[0]) if late and trumps and self.is_top(trumps[:1]) else ()
