"""Every reason's claim, checked against the whole deal by other means than those that made it."""

import random
from collections import Counter
from functools import cache
from itertools import combinations

import pytest

from engine.bots import make_bot
from engine.cards import JOKERS, SUITS, without
from engine.shengji.actions import Bury, Declare, Pass, Play
from engine.shengji.bots.cheapest import cheapest_like
from engine.shengji.coach.contrast import Contrast, Difference
from engine.shengji.coach.evaluation import Evaluation, cards_of
from engine.shengji.coach.facts import Facts
from engine.shengji.coach.hints import Advice, explain, hints
from engine.shengji.coach.why import Kind, Why
from engine.shengji.deal import apply, check
from engine.shengji.declaring import trump_shown
from engine.shengji.leading import can_beat
from engine.shengji.match import Match, Start, next_deal, view_of, with_deal
from engine.shengji.order import TRUMPS
from engine.shengji.presets import PRESETS, with_rule
from engine.shengji.rules import STANDARD, TRACTOR, Rules
from engine.shengji.shapes import split_lead
from engine.shengji.tricks import points_in, winning_index
from engine.shengji.view import Phase
from game.i18n import set_language
from game.shengji.plugin import SHENGJI
from game.shengji.words.reasons import advice_text, reason_text
from tests.engine.test_friends import FRIEND_CLAIMS
from tests.support.helpers import FOR_FOUR, random_action, random_step
from tests.support.positions import made_up, played_until, stacked

BOTS = [make_bot("regular")] * 4
BOMBS = Rules(tractors=True, bombs=True)


class Truth:
    """A choice of cards, with every hand face up."""

    def __init__(self, match, seat, cards):
        self.deal, self.view, self.seat, self.cards = match.deal, view_of(match, seat), seat, cards
        deal, self.order = self.deal, self.view.order
        self.hand, self.partner = deal.hands[seat], (seat + 2) % 4
        self.left = without(self.hand, cards)
        others = [card for each in range(4) if each != seat for card in deal.hands[each]]
        self.unseen = others + ([] if seat == deal.burier else list(deal.kitty))
        self.table = [play.cards for play in deal.table]
        self.lying = sum(map(points_in, self.table))
        self.to_come = [(seat + ahead) % 4 for ahead in range(1, 4 - len(self.table))]

    def length(self, suit):
        return sum(card[1] == suit and card not in self.order.constant for card in self.hand)

    def longest_declarable(self):
        return max(self.length(cards[0][1]) for cards in self.view.declarable if cards[0] not in JOKERS)

    def constant_trumps(self):
        return sum(card in self.order.constant for card in self.hand)

    def held(self, suit, seat=None):
        return len(self.order.in_suit(self.left if seat is None else self.deal.hands[seat], suit))

    def parts(self, cards):
        return split_lead(cards, self.order, self.deal.rules)

    def unbeaten(self, cards):
        return not any(can_beat(self.unseen, part, self.order) for part in self.parts(cards))

    def winner(self, *more):
        first = self.deal.table[0].seat
        return (first + winning_index([*self.table, *more], self.order, self.deal.rules)) % 4

    def winning_cards(self):
        return next(play.cards for play in self.deal.table if play.seat == self.winner())

    def legal(self):
        pool = self.order.in_suit(self.hand, self.order.suit[self.table[0][0]])
        pool = pool if len(pool) >= len(self.cards) else self.hand
        plays = set(combinations(sorted(pool), len(self.cards)))
        return [cards for cards in plays if check(self.deal, Play(self.seat, cards)) is None]

    @property
    def threats(self):
        suits = self.order.suit[self.table[0][0]], TRUMPS
        return [
            it for it in self.to_come if it != self.partner and any(self.held(suit, it) for suit in suits)
        ]

    @property
    def takes(self):
        return self.winner(self.cards) == self.seat

    @property
    def ruffs(self):
        return self.takes and self.order.is_ruff(self.table[0], self.cards)

    def feeds(self, why):
        return (
            self.winner(self.cards) == self.partner
            and why.cards == self.winning_cards()
            and why.count == points_in(self.cards) > 0
        )

    def holds_in_suit(self, cards):
        return len(self.parts(self.table[0])) > 1 or self.unbeaten(cards)

    def pointless_loser(self):
        return not self.takes and points_in(self.cards) == 0


