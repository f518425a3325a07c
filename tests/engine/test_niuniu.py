import json
import random
from collections import Counter
from itertools import combinations_with_replacement
from math import comb, prod

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from engine.cards import SUITS, InputError
from engine.niuniu.actions import Bid, Refusal, Show, Stake
from engine.niuniu.hands import RANK_ORDER, Kind, find_bull, kind_of, laid_out, strength
from engine.niuniu.match import Match, begin_round, next_round, view_of, with_round
from engine.niuniu.odds import odds_for
from engine.niuniu.player import advise
from engine.niuniu.record import from_record, to_record
from engine.niuniu.round import apply, check, stacked
from engine.niuniu.rules import DECK, STAKES, Mode, Rules
from engine.niuniu.view import Phase
from game.cli.judge import answer
from tests.support.helpers import cards
from tools.bench.niuniu import lead_over_fixed

BULL9, BULLBULL, NONE, BULL2 = "KS QS JS 4H 5H", "KH QH JH 4S 6S", "AS 2H 4C 8D 9S", "TC JC QC AC AD"


def test_the_counts_over_all_hands():
    """Suits change no class, so each five ranks stand for all the ways to deal them."""
    counts = Counter()
    for ranks in combinations_with_replacement(RANK_ORDER, 5):
        hand = [rank + SUITS[at % 4] for at, rank in enumerate(ranks)]
        counts[kind_of(hand).label] += prod(comb(4, ranks.count(rank)) for rank in set(ranks))
    assert counts.total() == 2_598_960
    assert counts == {
        **{"none": 870_984, "bull5": 177_408, "bullbull": 190_976, "faces": 768, "bomb": 608, "small": 776},
        **dict.fromkeys(("bull1", "bull3", "bull7", "bull9"), 171_288),
        **dict.fromkeys(("bull2", "bull4", "bull6", "bull8"), 168_072),
    }


@pytest.mark.parametrize(
    ("first", "second", "classes", "rules"),
    [
        ("KS QH JC 5D 4S", "KH QS JD 5H 4C", ["bull9", "bull9"], {}),
        ("2S 3H 5C 9D 8S", "AS AH 8C 9C 8H", ["bull7", "bull7"], {}),
        ("3S 3H 3C 3D 2S", "AS AH AC AD KS", ["bomb", "bomb"], {}),
        ("AS AH AC AD 2S", "KS KH KC KD QS", ["small", "bomb"], {}),
        ("KS QH JC JD TS", "KH QS QC JH JS", ["bullbull", "bullbull"], {"specials": False}),
    ],
)
def test_the_judge_names_and_ranks_hands(first, second, classes, rules):
    hands = [first.split(), second.split()]
    winner = int(first.startswith("2S"))
    assert answer({"op": "niuniu", "hands": hands, "rules": rules}) == {"classes": classes, "winner": winner}


@pytest.mark.parametrize(
    ("request_", "words"),
    [
        ({"hands": []}, "1 to 10 hands"),
        ({"hands": [["AS"]]}, "five cards"),
        ({"hands": [cards("AS 2S 3S 4S BJ")]}, "no jokers"),
        ({"hands": [cards("AS 2S 3S 4S 4s")]}, "copies of 4S"),
        ({"hands": [cards(NONE)], "rules": {"speshuls": True}}, "unknown rule"),
    ],
)
def test_the_judge_refuses_in_words(request_, words):
    with pytest.raises(InputError, match=words):
        answer({"op": "niuniu", **request_})


def begin(mode, *hands, lot=None, match=None):
    match = match or Match(rules=Rules(mode), seats=len(hands))
    return begin_round(match, stacked([cards(hand) for hand in hands], lot))


def after(match, *actions):
    for action in actions:
        match = with_round(match, apply(match.round, action))
    return match


def finished(match):
    while match.round.phase is not Phase.OVER:
        seat = match.round.to_act[0]
        match = after(match, Stake(seat, 1) if match.round.phase is Phase.STAKING else Show(seat))
    return match


