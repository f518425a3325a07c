"""What each sentence of the coach claims, as a check on the open hands that shares no code with the coach."""

from collections import Counter
from itertools import combinations

from engine.cards import JOKERS, SUITS, without
from engine.shengji.actions import Declare, Play
from engine.shengji.deal import apply, check
from engine.shengji.leading import can_beat
from engine.shengji.match import view_of
from engine.shengji.order import TRUMPS
from engine.shengji.shapes import split_lead
from engine.shengji.tricks import points_in, winning_index
from engine.shengji.view import Side


class Truth:
    """A choice of cards, with every hand face up."""

    def __init__(self, match, seat, cards):
        self.deal, self.view, self.seat, self.cards = match.deal, view_of(match, seat), seat, cards
        deal, self.order, self.seats = self.deal, self.view.order, match.rules.seats
        self.hand, self.points = deal.hands[seat], points_in(cards)
        self.left, self.others = without(self.hand, cards), [it for it in range(self.seats) if it != seat]
        self.held_by_others = [card for each in self.others for card in deal.hands[each]]
        self.unseen = self.held_by_others + ([] if self.view.kitty else list(deal.kitty))
        self.table = [play.cards for play in deal.table]
        self.lying = sum(map(points_in, self.table))
        self.to_come = [(seat + ahead) % self.seats for ahead in range(1, self.seats - len(self.table))]

    def is_ally(self, seat):
        return seat != self.seat and self.view.side(seat) is Side.OURS

    def length(self, suit):
        return sum(card[1] == suit and card not in self.order.constant for card in self.hand)

    def longest_declarable(self):
        return max((self.length(it[0][1]) for it in self.view.declarable if it[0] not in JOKERS), default=0)

    def constant_trumps(self):
        return sum(card in self.order.constant for card in self.hand)

    def held(self, suit, seat=None):
        return len(self.order.in_suit(self.left if seat is None else self.deal.hands[seat], suit))

    def out(self, suit):
        return len(self.order.in_suit(self.unseen, suit))

    def parts(self, cards):
        return split_lead(cards, self.order, self.deal.rules)

    def unbeaten(self, cards):
        return not any(can_beat(self.unseen, part, self.order) for part in self.parts(cards))

    def winner(self, *more):
        index = winning_index([*self.table, *more], self.order, self.deal.rules)
        return (self.deal.table[0].seat + index) % self.seats

    def follows(self, seat, size):
        hand = self.deal.hands[seat]
        pool = self.order.in_suit(hand, self.suit)
        return set(combinations(sorted(pool if len(pool) >= size else hand), size))

    def legal(self):
        plays = self.follows(self.seat, len(self.cards))
        return [cards for cards in plays if check(self.deal, Play(self.seat, cards)) is None]

    def after(self, kind=Play):
        return apply(self.deal, kind(self.seat, self.cards))

    @property
    def suit(self):
        return self.order.suit[(self.table or [self.cards])[0][0]]

    @property
    def top(self):
        return next(play.cards for play in self.deal.table if play.seat == self.winner())

    @property
    def threats(self):
        later = (it for it in self.to_come if not self.is_ally(it))
        return [it for it in later if self.held(self.suit, it) or self.held(TRUMPS, it)]

    @property
    def takes(self):
        return self.winner(self.cards) == self.seat

    @property
    def ruffs(self):
        return self.takes and self.order.is_ruff(self.table[0], self.cards)

    @property
    def is_throw(self):
        return not self.table and len(self.parts(self.cards)) > 1

    def is_safe(self, cards):
        """From everyone who is yet to play."""
        is_thrown = len(self.parts(self.table[0])) > 1 and not self.order.is_ruff(self.table[0], cards)
        return not self.threats or (self.order.is_trump(cards[0]) and (is_thrown or self.unbeaten(cards)))

    def has_to_beat(self, e):
        """The evidence names who is winning, and with what."""
        return e.seat == self.winner() and e.cards in (self.top, ())

    def yields_to(self, e):
        return not self.takes and self.has_to_beat(e)

    def feeds(self, e):
        return self.yields_to(e) and self.is_ally(e.seat) and e.count == self.points > 0

    def may_ruff(self, e):
        return e.seat in self.to_come and e.suit != TRUMPS and not self.held(e.suit, e.seat)

    def fears_ruff(self, e):
        return self.may_ruff(e) and not self.is_ally(e.seat)

    def fears(self, e):
        return e.seat in self.to_come and not self.is_ally(e.seat)

    def doubts_partner(self, e):
        return self.is_ally(self.winner(self.cards)) and e.cards == self.top and self.fears(e)

    def keeps(self, cards):
        return not Counter(cards) - Counter(self.left)

    def spends(self, cards):
        return not Counter(cards) - Counter(self.cards)

    def keeps_aces_and_trumps(self):
        order = self.order
        return not any(order.is_trump(it) or order.step[it] == order.top_plain for it in self.cards)