CLAIMS = {
    Kind.DECLARE_FOR_DEAL: lambda t, w: (
        apply(t.deal, Declare(t.seat, t.cards)).dealer == t.seat
        and t.deal.first_deal
        and w.count == t.length(w.suit)
    ),
    Kind.DECLARE_LONGEST: lambda t, w: w.count == t.length(t.cards[0][1]) == max(map(t.length, SUITS)),
    Kind.DECLARE_BEST_AVAILABLE: lambda t, w: w.count == t.length(t.cards[0][1]) == t.longest_declarable(),
    Kind.COUNTER_LONGER: lambda t, w: (
        t.length(t.cards[0][1]) == w.count > w.other == t.length(t.view.standing.suit)
    ),
    Kind.REINFORCE: lambda t, w: (
        (t.view.standing.seat, t.view.standing.cards[0]) == (t.seat, t.cards[0]) and w.count == len(t.cards)
    ),
    Kind.DECLARE_NO_TRUMP: lambda t, w: (
        t.cards[0] in JOKERS and (w.count, w.other) == (t.constant_trumps(), max(map(t.length, SUITS)))
    ),
    Kind.STEAL: lambda t, w: (
        apply(t.deal, Declare(t.seat, t.cards)).burier == t.seat and w.count == t.length(t.cards[0][1])
    ),
    Kind.STEAL_NO_TRUMP: lambda t, w: (
        apply(t.deal, Declare(t.seat, t.cards)).trump == "NT" and w.count == t.constant_trumps()
    ),
    Kind.PASS_TO_STEAL: lambda t, w: (
        t.deal.rules.steal_kitty and t.hand.count(w.cards[0]) == len(w.cards) > 1
    ),
    Kind.PASS_NO_TRUMP_STANDS: lambda t, w: t.order.trump == "NT" and w.count == t.constant_trumps(),
    Kind.PASS_KEEP_A_SUIT: lambda t, w: (
        all(cards[0] in JOKERS for cards in t.view.declarable) and w.count in map(t.length, SUITS)
    ),
    Kind.PASS_PARTNERS_KITTY: lambda t, w: t.deal.burials[-1].seat == t.partner,
    Kind.BURY_TO_CAPTURE: lambda t, w: (
        t.seat % 2 != t.deal.dealer % 2 and (w.count, w.other) == (points_in(t.cards), t.held(TRUMPS))
    ),
    Kind.BURY_KEEPING_POINTS: lambda t, w: t.seat % 2 != t.deal.dealer % 2 and points_in(t.cards) == 0,
    Kind.BOMB: lambda t, w: (
        t.takes
        and Counter(t.table[0]).most_common()[0][1] == 2
        and t.cards == t.cards[:1] * 4
        and w.count == t.lying
    ),
    Kind.PASS_NOTHING_TO_SHOW: lambda t, w: not t.view.declarable,
    Kind.PASS_NO_JOKER: lambda t, w: not t.view.declarable and not t.view.standing,
    Kind.PASS_OWN_STANDS: lambda t, w: (t.view.standing.seat, t.view.standing.suit) == (t.seat, w.suit),
    Kind.PASS_PARTNERS_SUIT: lambda t, w: (t.view.standing.seat, t.view.standing.suit) == (t.partner, w.suit),
    Kind.PASS_SUITED: lambda t, w: w.count == t.length(t.order.trump) >= t.longest_declarable(),
    Kind.PASS_SHORT: lambda t, w: (
        t.length(w.suit) == w.count == t.longest_declarable() < w.other in map(t.length, SUITS)
    ),
    Kind.BURY_VOID: lambda t, w: t.held(w.suit) == 0 < t.held(w.suit, t.seat) and w.suit != TRUMPS,
    Kind.BURY_POINTS: lambda t, w: (w.count, w.other) == (points_in(t.cards), t.held(TRUMPS)),
    Kind.BURY_SHORTEN: lambda t, w: w.count == t.held(w.suit) < t.held(w.suit, t.seat),
    Kind.BURY_NO_POINTS: lambda t, w: points_in(t.cards) == 0,
    Kind.KEEP_FOR_LAST: lambda t, w: (
        w.cards[0] in t.left and t.order.is_trump(w.cards[0]) and t.unbeaten(w.cards)
    ),
    Kind.GUARD_KITTY: lambda t, w: (
        w.cards[0] in t.left and t.unbeaten(w.cards[:1]) and w.count == points_in(t.deal.kitty) > 0
    ),
    Kind.THROW_SAFE: lambda t, w: (
        len(t.parts(t.cards)) > 1
        and not apply(t.deal, Play(t.seat, t.cards)).table[0].tried
        and not any(Facts(t.view).may_ruff((t.seat + step) % 4, w.suit) for step in (1, 3))
    ),
    Kind.THROW_RUFFABLE: lambda t, w: (
        not apply(t.deal, Play(t.seat, t.cards)).table[0].tried
        and not t.held(w.suit, w.seat)
        and w.seat != t.partner
    ),
    Kind.THROW_GAMBLE: lambda t, w: (
        w.cards in [part.cards for part in t.parts(t.cards)] and not t.unbeaten(t.cards)
    ),
    Kind.LEAD_TOP_TRUMP: lambda t, w: t.order.is_trump(t.cards[0]) and t.unbeaten(t.cards),
    Kind.LEAD_TOP: lambda t, w: t.order.suit[t.cards[0]] == w.suit and t.unbeaten(t.cards),
    Kind.LEAD_FOR_PARTNERS_RUFF: lambda t, w: (
        t.order.suit[t.cards[0]] == w.suit != TRUMPS and not t.held(w.suit, t.partner)
    ),
    Kind.LEAD_WIDE: lambda t, w: len(t.parts(t.cards)) == 1 and len(t.cards) > 2,
    Kind.LEAD_PAIR: lambda t, w: (
        w.count
        == sum(
            n > 1 and t.order.step[card] > t.order.step[t.cards[0]]
            for card, n in Counter(t.order.in_suit(t.unseen, w.suit)).items()
        )
    ),
    Kind.LEAD_TOP_PAIR: lambda t, w: len(t.cards) == 2 and t.unbeaten(t.cards) and not t.held(w.suit, w.seat),
    Kind.DRAW_TRUMPS: lambda t, w: (
        w.count == t.held(TRUMPS, t.seat) and w.other >= sum(t.held(TRUMPS, seat) for seat in t.to_come)
    ),
    Kind.LEAD_TO_FORCE: lambda t, w: (
        w.seat % 2 != t.seat % 2 and not t.held(w.suit, w.seat) and w.suit != TRUMPS
    ),
    Kind.LEAD_LAST_OF_SUIT: lambda t, w: t.held(w.suit) == 0 < t.held(TRUMPS),
    Kind.LEAD_LOW_TRUMP: lambda t, w: (
        not points_in(t.cards) and can_beat(t.left, t.parts(t.cards)[0], t.order)
    ),
    Kind.LEAD_SHORT_SUIT: lambda t, w: t.held(w.suit) == w.count and t.held(TRUMPS),
    Kind.LEAD_NO_RISK: lambda t, w: not points_in(t.cards),
    Kind.FORCED: lambda t, w: len(t.legal()) == 1 if t.table else len(t.hand) == 1,
    Kind.OVER_RUFF: lambda t, w: (
        t.ruffs and t.winner() == w.seat != t.partner and t.order.is_ruff(t.table[0], t.winning_cards())
    ),
    Kind.RUFF_POINTS: lambda t, w: t.ruffs and not t.held(w.suit, t.seat) and w.count == t.lying > 0,
    Kind.RUFF_FOR_LEAD: lambda t, w: t.ruffs and not t.held(w.suit, t.seat),
    Kind.WIN_POINTS: lambda t, w: t.takes and not t.to_come and w.count == t.lying + points_in(t.cards) > 0,
    Kind.WIN_LEAD: lambda t, w: t.takes and not t.to_come,
    Kind.WIN_TOP: lambda t, w: t.takes and t.unbeaten(t.cards),
    Kind.WIN_SO_FAR: lambda t, w: t.takes and w.seat in t.to_come and w.seat != t.partner,
    Kind.WIN_SURE: lambda t, w: t.takes and not t.threats,
    Kind.FEED_CERTAIN: lambda t, w: (
        t.feeds(w) and (not t.threats or (t.order.is_trump(t.table[0][0]) and t.holds_in_suit(w.cards)))
    ),
    Kind.FEED_TOP: lambda t, w: t.feeds(w) and t.holds_in_suit(w.cards),
    Kind.FEED_LIKELY: lambda t, w: t.feeds(w) and w.seat in t.to_come,
    Kind.FEED_PARTNERS_RUFF: lambda t, w: (
        t.partner in t.to_come and not t.held(w.suit, t.partner) and w.count == points_in(t.cards)
    ),
    Kind.DISCARD_TO_VOID: lambda t, w: t.held(w.suit) == 0 < t.held(w.suit, t.seat) and t.held(TRUMPS),
    Kind.PARTNER_WINNING: lambda t, w: (
        t.winner(t.cards) == t.partner
        and w.cards == t.winning_cards()
        and any(t.winner(c) == t.seat for c in t.legal())
    ),
    Kind.PARTNER_UNSAFE: lambda t, w: t.pointless_loser() and t.winner() == t.partner and w.seat in t.to_come,
    Kind.NOTHING_TO_FEED: lambda t, w: t.winner(t.cards) == t.partner and not any(map(points_in, t.legal())),
    Kind.CANNOT_WIN: lambda t, w: (
        t.pointless_loser() and all(t.winner(cards) != t.seat for cards in t.legal())
    ),
    Kind.NOTHING_AT_STAKE: lambda t, w: t.pointless_loser() and t.lying == 0,
    Kind.LEAVE_TO_PARTNER: lambda t, w: t.pointless_loser() and t.partner in t.to_come,
    Kind.KEEP_SETS: lambda t, w: not t.takes and t.left.count(w.cards[0]) == len(w.cards) > 1,
    Kind.KEEP_TRUMPS: lambda t, w: not t.takes and w.count == t.held(TRUMPS) == t.held(TRUMPS, t.seat),
    Kind.KEEP_HIGHER: lambda t, w: (
        not t.takes
        and w.cards[0] in t.left
        and all(t.order.step[w.cards[0]] > t.order.step[c] for c in t.cards)
    ),
    Kind.GENERIC: lambda t, w: True,
}


