"""The follows worth considering, and how good each looks."""

from collections.abc import Iterator

from engine.cards import Card, Cards, without
from engine.shengji.bots.choice import Candidate
from engine.shengji.bots.odds import HEIGHTS, RUFF, Odds
from engine.shengji.bots.weights import Weights
from engine.shengji.bots.worth import Worth
from engine.shengji.order import TRUMPS
from engine.shengji.packing import Holding, Need, lane_counts
from engine.shengji.selection import Follower
from engine.shengji.shapes import may_be_bombed, split_lead
from engine.shengji.tricks import POINTS, kitty_multiplier, points_in, strength, winning_index

# Taking a trick that partner has safely won can gain a little, but partners dislike it.
_SAFE = 0.9
_OVERTAKING_PARTNER = 10.0


class Follows:
    def __init__(self, odds: Odds, worth: Worth, weights: Weights) -> None:
        self._worth, self._weights = worth, weights
        view = self._view = odds.memory.view
        order = self._order = odds.memory.order
        self._hand = order.arranged(view.hand)
        self._follower = Follower(view.lead, self._hand, order, view.rules)
        self._parts = split_lead(view.lead, order, view.rules)
        best = view.table[winning_index([play.cards for play in view.table], order, view.rules)]
        self._ours = odds.allies[best.seat]
        self._height = self._parts[0].step if best is view.table[0] else self._height_of(best.cards)
        self._points = sum(points_in(play.cards) for play in view.table)
        self._odds = odds

    def candidates(self) -> list[Candidate]:
        plays = list(dict.fromkeys(map(self._order.arranged, self._options())))
        if len(plays) == 1 and self._follower.only_play():
            return [Candidate(plays[0], 0.0, forced=True)]
        return list(map(self.judge, plays))

    def _height_of(self, cards: Cards) -> int:
        found = strength(cards, self._parts, self._order, self._view.rules)
        return -1 if found is None else found[0] * RUFF + found[1]

    def _options(self) -> Iterator[Cards]:
        duty = self._follower.duty
        if duty.size == 1:
            yield from ((card,) for card in duty.suit_cards or self._hand)
            return
        if may_be_bombed(self._parts, self._view.rules):
            pool = duty.suit_cards or self._order.in_suit(self._hand, TRUMPS)
            yield from ((face,) * 4 for face in dict.fromkeys(pool) if pool.count(face) == 4)
        for point_value in (0.0, 1.0):
            ranked = self._by_cost(point_value)
            plays = [self._follower.complete((), ranked)]
            # Owed sets are best chosen whole; the cheapest single card may belong to a dear set.
            plays += [self._follower.complete(cards, ranked) for cards in self._whole_sets(ranked)]
            plays += self._contenders(ranked)
            yield from (play for play in plays if play)

    def _by_cost(self, point_value: float) -> list[Card]:
        """The hand, cheapest card first, when a point played is worth so much."""
        worth = self._worth
        return sorted(self._hand, key=lambda c: worth.spent((c,)) - point_value * POINTS[c])

    def _whole_sets(self, ranked: list[Card]) -> Iterator[Cards]:
        duty = self._follower.duty
        width = duty.shapes[0].width if duty.shapes else duty.size
        pool = duty.suit_cards if len(duty.suit_cards) >= duty.size else ranked
        faces = [face for face in dict.fromkeys(ranked) if pool.count(face) >= width]
        yield from ((face,) * width for face in faces[:4])

    def _contenders(self, ranked: list[Card]) -> Iterator[Cards]:
        """For each place the main part can stand high enough to win, the cheapest play around it."""
        duty = self._follower.duty
        suit = duty.suit if duty.suit_cards else TRUMPS
        if suit == duty.suit and len(self._parts) > 1:
            return
        holding = Holding(self._order.in_suit(self._hand, suit), self._order, suit)
        main, *others = (Need(*part.shape) for part in self._parts)
        for step, rest in holding.placements(main, holding.whole):
            if step + (RUFF if suit != duty.suit else 0) <= self._height:
                return
            if not holding.supplies(others, rest):
                continue
            for index, need in enumerate(others):
                if need.width > 1:
                    places = reversed(list(holding.placements(need, rest)))
                    rest = next(left for _, left in places if holding.supplies(others[index + 1 :], left))
            counts = zip(self._order.faces[suit], lane_counts(holding.whole - rest), strict=False)
            sets = tuple(face for face, count in counts for _ in range(count))
            cards = (sets + self._order.in_suit(without(ranked, sets), suit))[: duty.size]
            if len(cards) == duty.size and self._follower.can_grow(cards):
                yield cards

    def judge(self, cards: Cards) -> Candidate:
        view, w = self._view, self._weights
        height, points = self._height_of(cards), points_in(cards)
        takes = height > self._height
        stake = self._points + points
        effort = w.trump_effort_for_points if stake else w.trump_effort
        prospects = self._odds.prospects(self._parts, view.still_to_play, effort)
        # A bomb is taken to be as safe as the highest ruff.
        standing = min(self._height, HEIGHTS - 1)
        if_theirs, if_ours = prospects[min(max(height, standing), HEIGHTS - 1)]
        wins = if_ours if takes else self._ours * if_ours + (1 - self._ours) * if_theirs
        prize = stake + w.points_to_come * len(cards) * len(view.still_to_play)
        prize += self._worth.of_lead if takes else w.lead
        if len(cards) == len(view.hand):
            prize += self._worth.kitty_points * kitty_multiplier(view.lead, self._order, view.rules)
        score = wins * prize - self._worth.spent(cards)
        if takes and self._ours > _SAFE and prospects[standing][True] > _SAFE:
            score -= _OVERTAKING_PARTNER
        return Candidate(cards, score)