def _is_winner(t, cards):
    return cards[0] in t.order.constant or t.unbeaten(cards)


# `t` is the choice and `e` the evidence for it.
CLAIMS = {
    "steal.suit": lambda t, e: t.after(Declare).burier == t.seat and e.count == t.length(e.suit),
    "steal.no_trump": lambda t, e: t.after(Declare).trump == "NT" and e.count == t.constant_trumps(),
    "steal.wait": lambda t, e: t.deal.rules.steal_kitty and t.keeps(e.cards) and len(e.cards) > 1,
    "reinforce.shown": lambda t, e: t.view.standing.seat == t.seat and t.view.standing.cards[0] in e.cards,
    "no_trump.shown": lambda t, e: t.cards[0] in JOKERS and e.count == t.constant_trumps() > 2,
    "take_the_deal.first": lambda t, e: t.after(Declare).dealer == t.seat and t.deal.first_deal,
    "long_trumps.counter": lambda t, e: t.length(e.suit) == e.count > e.other in map(t.length, SUITS),
    "long_trumps.longest": lambda t, e: e.count == t.length(e.suit) == max(map(t.length, SUITS)),
    "long_trumps.available": lambda t, e: e.count == t.length(e.suit) == t.longest_declarable(),
    "long_trumps.suited": lambda t, e: e.count == t.length(e.suit) >= t.longest_declarable(),
    "long_trumps.short": lambda t, e: e.count == max(map(t.length, SUITS)) > t.longest_declarable(),
    "long_trumps.early": lambda t, e: not t.cards and e.count == t.length(e.suit) == t.longest_declarable(),
    "trust_partner.shown": lambda t, e: t.is_ally(e.seat) and t.view.standing.cards == e.cards,
    "call_a_friend.after_own": lambda t, e: e.cards[0] in t.hand,
    "call_a_friend.hand_over": lambda t, e: e.cards[0] not in t.hand and t.held(e.suit),
    "call_a_friend.lacked": lambda t, e: e.cards[0] not in t.hand,
    "call_a_friend.lead": lambda t, e: t.view.open_calls and e.cards[0] not in t.hand and t.suit == e.suit,
    "join.called": lambda t, e: t.seat in t.after().friends and t.seat not in t.deal.friends,
    "lie_low.called": lambda t, e: t.view.may_join and t.seat not in t.after().friends,
    "bury_a_suit.whole": lambda t, e: t.held(e.suit) == 0 < t.held(e.suit, t.seat) and t.held(TRUMPS),
    "bury_a_suit.short": lambda t, e: e.count == t.held(e.suit) < t.held(e.suit, t.seat) and t.held(TRUMPS),
    "hide_points.strong": lambda t, e: (e.count, e.other) == (t.points, t.held(TRUMPS)),
    "bury_losers.plain": lambda t, e: t.keeps_aces_and_trumps() and not t.points,
    "bury_losers.points": lambda t, e: t.keeps_aces_and_trumps() and e.count == t.points > 0,
    "throw.sure": lambda t, e: t.is_throw and not t.after().table[0].tried,
    "throw.ruffer": lambda t, e: t.is_throw and not t.after().table[0].tried and t.fears_ruff(e),
    "throw.gamble": lambda t, e: t.is_throw and t.spends(e.cards) and not t.unbeaten(t.cards),
    "cash_a_winner.early": lambda t, e: not t.table and t.unbeaten(e.cards) and t.suit == e.suit != TRUMPS,
    "cash_a_winner.no_trumps": lambda t, e: (
        t.unbeaten(e.cards) and not any(t.held(TRUMPS, it) for it in t.others if not t.is_ally(it))
    ),
    "draw_trumps.top": lambda t, e: t.suit == TRUMPS and t.unbeaten(e.cards),
    "draw_trumps.long": lambda t, e: (e.count, e.other) == (t.held(TRUMPS, t.seat), t.out(TRUMPS)),
    "draw_trumps.ruffer": lambda t, e: t.suit == TRUMPS and t.fears_ruff(e) and t.held(e.suit),
    "partners_void.points": lambda t, e: t.may_ruff(e) and t.is_ally(e.seat) and e.count == t.points > 0,
    "partners_void.risky": lambda t, e: t.may_ruff(e) and t.is_ally(e.seat) and t.suit == e.suit,
    "partners_void.plain": lambda t, e: t.may_ruff(e) and t.is_ally(e.seat) and t.suit == e.suit,
    "lead_a_pair.pair": lambda t, e: not t.table and e.cards == t.cards[:1] * 2,
    "lead_a_pair.wide": lambda t, e: not (t.table or t.is_throw) and len(e.cards) > 2,
    "lead_a_pair.ruffer": lambda t, e: not t.is_throw and len(e.cards) > 1 and t.fears_ruff(e),
    "force_a_trump.void": lambda t, e: t.fears_ruff(e) and t.suit == e.suit and not t.points,
    "drive_out.few": lambda t, e: (
        t.keeps(e.cards)
        and e.count
        == sum(t.order.step[it] > t.order.step[e.cards[0]] for it in t.order.in_suit(t.unseen, e.suit))
    ),
    "bomb.quad": lambda t, e: t.takes and len(set(t.table[0])) == 2 and e.cards == t.cards[:1] * 4,
    "ruff_high.void": lambda t, e: t.ruffs and t.fears_ruff(e),
    "ruff_high.short": lambda t, e: t.ruffs and t.fears(e) and e.count == t.out(e.suit),
    "over_ruff.points": lambda t, e: t.ruffs and t.order.is_trump(t.top[0]) and e.count == t.lying > 0,
    "over_ruff.lead": lambda t, e: t.ruffs and t.order.is_trump(t.top[0]) and e.seat == t.winner(),
    "take_the_lead.to_cash": lambda t, e: t.takes and t.keeps(e.cards) and t.unbeaten(e.cards),
    "ruff.points": lambda t, e: t.ruffs and not t.held(e.suit, t.seat) and e.count == t.lying > 0,
    "ruff.banking": lambda t, e: t.ruffs and e.count == t.lying + t.points > t.lying,
    "ruff.lead": lambda t, e: t.ruffs and not t.held(e.suit, t.seat),
    "win_cheaply.last": lambda t, e: t.takes and not t.threats,
    "take_the_points.sure": lambda t, e: t.takes and t.is_safe(t.cards) and e.count == t.lying + t.points,
    "take_the_points.top": lambda t, e: t.takes and t.unbeaten(t.cards) and e.count == t.lying + t.points,
    "play_high.top": lambda t, e: t.takes and t.unbeaten(t.cards),
    "play_high.last": lambda t, e: t.takes and not t.threats,
    "play_high.block": lambda t, e: (
        t.takes
        and t.fears(e)
        and not any(
            can_beat([it], t.parts(t.cards)[0], t.order)
            for it in t.unseen
            if points_in([it]) and it not in t.order.constant
        )
    ),
    "play_high.force": lambda t, e: t.takes and t.fears(e),
    "feed.sure": lambda t, e: t.feeds(e) and t.is_safe(e.cards),
    "feed.top": lambda t, e: t.feeds(e) and t.unbeaten(e.cards),
    "feed.throw": lambda t, e: t.feeds(e) and len(t.parts(t.table[0])) > 1 and t.top == t.table[0],
    "feed.open": lambda t, e: t.feeds(e),
    "feed.friend": lambda t, e: t.yields_to(e) and t.view.side(e.seat) is Side.UNKNOWN,
    "feed.ruffer": lambda t, e: t.may_ruff(e) and t.is_ally(e.seat) and e.count == t.points,
    "feed.to_come": lambda t, e: t.is_ally(e.seat) and e.seat in t.to_come and not t.unbeaten(e.cards),
    "last_trick.guard": lambda t, e: t.keeps(e.cards) and e.count == points_in(t.deal.kitty) > 0,
    "last_trick.keep": lambda t, e: t.keeps(e.cards) and t.order.is_trump(e.cards[0]) and t.unbeaten(e.cards),
    "void_a_suit.last": lambda t, e: t.held(e.suit) == 0 < t.held(e.suit, t.seat) and t.held(TRUMPS),
    "void_a_suit.short": lambda t, e: e.count == t.held(e.suit) < t.held(e.suit, t.seat) and t.held(TRUMPS),
    "let_partner_win.winning": lambda t, e: t.yields_to(e) and t.is_ally(e.seat),
    "duck.partner": lambda t, e: not (t.takes or t.points) and t.is_ally(e.seat) and e.seat in t.to_come,
    "duck.empty": lambda t, e: not (t.takes or t.points or t.lying) and t.winner(e.cards) == t.seat,
    "keep_a_pair.kept": lambda t, e: t.left.count(e.cards[0]) == len(e.cards) > 1,
    "keep_a_winner.kept": lambda t, e: t.keeps(e.cards) and t.unbeaten(e.cards),
    "hold_back_points.theirs": lambda t, e: t.yields_to(e) and not (t.is_ally(e.seat) or t.points),
    "hold_back_points.fewest": lambda t, e: t.yields_to(e) and e.count == min(map(points_in, t.legal())) > 0,
    "hold_back_points.unknown": lambda t, e: t.yields_to(e) and t.view.side(e.seat) is Side.UNKNOWN,
    "hold_back_points.ruffer": lambda t, e: t.doubts_partner(e) and t.fears_ruff(e),
    "hold_back_points.short": lambda t, e: t.doubts_partner(e) and e.count == t.out(e.suit),
    "hold_back_points.open": lambda t, e: t.doubts_partner(e) and not t.points,
    "keep_trumps.kept": lambda t, e: not t.takes and t.held(TRUMPS) == t.held(TRUMPS, t.seat) > 0,
    "give_up_the_lead.trump": lambda t, e: (
        not (t.table or t.points or t.unbeaten(e.cards)) and t.suit == TRUMPS
    ),
    "give_up_the_lead.side": lambda t, e: not (t.table or t.points or t.unbeaten(e.cards)),
    "play_low.discard": lambda t, e: t.yields_to(e) and not (t.points or t.held(t.suit, t.seat)),
    "play_low.run_out": lambda t, e: t.yields_to(e) and 0 < t.held(e.suit, t.seat) < len(t.cards),
    "play_low.partners": lambda t, e: t.yields_to(e) and t.is_ally(e.seat) and not t.points,
    "play_low.theirs": lambda t, e: t.yields_to(e) and all(t.winner(it) != t.seat for it in t.legal()),
}

