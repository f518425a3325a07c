"""What the cards in a hand are worth keeping."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from engine.cards import Card
from engine.shengji.bots.odds import Odds
from engine.shengji.bots.weights import Weights, tuned_step
from engine.shengji.order import TRUMPS
from engine.shengji.shapes import Shape
from engine.shengji.tricks import POINTS, points_in

_GUESSED_KITTY_POINTS = 15
_ENDGAME_CARDS = 10
_TRUSTED = 0.7


class Worth:
    def __init__(self, odds: Odds, weights: Weights) -> None:
        self._odds, self._weights = odds, weights
        memory = self._memory = odds.memory
        self.counts = Counter(memory.view.hand)
        self.lengths = Counter(map(memory.order.suit.__getitem__, memory.view.hand))
        self.opponents = [seat for seat in memory.others if odds.allies[seat] < _TRUSTED]
        self._sets: dict[tuple[Card, int], float] = {}
        self._unruffed = {suit: self._chance_unruffed(suit) for suit in self.lengths}
        self._top_trump = max(
            memory.order.in_suit(self.counts, TRUMPS), key=memory.order.step.__getitem__, default=""
        )

    @property
    def kitty_points(self) -> int:
        view = self._memory.view
        return points_in(view.kitty) if view.kitty else _GUESSED_KITTY_POINTS

    def _chance_unruffed(self, suit: str) -> float:
        chance = 1.0
        for seat in self.opponents if suit != TRUMPS else ():
            chance *= 1 - self._memory.void_chance(seat, suit) * (1 - self._memory.void_chance(seat, TRUMPS))
        return chance

    def wins(self, face: Card, width: int) -> float:
        """The chance that the set, if led, is neither beaten nor ruffed by an opponent."""
        order = self._memory.order
        suit = order.suit[face]
        stands = 1 - self._odds.beaten_in_suit(suit, Shape(width), order.step[face], self.opponents)
        return stands * (1 - (1 - self._unruffed[suit]) / width)

    def of_set(self, face: Card, width: int) -> float:
        if width == 0:
            return 0.0
        if (face, width) not in self._sets:
            self._sets[face, width] = self._value(face, width)
        return self._sets[face, width]

    def _value(self, face: Card, width: int) -> float:
        memory, w = self._memory, self._weights
        step, wins = memory.order.step[face], self.wins(face, width)
        rank = tuned_step(memory.order, face)
        if memory.order.is_trump(face):
            above = sum(
                memory.unseen[other]
                for other in memory.order.faces[TRUMPS]
                if memory.order.step[other] > step
            )
            height = (1 - above / (memory.out[TRUMPS] + 1)) ** 4
            value = width * (w.trump + w.trump_step * rank + w.trump_top * height)
            value += (width - 1) * (w.trump_set + w.trump_set_winner * wins)
            if face == self._top_trump and len(memory.view.hand) <= _ENDGAME_CARDS:
                value += w.last_trick * height * self.kitty_points / _GUESSED_KITTY_POINTS
            saved = w.trump_points_saved
        else:
            value = width * (w.side_step * rank + w.side_winner * self.wins(face, 1))
            value += (width - 1) * (w.side_set + w.side_set_winner * wins)
            saved = w.side_points_saved
        return value + width * POINTS[face] * min(1.0, saved + w.winner_points_saved * wins)

    def spent(self, cards: Sequence[Card]) -> float:
        """What the hand loses by playing the cards, less what a shorter side suit gains it."""
        order = self._memory.order
        cost = 0.0
        taken: dict[str, int] = {}
        for face in dict.fromkeys(cards):
            count, held = cards.count(face), self.counts[face]
            cost += self.of_set(face, held) - self.of_set(face, held - count)
            taken[order.suit[face]] = taken.get(order.suit[face], 0) + count
        ruffing_power = self._weights.short_suit * min(1.0, self.lengths[TRUMPS] / 5)
        for suit, count in taken.items():
            if suit != TRUMPS and self._memory.out[suit]:
                length = self.lengths[suit]
                cost -= ruffing_power * (1 / (length - count + 1) - 1 / (length + 1))
        return cost

    @cached_property
    def side_winners(self) -> float:
        """How many cards of the side suits may be expected to win if led."""
        order = self._memory.order
        return sum(n * self.wins(face, n) for face, n in self.counts.items() if not order.is_trump(face))

    @property
    def of_lead(self) -> float:
        """What it is worth to be on lead: more with side winners to cash."""
        return self._weights.lead + self._weights.lead_per_winner * self.side_winners
