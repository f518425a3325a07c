"""The leads worth considering, and how good each looks."""

from collections.abc import Iterator, Sequence
from math import prod

from engine.cards import Card, Cards
from engine.shengji.bots.choice import Candidate
from engine.shengji.bots.odds import Odds
from engine.shengji.bots.weights import Weights
from engine.shengji.bots.worth import Worth
from engine.shengji.order import TRUMPS
from engine.shengji.shapes import Part, split_lead
from engine.shengji.tricks import POINTS, kitty_multiplier, points_in

# In points: a trump that no opponent can beat would have ruffed a trick of its own.
_ALLYS_TRUMP = 8.0


class Leads:
    def __init__(self, odds: Odds, worth: Worth, weights: Weights) -> None:
        self._odds, self._worth, self._weights = odds, worth, weights
        self._memory = odds.memory
        self._view = odds.memory.view

    def candidates(self) -> list[Candidate]:
        return [self.judge(cards) for cards in dict.fromkeys(self._options())]

    def _options(self) -> Iterator[Cards]:
        order = self._memory.order
        hand = order.arranged(self._view.hand)
        for suit in order.faces:
            cards = order.in_suit(hand, suit)
            for face in dict.fromkeys(cards):
                yield (face,)
                yield (face,) * cards.count(face)
            parts = split_lead(cards, order, self._view.rules)
            yield from (part.cards for part in parts)
            if self._view.rules.tractors:
                pairs = [face for face in dict.fromkeys(cards) if cards.count(face) > 1] * 2
                yield from (part.cards for part in split_lead(pairs, order, self._view.rules))
            yield from self._throws(parts)

    def _risk(self, part: Part) -> float:
        suit = self._memory.order.suit[part.faces[0]]
        return self._odds.beaten_in_suit(suit, part.shape, part.step, self._memory.others)

    def _throws(self, parts: Sequence[Part]) -> Iterator[Cards]:
        """Ever larger throws, safest parts first, for as long as the whole is likely to stand."""
        cards: Cards = ()
        stands = 1.0
        for part in sorted(parts, key=self._risk):
            stands *= 1 - self._risk(part)
            if stands < 1 - self._weights.throw_risk:
                return
            cards += part.cards
            yield cards

    def _brings_out_friend(self, card: Card) -> bool:
        order = self._memory.order
        return any(
            state.to_come == 1 and state.call.card not in self._view.hand
            for state in self._view.call_states
            if order.suit[state.call.card] == order.suit[card]
        )

    def _clears_call(self, cards: Cards) -> bool:
        """Whether they are the dealer's own copies of a called card, which come before the friend's."""
        return any(
            state.to_come > len(cards) and set(cards) == {state.call.card} for state in self._view.call_states
        )

    def _drawn_from_allies_alone(self, led: int) -> float:
        """The trumps that a lead costs the own side when no opponent has any.

        A hand of trumps has no choice.
        """
        memory, opponents = self._memory, self._worth.opponents
        if not opponents or self._worth.lengths[TRUMPS] == len(self._view.hand):
            return 0.0
        alone = prod(self._memory.void_chance(seat, TRUMPS) for seat in opponents)
        return alone * (led + min(led, memory.out[TRUMPS])) * bool(memory.out[TRUMPS])

    def judge(self, cards: Cards) -> Candidate:
        memory, w, view = self._memory, self._weights, self._view
        suit = memory.order.suit[cards[0]]
        parts = split_lead(cards, memory.order, view.rules)
        points = points_in(cards)
        effort = w.trump_effort_for_points if points else w.trump_effort
        wins = self._odds.prospects(parts, memory.view.rules.seats_from(memory.seat)[1:], effort)[
            parts[0].step
        ][True]
        points_out = sum(POINTS[face] * memory.unseen[face] for face in memory.order.faces[suit])
        richness = 0.5 + 0.2 * points_out / max(4, memory.out[suit])
        score = wins * (points + w.lead_keep) + (wins - 0.5) * w.lead_points * richness * len(cards)
        spent = self._worth.spent(cards)
        if suit == TRUMPS:
            surplus = self._worth.lengths[TRUMPS] - memory.out[TRUMPS] / len(memory.others)
            score += len(cards) * (w.lead_trump + w.lead_long_trumps * surplus) - w.lead_trump_spend * spent
            score -= _ALLYS_TRUMP * self._drawn_from_allies_alone(len(cards))
        else:
            forced = sum(self._memory.void_chance(seat, suit) for seat in self._worth.opponents)
            score += w.lead_forces_ruff * forced - w.lead_side_spend * (spent - 0.5 * points) - 0.5 * points
        if view.seat == view.dealer and len(cards) == 1 and self._brings_out_friend(cards[0]):
            score -= w.lead_winners_first * self._worth.side_winners
        if view.seat == view.dealer and self._clears_call(cards):
            score += w.lead_own_called_card
        if len(parts) > 1:
            risk = min(1.0, sum(map(self._risk, parts)))
            score += w.throw_bonus - risk * (abs(score) + 10 + view.rules.throw_penalty)
        if len(cards) == len(view.hand):
            score += wins * self._worth.kitty_points * kitty_multiplier(cards, memory.order, view.rules)
        return Candidate(cards, score)
