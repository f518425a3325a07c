"""Guandan's kernel, held to the engine."""

import random

import pytest

from engine.guandan.actions import Pass, Play
from engine.guandan.deal import Deal, apply
from engine.guandan.duplicate import duplicate_deal, lead_of
from engine.guandan.kernel import bridge
from engine.guandan.kernel.policy import Policy
from engine.guandan.listing import list_plays
from engine.guandan.match import view_of
from engine.guandan.rules import Rules
from engine.search.race import COMPILED
from tests.support.guandan import after, match_with


def readings_of(plays):
    return {(it.kind, it.rank, len(it.cards)) for it in plays}


def check_deal(seed: int) -> Deal:
    """The kernel lists a legal move for each of the engine's readings, and the two tables stay the same."""
    chance, deal = random.Random(seed), duplicate_deal(f"kernel/{seed}", Rules()).deal
    order, policy = deal.view_of(0).order, Policy(bridge.trained_network(), bridge.orders())
    table = bridge.table_with(deal.view_of(0), deal.hands, deal.table.turn)
    while not deal.is_over:
        view = deal.view_of(deal.table.turn)
        assert (table.turn, table.rise) == (view.seat, 0)
        assert [list(it) for it in table.faces] == [bridge.packed(it, order) for it in deal.hands]
        best = policy.rate(table)
        listed = [bridge.action_of(policy, table, at, order) for at in range(policy.moves.count)]
        plays = list_plays(view.hand, order, view.against)
        assert not any(map(view.check, listed)) and (Pass(view.seat) in listed) == bool(view.against)
        assert readings_of(it for it in listed if isinstance(it, Play)) == readings_of(plays)
        others = [Play(view.seat, *it) for it in plays] or listed
        action = chance.choice((listed[best], listed[best], chance.choice(listed), chance.choice(others)))
        bridge.make(table, action, order)
        deal = apply(deal, action)
    assert table.levels_won(0) == lead_of(deal, 0).levels
    return deal


@pytest.mark.parametrize("seed", range(12 if COMPILED else 1))
def test_the_kernel_and_the_engine_agree_move_by_move(seed):
    check_deal(seed)


def guesses(view, count=60):
    worlds = bridge.worlds_for(view, bridge.table_of(view), 1)
    for _each in range(count):
        worlds.draw()
        yield [bridge.unpacked(it, view.order) for it in worlds.world.faces]


def test_guesses_keep_the_counts_and_all_that_the_tribute_showed():
    low = "AS KS KD QS QD JS JD TS TD 9S 9D 8S 8D 7S 7D 6S 6D 5S 5D 4S 4D 3S 3D 3C 4C 5C 6C"
    match = after(match_with({3: low, 0: "7C 8C"}, (0, 1, 2, 3), ("5", "2")), "5S", "7C", "3S")
    view, seen = view_of(match, 1), set()
    for hands in guesses(view):
        assert list(map(len, hands)) == list(view.table.hand_sizes) and sorted(hands[1]) == sorted(view.hand)
        assert sorted(hands[0] + hands[2] + hands[3]) == sorted(view.unseen)
        assert "5S" in hands[0] and "7C" in hands[3] and not {"LJ", "BJ"} & set(hands[3])
        seen.add(hands[2])
    assert len(seen) > 50


def test_guesses_leave_the_jokers_with_those_who_resisted():
    view = view_of(match_with({1: "BJ", 3: "BJ"}, (0, 2), ("5", "2")), 0)
    assert all(hands[1].count("BJ") == hands[3].count("BJ") == 1 for hands in guesses(view))


@pytest.mark.skipif(not COMPILED, reason="it needs many guesses")
def test_a_seat_that_passed_on_a_low_pair_is_guessed_to_hold_fewer_higher_ones():
    view = view_of(after(match_with({0: "8S 8D"}), "8S 8D", "pass", "pass"), 0)

    def pairs(hand):
        return [sum(card[0] == rank for card in hand) for rank in "TJQKA"].count(2)

    passed, untried = (sum(pairs(hands[seat]) for hands in guesses(view, 400)) for seat in (1, 3))
    assert passed < 0.9 * untried
