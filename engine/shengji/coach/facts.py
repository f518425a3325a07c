"""What a seat can be sure of in the middle of the play. Every reason is built from these."""

from engine.cards import Cards
from engine.shengji.bots.memory import Memory
from engine.shengji.bots.odds import Odds
from engine.shengji.bots.weights import Weights
from engine.shengji.leading import can_beat
from engine.shengji.order import TRUMPS
from engine.shengji.shapes import Part, may_be_bombed, split_lead
from engine.shengji.view import SeatView, Side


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

    def higher_sets(self, cards: Cards) -> int:
        """How many unseen cards, or faces with enough copies for a set, are above the part's lowest."""
        part, unseen = self.parts(cards)[0], self.memory.unseen
        above = [it for it in self.order.faces[self.order.suit[cards[0]]] if self.order.step[it] > part.step]
        return sum(unseen[face] if part.width == 1 else unseen[face] >= part.width for face in above)

    def chance_beaten(self, part: Part) -> float:
        suit = self.order.suit[part.faces[0]]
        return Odds(self.memory, Weights()).beaten_in_suit(suit, part.shape, part.step, self.memory.others)

    def weakest_part(self, cards: Cards) -> Part:
        """Of a throw, the part that is likeliest to be beaten, and of two such the lower."""
        parts = sorted(self.parts(cards), key=lambda it: it.step)
        return max(parts, key=lambda it: (can_beat(self.unseen, it, self.order), self.chance_beaten(it)))

    def is_void(self, seat: int, suit: str) -> bool:
        return (seat, suit) in self.memory.void or not self.memory.out[suit]

    def may_ruff(self, seat: int, suit: str) -> bool:
        """Whether the seat is known to be out of a side suit, and not known to be out of trumps."""
        return suit != TRUMPS and self.is_void(seat, suit) and not self.is_void(seat, TRUMPS)

    def threats(self, suit: str) -> list[int]:
        """The opponents still to play who are not known to be out of both the suit and trumps."""
        later = (seat for seat in self.view.still_to_play if seat in self.opponents)
        return [seat for seat in later if not (self.is_void(seat, suit) and self.is_void(seat, TRUMPS))]

    def ruff_risk(self, suit: str) -> float:
        """At most, from those still to play."""
        chance = self.memory.void_chance
        return sum(chance(it, suit) * (1 - chance(it, TRUMPS)) for it in self.threats(suit) if suit != TRUMPS)

    def side_winner(self, hand: Cards) -> Cards:
        """Every copy of a side card that nothing unseen beats, and no opponent is known to ruff."""
        ruffed = {
            TRUMPS,
            *(it for it in self.order.faces for seat in self.opponents if self.may_ruff(seat, it)),
        }
        safe = (
            (it,) * hand.count(it) for it in self.order.arranged(hand) if self.order.suit[it] not in ruffed
        )
        return next((it for it in safe if self.is_top(it[:1])), ())