# `t` is the worse choice, `e` the evidence against it, and `b` the better.
BREACH_CLAIMS = {
    "bury_a_suit.kept": lambda t, e, b: t.held(e.suit) == e.count > e.other == b.held(e.suit),
    "bury_losers.strong": lambda t, e, b: (
        t.spends(e.cards) and b.keeps(e.cards) and not t.keeps_aces_and_trumps()
    ),
    "bury_losers.sets": lambda t, e, b: all(t.left.count(it) < 2 <= b.left.count(it) for it in e.cards),
    "throw.weak": lambda t, e, b: t.is_throw and t.spends(e.cards) and not t.unbeaten(e.cards),
    "draw_trumps.partners": lambda t, e, b: t.suit == TRUMPS and t.is_ally(e.seat) and not t.threats,
    "lead_a_pair.broken": lambda t, e, b: (
        b.spends(e.cards) and not (t.spends(e.cards) or t.keeps(e.cards)) and t.unbeaten(e.cards)
    ),
    "beware_of_ruffs.void": lambda t, e, b: t.fears_ruff(e) and t.suit == e.suit != b.suit,
    "beware_of_ruffs.short": lambda t, e, b: t.suit == e.suit != b.suit and e.count == t.out(e.suit),
    "ruff.missed": lambda t, e, b: b.ruffs and not t.takes and (e.cards, e.count) == (b.cards, t.lying),
    "win_cheaply.follow": lambda t, e, b: t.takes and b.takes and e.cards == b.cards and not b.threats,
    "win_cheaply.ruff": lambda t, e, b: t.ruffs and b.ruffs and e.cards == b.cards,
    "take_the_points.missed": lambda t, e, b: (
        b.takes and not t.takes and (e.seat, e.count) == (t.winner(), t.lying)
    ),
    "feed.missed": lambda t, e, b: (
        t.yields_to(e) and t.is_ally(e.seat) and e.count == b.points - t.points > 0
    ),
    "last_trick.buried": lambda t, e, b: e.count == t.points > b.points and e.other == t.held(TRUMPS),
    "last_trick.spent": lambda t, e, b: (
        t.spends(e.cards) and not can_beat(b.left, t.parts(e.cards)[0], t.order)
    ),
    "let_partner_win.beaten": lambda t, e, b: t.takes and b.yields_to(e) and t.is_ally(e.seat),
    "keep_a_pair.broken": lambda t, e, b: (
        t.hand.count(e.cards[0]) == len(e.cards) > t.cards.count(e.cards[0]) > 0
    ),
    "keep_a_winner.wasted": lambda t, e, b: not t.takes and t.spends(e.cards) and _is_winner(t, e.cards),
    "keep_a_winner.early": lambda t, e, b: (
        t.lying + t.points <= 5 and _is_winner(t, e.cards) and b.keeps(e.cards)
    ),
    "hold_back_points.exposed": lambda t, e, b: not t.unbeaten(e.cards) and e.count == t.points > b.points,
    "hold_back_points.unsafe": lambda t, e, b: t.doubts_partner(e) and e.count == t.points - b.points > 0,
    "hold_back_points.given": lambda t, e, b: (
        t.yields_to(e) and not t.is_ally(e.seat) and e.count == t.points - b.points > 0
    ),
    "play_low.higher": lambda t, e, b: (
        not t.takes and t.spends(e.cards) and b.keeps(e.cards) and t.points == b.points
    ),
    "keep_trumps.led": lambda t, e, b: t.suit == TRUMPS != b.suit and e.count == t.held(TRUMPS, t.seat),
    "keep_trumps.ruffed": lambda t, e, b: t.ruffs and t.lying <= 5 and b.keeps(e.cards),
    "keep_trumps.wasted": lambda t, e, b: not t.takes and t.order.is_trump(e.cards[0]) and b.keeps(e.cards),
}