def test_each_player_settles_with_the_banker_at_bid_times_stake_times_the_winners_multiplier():
    match = begin(Mode.OPEN_BID, BULL9, BULLBULL, NONE)
    match = finished(after(match, Bid(0, 3), Bid(1, 2), Bid(2, 0), Stake(1, 4), Stake(2, 5)))
    assert match.scores == (30 - 36, 3 * 4 * 3, -3 * 5 * 2)


@pytest.mark.parametrize(
    ("mode", "bids", "banker", "bid", "contenders"),
    [
        (Mode.OPEN_BID, (4, 4, 1), 1, 4, (0, 1)),
        (Mode.OPEN_BID, (0, 0, 0), 2, 1, (0, 1, 2)),
        (Mode.FREE_BID, (1, 0, 0), 0, 1, ()),
        (Mode.FREE_BID, (0, 0, 0), 2, 1, (0, 1, 2)),
    ],
)
def test_the_highest_bid_banks_and_the_lot_settles_a_tie(mode, bids, banker, bid, contenders):
    match = begin(mode, BULL9, BULLBULL, NONE, lot=(2, 1, 0))
    assert len(view_of(match, 0).hand) == 4 * (mode is Mode.OPEN_BID)
    state = after(match, *map(Bid, range(3), bids)).round
    assert (state.banker, state.bid, state.contenders) == (banker, bid, contenders)


@pytest.mark.parametrize(
    ("mode", "second", "banker"),
    [(Mode.ROTATING, BULLBULL, 0), (Mode.BULL_BANKS, BULLBULL, 1), (Mode.BULL_BANKS, BULL2, 2)],
)
def test_who_banks_next(mode, second, banker):
    match = finished(begin(mode, BULL9, second, NONE, lot=(2, 1, 0)))
    assert (match.round.banker, next_round(match).round.banker) == (2, banker)


def test_in_a_showdown_the_best_hand_collects_from_each():
    assert finished(begin(Mode.SHOWDOWN, BULL9, BULLBULL, NONE, BULL2)).scores == (-3, 9, -3, -3)


def test_illegal_actions_are_refused():
    bidding, showing = (begin(mode, BULL9, NONE).round for mode in (Mode.FREE_BID, Mode.SHOWDOWN))
    assert [check(bidding, it) for it in (Bid(0, 2), Bid(2, 1), Stake(0, 1))] == [
        Refusal.BAD_AMOUNT,
        Refusal.NOT_YOUR_TURN,
        Refusal.WRONG_PHASE,
    ]
    picks = ("KS KS KS", "KS QS", "KS QS TD", "KS QS 4H", "KS QS JS")
    assert [check(showing, Show(0, cards(it))) for it in picks] == [
        *[Refusal.NOT_THREE] * 3,
        Refusal.NOT_A_BULL,
        None,
    ]


def test_a_hand_is_laid_out_as_its_bull_and_the_rest():
    assert laid_out(cards("4H KS 5H QS JS"), True) == (cards("KS QS JS"), cards("5H 4H"))
    assert laid_out(cards("9S 9H 2C 9C 9D"), True) == (cards("9S 9H 9C 9D"), ("2C",))
    assert laid_out(cards(NONE), True)[1] == ()


def random_action(view, chance):
    if view.phase is Phase.SHOWING:
        return Show(view.seat, chance.choice(((), find_bull(view.hand))))
    bidding = view.phase is Phase.BIDDING
    return (
        Bid(view.seat, chance.choice(view.rules.bids)) if bidding else Stake(view.seat, chance.choice(STAKES))
    )


