"""What a seat can be sure of in the middle of the play. Every reason is built from these."""

from engine.cards import Card, Cards, without
from engine.shengji.bots.memory import Memory
from engine.shengji.bots.odds import Odds
from engine.shengji.bots.weights import Weights
from engine.shengji.coach.why import Kind, Why
from engine.shengji.leading import can_beat
from engine.shengji.order import TRUMPS
from engine.shengji.shapes import Part, may_be_bombed, split_lead
from engine.shengji.tricks import points_in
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

    def unseen_above(self, card: Card) -> int:
        suit, step = self.order.suit[card], self.order.step[card]
        return sum(
            self.memory.unseen[face] for face in self.order.faces[suit] if self.order.step[face] > step
        )

    def weakest_part(self, cards: Cards) -> Part:
        """Of a throw, the part that is likeliest to be beaten, and of two such the lower."""
        odds, suit = Odds(self.memory, Weights()), self.order.suit[cards[0]]
        lowest_first = sorted(self.parts(cards), key=lambda it: it.step)
        return max(
            lowest_first, key=lambda it: odds.beaten_in_suit(suit, it.shape, it.step, self.memory.others)
        )

    def is_known_beaten(self, cards: Cards) -> bool:
        """Whether an opponent has shown cards that beat a part of them, and still holds those."""
        shown = (list(self.memory.shown[seat].elements()) for seat in self.opponents)
        return any(can_beat(held, part, self.order) for held in shown for part in self.parts(cards))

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

    def for_last_trick(self, played: Cards) -> Why | None:
        if not (kept := self.kept_for_last(played)):
            return None
        points = points_in(self.view.kitty)
        return Why(Kind.GUARD_KITTY if points else Kind.KEEP_FOR_LAST, kept, count=points)

    def kept_for_last(self, played: Cards) -> Cards:
        """Near the end, every copy of the best trump left in the hand, if nothing unseen is higher."""
        trumps = self.order.arranged(self.left_in(TRUMPS, played))
        # A kitty that is known to be rich is worth guarding sooner.
        late = len(self.view.hand) - len(played) < _ENDGAME * (1 + (points_in(self.view.kitty) >= 20))
        return (trumps[0],) * trumps.count(trumps[0]) if late and trumps and self.is_top(trumps[:1]) else ()