# `t` is the worse choice, and `b` the better.
@cache
def turns():
    """Positions from sensible play, and declaring positions from random play, with the seat to act."""
    found = []
    for seed in range(14):
        match = next_deal(Match(rules=(STANDARD, TRACTOR)[seed % 2], start=Start(("9", "9"), seed % 4)), seed)
        while match.deal.phase is not Phase.OVER:
            found += [(match, seat) for seat in match.deal.to_act[:1]]
            match = SHENGJI.step(match, BOTS)
    for seed in range(60):
        match, chance = (
            next_deal(Match(start=Start(("5", "5"), 0) if seed % 2 else None), seed),
            random.Random(seed),
        )
        while match.deal.phase is not Phase.PLAYING:
            found += [(match, seat) for seat in match.deal.to_act[:1]]
            match = random_step(match, chance)
    for seed, rules in enumerate(2 * [PRESETS[name] for name in FOR_FOUR[2:]]):
        match = next_deal(Match(rules=rules, start=Start(("3", "3"), seed % 4)), seed)
        while match.deal.phase is not Phase.OVER:
            found += [(match, seat) for seat in match.deal.to_act[:1]]
            match = SHENGJI.step(match, BOTS)
    for seed in range(120):
        match, chance = (
            next_deal(
                Match(rules=PRESETS["steal-kitty"], start=Start(("2", "2"), 0) if seed % 2 else None), seed
            ),
            random.Random(seed),
        )
        while match.deal.phase is not Phase.PLAYING:
            found += [(match, seat) for seat in match.deal.to_act[:1]]
            match = random_step(match, chance)
    rules = Rules(lowest="2", no_trump=True, constant_twos=True, joker_to_declare=True, self_counter=True)
    for seed in range(40):
        match = next_deal(
            Match(rules=with_rule(rules, "decks", 2 + seed % 3), start=Start(("3", "3"), 0)), seed
        )
        while match.deal.phase is not Phase.BURYING:
            found += [(match, seat) for seat in match.deal.to_act[:1]]
            match = random_step(match, chance)
    return [*found, (stacked({3: "9S 9S TS TS", 0: "6S 6S 6S 6S"}, BOMBS, 3, ("9S 9S TS TS",)), 0)]


