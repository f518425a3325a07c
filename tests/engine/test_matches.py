"""Properties of whole matches under mixed house rules."""

import json
import random
from collections import Counter

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from engine.bots import make_bot
from engine.shengji.actions import Pass
from engine.shengji.deal import check, rewound
from engine.shengji.match import Match, Start, next_deal, view_of, with_deal
from engine.shengji.record import from_record, to_record
from engine.shengji.rules import STANDARD
from engine.shengji.tricks import points_in
from engine.shengji.view import Phase, SeatView
from tests.support.helpers import random_rules, random_step


def states(seed, max_deals=None):
    chance = random.Random(seed)
    rules = random_rules(chance)
    start = chance.choice(
        (None, Start((chance.choice(rules.levels), chance.choice(rules.levels)), chance.randrange(4)))
    )
    match = Match(rules=rules, start=start, max_deals=max_deals)
    while match.winner is None:
        between = not match.deals or match.deal.phase is Phase.OVER
        match = next_deal(match, seed) if between else random_step(match, chance)
        yield match


@pytest.mark.slow
@settings(max_examples=6)
@given(st.integers(0, 10**6))
def test_a_match_keeps_its_cards_and_points_and_replays(seed):
    for match in states(seed, max_deals=40):
        deal = match.deal
        played = [
            card
            for trick in (*(each.plays for each in deal.tricks), deal.table)
            for play in trick
            for card in play.cards
        ]
        undealt = deal.shuffle.deck[deal.dealt :] if deal.trump is None else ()
        assert Counter([*sum(deal.hands, ()), *deal.kitty, *played, *undealt]) == Counter(deal.rules.deck)
        if deal.tally:
            kept = sum(
                trick.points
                for trick in deal.tricks
                if STANDARD.side_of(trick.winner) == STANDARD.side_of(deal.dealer)
            )
            assert kept + deal.tally.trick_points + points_in(deal.kitty) == 100 * deal.rules.decks
            assert all(
                deal.rules.levels.index(a) <= deal.rules.levels.index(b) or (deal.rules.hook and a == "J")
                for a, b in zip(deal.levels, deal.outcome.levels, strict=True)
            )
    assert match.winner in (0, 1)
    assert from_record(json.loads(json.dumps(to_record(match)))) == match


@settings(max_examples=5)
@given(st.integers(0, 10**6))
def test_every_position_can_be_saved_and_rewound_to(seed):
    history = list(states(seed, max_deals=1))
    for match in history[:24] + history[24::9]:
        assert from_record(to_record(match)) == match
        if match.deal.phase in (Phase.BURYING, Phase.PLAYING):
            assert rewound(history[-1].deal, len(match.deal.actions)) == match.deal


def with_hidden_cards_reshuffled(match, seat, chance):
    deal = match.deal
    hidden_kitty = () if seat == deal.burier else deal.kitty
    knows_stock = seat == deal.dealer and deal.trump is not None
    stock = () if deal.trump else deal.shuffle.deck[deal.dealt :]
    pool = [card for other in range(4) if other != seat for card in deal.hands[other]] + [
        *hidden_kitty,
        *stock,
    ]
    chance.shuffle(pool)

    def redraw(cards):
        return tuple(pool.pop() for _ in cards)

    hands = tuple(hand if other == seat else redraw(hand) for other, hand in enumerate(deal.hands))
    deck = chance.sample(deal.shuffle.deck, len(deal.shuffle.deck))
    if stock or knows_stock:
        deck[deal.dealt :] = redraw(stock) if stock else deal.shuffle.deck[deal.dealt :]
    shuffle = replace(deal.shuffle, deck=tuple(deck), drawn_suit=chance.choice("SHCD"))
    return with_deal(
        match, replace(deal, hands=hands, kitty=redraw(hidden_kitty) or deal.kitty, shuffle=shuffle)
    )


@pytest.mark.usefixtures("stopped_clock")
@pytest.mark.parametrize("level", ["beginner", "regular", pytest.param("master", marks=pytest.mark.slow)])
@settings(max_examples=2)
@given(seed=st.integers(0, 10**6))
@pytest.mark.slow
def test_hidden_cards_change_no_view_and_no_choice(level, seed):
    chance = random.Random(seed)
    for match in states(seed, max_deals=1 if level == "master" else 2):
        for seat in range(4) if match.deal.phase is not Phase.OVER else ():
            view, other = (
                view_of(match, seat),
                view_of(with_hidden_cards_reshuffled(match, seat, chance), seat),
            )
            assert view == other
            if seat in view.to_act or view.declarable:
                choice = make_bot(level, 7, 6).choose(view)
                assert make_bot(level, 7, 6).choose(other) == choice
                waits = isinstance(choice, Pass) and seat not in view.to_act
                assert waits or check(match.deal, choice) is None


def test_views_survive_json_and_onlookers_see_no_cards():
    for match in list(states(3, max_deals=1))[:-1:7]:
        view, public = view_of(match, match.deal.dealer), view_of(match, None)
        assert msgspec.json.decode(msgspec.json.encode(view), type=SeatView) == view
        assert public.hand == public.kitty == public.from_kitty == ()