def check_views(match, chance):
    """A view names only the seat's cards, and is the same whatever the hidden cards and bids are."""
    state = match.round
    for seat in (None, *state.seats):
        view, own = view_of(match, seat), () if seat is None else state.hand(seat)
        text = msgspec.json.encode(view).decode()
        assert {card for card in DECK if f'"{card}"' in text} == set(own)
        assert len(own) in (0, 5 if state.phase is Phase.SHOWING else 4 * (match.rules.mode is Mode.OPEN_BID))
        others = iter(chance.sample([card for card in DECK if card not in own], len(DECK) - len(own)))
        deck = tuple(card if card in own else next(others) for card in state.shuffle.deck)
        sealed = tuple(
            replace(it, amount=1 - bool(it.amount)) for it in state.actions if state.phase is Phase.BIDDING
        )
        changed = replace(
            state,
            shuffle=replace(state.shuffle, deck=deck, lot=state.shuffle.lot[::-1]),
            actions=sealed or state.actions,
        )
        assert view_of(with_round(match, changed), seat) == view


@pytest.mark.parametrize("seats", range(2, 7))
@pytest.mark.parametrize("mode", Mode)
@settings(max_examples=4)
@given(st.integers(0, 10**9), st.booleans())
def test_scores_sum_to_zero_views_hide_cards_and_records_replay(mode, seats, seed, specials):
    match, chance = Match(rules=Rules(mode, specials), seats=seats, max_rounds=3), random.Random(seed)
    while not match.is_over:
        match = next_round(match, seed)
        while match.round.to_act:
            check_views(match, chance)
            match = after(match, random_action(view_of(match, chance.choice(match.round.to_act)), chance))
            if chance.random() < 0.1:
                assert from_record(json.loads(json.dumps(to_record(match)))) == match
        assert sum(match.gains[-1]) == sum(match.scores) == 0 and any(match.gains[-1])
    assert from_record(to_record(match)) == match


def test_a_wrong_record_is_refused_with_its_place():
    record = to_record(finished(begin(Mode.ROTATING, BULL9, NONE)))
    record["rounds"][0]["actions"][0]["amount"] = 2
    with pytest.raises(InputError, match="round 1: its stored result is wrong"):
        from_record(record)
    record["rounds"][0]["actions"][0]["amount"] = 6
    with pytest.raises(InputError, match="round 1: action 1: that amount is not allowed"):
        from_record(record)


@pytest.mark.parametrize("four", ["KS QS JS 9H", "AS 2H 4C 8D", "5D 5H TC 3D"])
def test_the_odds_agree_with_dealing_it_out(four):
    chance, rest, gains = random.Random(0), [card for card in DECK if card not in four], []
    for _ in range(6000):
        fifth, *theirs = chance.sample(rest, 6)
        ours, theirs = strength((*cards(four), fifth)), strength(theirs)
        gains.append(ours[0].multiplier if ours > theirs else -theirs[0].multiplier)
    odds = odds_for(cards(four), True)
    assert sum(odds.chances) == pytest.approx(1)
    assert odds.win == pytest.approx(sum(gain > 0 for gain in gains) / len(gains), abs=0.025)
    assert odds.edge == pytest.approx(sum(gains) / len(gains), abs=0.1)


def test_the_player_bids_on_good_cards_and_believes_a_high_bid_unless_it_is_a_habit():
    match = begin(Mode.OPEN_BID, "KS QS JS 9H 2C", "AS 2H 4C 8D 9S", "KH QH JH 3S 6S")
    assert advise(view_of(match, 0)).amount >= 2 and advise(view_of(match, 1)).amount == 0
    edges = [odds_for(cards("KH QH JH 3S"), True, bids).edge for bids in ([0, 0, 4], [4, 4, 4, 4], [0])]
    assert edges == sorted(set(edges))
    assert odds_for((), True).chances[Kind.NONE] == pytest.approx(870_984 / 2_598_960)


@pytest.mark.slow
def test_the_odds_beat_a_fixed_stake():
    mean, margin = lead_over_fixed(1500, 0, 2, 2, 3)
    assert mean > margin