def choices(match, seat, chance):
    view = view_of(match, seat)
    if view.is_declaring:
        return [(), *{trump_shown(cards): cards for cards in view.declarable}.values()]
    cards = [cards_of(BOTS[0].choose(view)), *(random_action(view, chance).cards for _ in range(2))]
    if view.rules == BOMBS:
        return [("6S",) * 4]
    # Listing every follow of a long lead takes too long.
    return cards if len(view.lead) < 4 else []


@pytest.mark.parametrize(
    ("lead", "hand", "given", "cheapest"),
    [
        ("AS", "9S 8S 6S 6S", "9S", "8S"),
        ("AS", "JS TS 5S 6H", "JS", "JS"),
        ("8S", "QS JS 6S 6H", "QS", "QS"),
        ("8H", "7S 7S 7D 6H", "7S", "7D"),
        ("AS AS", "QS QS 8S 6S", "QS QS", "QS QS"),
    ],
)
def test_of_follows_that_do_the_same_job_the_cheapest_is_advised(lead, hand, given, cheapest):
    led = " ".join([*lead.split(), "5C", "5D", "TC"][:4])
    view = view_of(made_up([hand, "6C 8C 9C JC", "6D 8D 9D JD", led], 3, lead), 0)
    assert cheapest_like(view, tuple(given.split())) == tuple(cheapest.split())


