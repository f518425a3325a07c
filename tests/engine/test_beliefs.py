"""Guesses at the hidden cards: the beliefs' network, and the likelihood of the plays."""

from collections import Counter
from statistics import fmean

import pytest

from engine.bots import make_bot
from engine.shengji.bots.master.beliefs import STYLES, add_beliefs
from engine.shengji.bots.master.deduction import Deduction
from engine.shengji.duplicate import duplicate_deal
from engine.shengji.kernel.bridge import empty_table, history_for, lanes_for, table_for, trained_network
from engine.shengji.kernel.history import History
from engine.shengji.kernel.likelihood import Likelihood
from engine.shengji.kernel.policy import Policy
from engine.shengji.kernel.selfplay import SelfPlay
from engine.shengji.kernel.table import Table
from engine.shengji.match import view_of
from engine.shengji.presets import PRESETS
from game.shengji.plugin import SHENGJI
from tests.engine.test_master import could_have_happened, needs_kernel

pytestmark = [needs_kernel, pytest.mark.usefixtures("stopped_clock")]
TWO_DECKS, PLENTY = PRESETS["two-decks"], 10**6


def late_in_a_deal(number):
    match, bots = duplicate_deal(f"beliefs/{number}", TWO_DECKS), [make_bot("master", 1, 0.01)] * 4
    while not match.deal.tricks or len(match.deal.hands[match.deal.turn]) > 12:
        match = SHENGJI.step(match, bots)
    return view_of(match, match.deal.turn), [*match.deal.hands, match.deal.kitty]


def share_placed_right(view, hands, work):
    worlds, lanes, shares = Deduction(view).worlds(1), lanes_for(view.order), []
    if work is not None:
        add_beliefs(worlds, view, work)
    others = [seat for seat in range(4) if seat != view.seat]
    for _ in range(20):
        assert worlds.draw()
        guess = list(map(lanes.unpack, worlds.world.hands))
        shares += [(Counter(guess[it]) & Counter(hands[it])).total() / len(hands[it]) for it in others]
    assert could_have_happened(view, guess)
    return fmean(shares)


@pytest.mark.slow
def test_the_network_places_more_cards_than_deduction_and_the_likelihood_more_again():
    deals = [late_in_a_deal(number) for number in range(12)]
    plain, network, both = (
        fmean(share_placed_right(*it, work) for it in deals) for work in (None, 0, PLENTY)
    )
    assert plain + 0.08 < network < both


def test_the_true_hand_explains_a_seats_plays_better_than_a_neighbours():
    view, hands = late_in_a_deal(0)
    likelihood = Likelihood(trained_network(), history_for(view), STYLES)
    truth, swapped = table_for(view, hands), table_for(view, [*hands[1:4], hands[0], hands[4]])
    for seat in range(4):
        assert likelihood.of(truth, seat, 0) > 2 * likelihood.of(swapped, seat, 0) > 0


def test_a_seat_is_trusted_as_far_as_its_plays_have_fitted():
    deals, policy, history = SelfPlay(1), Policy(trained_network(), 1), History()
    trust = [[], []]
    for _ in range(10):
        deals.play_loosely(empty_table(TWO_DECKS), policy, [0.5, 20.0] * 2, history)
        likelihood = Likelihood(trained_network(), history, STYLES)
        for seat in range(4):
            whole = likelihood.of(Table(), seat, 0)
            trust[seat % 2].append(likelihood.products[0] / whole)
    assert fmean(trust[0]) > 0.7 > 0.2 > fmean(trust[1])
