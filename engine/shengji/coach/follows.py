"""Reasons for a follow, the most telling first."""

from engine.cards import Cards
from engine.shengji.bots.players import Regular
from engine.shengji.bots.sides import allies, would_join
from engine.shengji.coach.facts import Facts
from engine.shengji.coach.why import Kind, Why
from engine.shengji.order import TRUMPS
from engine.shengji.selection import Follower
from engine.shengji.shapes import may_be_bombed
from engine.shengji.tricks import is_bomb, points_in, winning_index
from engine.shengji.view import Side


class _Follow:
    def __init__(self, facts: Facts, cards: Cards) -> None:
        view = facts.view
        self._facts, self._view, self._order, self._cards = facts, view, facts.order, cards
        self._table = [play.cards for play in view.table]
        self._best = view.table[winning_index(self._table, view.order, view.rules)]
        self._suit = view.order.suit[view.lead[0]]
        self._lying = sum(map(points_in, self._table))
        self._partners_to_come = [seat for seat in view.still_to_play if seat in facts.partners]
        self._to_come = [seat for seat in view.still_to_play if self._may_win(seat)]

    def _may_win(self, seat: int) -> bool:
        """Whether it is an opponent who is not known to be out of both the led suit and trumps."""
        is_out = all(self._facts.is_void(seat, suit) for suit in (self._suit, TRUMPS))
        return seat in self._facts.opponents and not is_out

    def takes(self, cards: Cards) -> bool:
        return self._view.goes_on_top(cards)

    def _holds_in_suit(self, cards: Cards) -> bool:
        """Whether cards that are winning are the best left in their suit, with no ruff in sight."""
        facts = self._facts
        if self._order.is_ruff(self._view.lead, cards) or any(
            facts.may_ruff(s, self._suit) for s in self._to_come
        ):
            return False
        if self._to_come and may_be_bombed(facts.parts(self._view.lead), self._view.rules):
            return False
        return len(facts.parts(self._view.lead)) > 1 or facts.is_top(cards)

    def winning(self) -> Why:
        cards, lead = self._cards, self._view.lead
        points = self._lying
        if is_bomb(lead, cards, self._order, self._view.rules):
            return Why(Kind.BOMB, cards, count=points)
        if self._order.is_ruff(lead, cards):
            if self._order.is_ruff(lead, self._best.cards) and self._best.seat in self._facts.opponents:
                return Why(Kind.OVER_RUFF, cards, seat=self._best.seat, count=points)
            return Why(Kind.RUFF_POINTS if points else Kind.RUFF_FOR_LEAD, cards, self._suit, count=points)
        if not self._view.still_to_play:
            points += points_in(cards)
            return Why(Kind.WIN_POINTS if points else Kind.WIN_LEAD, cards, count=points)
        if self._holds_in_suit(cards):
            return Why(Kind.WIN_TOP, cards, self._suit)
        return (
            Why(Kind.WIN_SO_FAR, cards, seat=self._to_come[0]) if self._to_come else Why(Kind.WIN_SURE, cards)
        )

    def feeding(self) -> Why | None:
        best, given = self._best, points_in(self._cards)
        if self._view.side(best.seat) is Side.UNKNOWN:
            likely = allies(self._facts.memory)[best.seat] > 0.5
            return Why(Kind.FEED_PROBABLE, best.cards, seat=best.seat, count=given) if likely else None
        if best.seat in self._facts.partners:
            certain = not self._to_come or (self._suit == TRUMPS and self._holds_in_suit(best.cards))
            if certain:
                return Why(Kind.FEED_CERTAIN, best.cards, count=given)
            kind = Kind.FEED_TOP if self._holds_in_suit(best.cards) else Kind.FEED_LIKELY
            return Why(kind, best.cards, self._suit, self._to_come[0], given)
        if any(self._facts.may_ruff(seat, self._suit) for seat in self._partners_to_come):
            return Why(Kind.FEED_PARTNERS_RUFF, suit=self._suit, count=given)
        return None

    def losing(self) -> Why:
        facts, order, cards, best = self._facts, self._order, self._cards, self._best
        if guarding := facts.for_last_trick(cards):
            return guarding
        for suit in dict.fromkeys(map(order.suit.__getitem__, cards)):
            if (
                suit not in (self._suit, TRUMPS)
                and not facts.left_in(suit, cards)
                and facts.left_in(TRUMPS, cards)
            ):
                return Why(Kind.DISCARD_TO_VOID, cards, suit)
        if points_in(cards):
            return self._paying()
        if self._view.side(best.seat) is Side.UNKNOWN:
            return Why(Kind.SIDE_UNKNOWN, best.cards, seat=best.seat)
        if best.seat in facts.partners:
            return self._under_partner()
        if not self._could_take():
            return Why(Kind.CANNOT_WIN, best.cards, seat=best.seat)
        if not self._lying:
            return Why(Kind.NOTHING_AT_STAKE, cards)
        return Why(Kind.LEAVE_TO_PARTNER, cards) if self._partners_to_come else self._paying()

    def _could_take(self) -> bool:
        return any(self.takes(each.cards) for each in Regular().candidates(self._view))

    def _under_partner(self) -> Why:
        """Partner is winning, and gets no points: there are none to give, or they are worth keeping."""
        view, best = self._view, self._best
        playable = Follower(view.lead, view.hand, view.order, view.rules).playable()
        points = [card for card in view.order.arranged(playable) if points_in([card])]
        if not points:
            return Why(Kind.PARTNER_WINNING if self._could_take() else Kind.NOTHING_TO_FEED, best.cards)
        if all(view.hand.count(card) > 1 for card in points):
            return Why(Kind.KEEP_SETS, (points[0],) * view.hand.count(points[0]))
        return (
            Why(Kind.PARTNER_UNSAFE, best.cards, seat=self._to_come[0]) if self._to_come else self._paying()
        )

    def _paying(self) -> Why:
        """What is kept in return for points, or a trick, given up."""
        facts, order, cards = self._facts, self._order, self._cards
        left = order.arranged(facts.left_in(self._suit, cards))
        if sets := [card for card in left if left.count(card) > 1]:
            return Why(Kind.KEEP_SETS, (sets[0],) * left.count(sets[0]))
        if left and order.step[left[0]] > max(map(order.step.__getitem__, cards)):
            return Why(Kind.KEEP_HIGHER, left[:1])
        trumps = facts.left_in(TRUMPS, cards)
        if trumps and order.common_suit(cards) != self._suit and not order.in_suit(cards, TRUMPS):
            return Why(Kind.KEEP_TRUMPS, count=len(trumps))
        return Why(Kind.GENERIC, cards)


def why_follow(facts: Facts, cards: Cards) -> Why:
    view, follow = facts.view, _Follow(facts, cards)
    if Follower(view.lead, view.hand, view.order, view.rules).only_play():
        return Why(Kind.FORCED, cards)
    if would_join(view, cards):
        return Why(Kind.JOIN, cards)
    if not points_in(cards) and any(would_join(view, it.cards) for it in Regular().candidates(view)):
        return Why(Kind.LIE_LOW, cards)
    if follow.takes(cards):
        return follow.winning()
    return (follow.feeding() if points_in(cards) else None) or follow.losing()