def test_the_coach_weighs_only_the_cheapest_follows():
    match = played_until(Match(), lambda deal: len(deal.tricks) > 8 and deal.table)
    for _ in range(12):
        view = view_of(match, match.deal.turn)
        offered = [cards_of(option.action) for option, _behind in Evaluation(view, 1).ranking(1)]
        assert all(cheapest_like(view, it) == it for it in offered)
        match = SHENGJI.step(match, BOTS)


def test_an_opponent_who_is_out_of_trumps_is_not_feared():
    match = made_up(["7C 7D 6H", "6C 8C 9C", "6D 8D 9D", "AH 5H 8H"], 3, "AH")
    deal = match.deal
    for seat, card in ((0, "6H"), (1, "6C"), (2, "6D"), (3, "5H")):
        deal = apply(deal, Play(seat, (card,)))
    assert explain(view_of(with_deal(match, deal), 0), ("7C",)).kind is Kind.WIN_SURE


@pytest.mark.parametrize(("led", "opening"), [(3, "Play ♣10×2 ♣8. "), (5, "Where the plays differ: ")])
def test_a_hint_never_opens_with_the_worse_play_or_passes_a_part_for_the_whole(led, opening):
    hand = "TC TC 8C 6C 9C KC"
    lead = " ".join(["AC", "AC", "AC", "AC", "KC"][:led])
    view = view_of(made_up([hand, "6D 6D 8D 8D 9D 9D", "6S 6S 8S 8S 9S 9S", "AC AC AC AC KC QC"], 3, lead), 0)
    contrast = Contrast(Difference.GIVES_POINTS, ("TC", "TC", "8C"), ("KC", "TC", "TC"), (20, 30), count=7)
    advice = Advice(tuple(hand.split()[:led]), Why(Kind.GENERIC), contrast=contrast)
    assert advice_text(advice, view).startswith(opening)


@pytest.mark.slow
def test_every_kind_of_reason_is_given_and_its_claim_holds():
    chance, seen = random.Random(0), {}
    for match, seat in turns():
        view = view_of(match, seat)
        truths = [Truth(match, seat, view.order.arranged(cards)) for cards in choices(match, seat, chance)]
        for truth in truths:
            why = explain(view, truth.cards)
            assert CLAIMS[why.kind](truth, why), (why, truth.cards, view)
            seen[why.kind] = why, view
    assert set(seen) == set(Kind) - {*FRIEND_CLAIMS, Kind.ODDS, Kind.LOST_ANYWAY}
    for language in ("en", "zh"):
        set_language(language)
        sentences = [reason_text(why, view) for why, view in seen.values()]
        assert all(words.endswith(tuple("。！") if language == "zh" else ".") for words in sentences)
        assert len(set(sentences)) > 50


@pytest.mark.slow
def test_hints_are_legal_distinct_and_seldom_generic():
    given = []
    for match, seat in turns()[:500:2]:
        view = view_of(match, seat)
        advice = hints(view, 2)
        assert len({each.cards for each in advice}) == len(advice) <= 3
        for each in advice:
            kind = {Phase.DECLARING: Declare, Phase.BURYING: Bury, Phase.PLAYING: Play}[view.phase]
            assert check(match.deal, kind(seat, each.cards) if each.cards else Pass(seat)) is None
        given += [advice[0].why.kind] * (advice[0].why.kind is not Kind.FORCED)
    assert given.count(Kind.GENERIC) < len(given) / 10
