"""Guandan's planner and computer players."""

import random
from itertools import islice

import pytest

from engine.guandan.bots.players import Beginner, Regular
from engine.guandan.duplicate import DUPLICATE
from engine.guandan.order import order_for
from engine.guandan.planning import best_plan, plans
from engine.guandan.plays import readings
from engine.guandan.rules import Rules
from tests.support.guandan import position, tangled_hand


@pytest.mark.parametrize("seed", range(20))
def test_every_plan_uses_each_card_once_in_legal_plays(seed):
    hand, order = tangled_hand(random.Random(seed), 27)
    found = list(islice(plans(hand, order), 5))
    assert [it.cost for it in found] == sorted(it.cost for it in found)
    for plan in found:
        assert sorted(card for play in plan.plays for card in play.cards) == sorted(hand)
        assert all(play in readings(play.cards, order) for play in plan.plays)


@pytest.mark.parametrize(
    ("hand", "kinds"),
    [
        ("3S 4C 5D 6S 7C 9S 9C 9D 4D 4S", "full_house straight"),
        ("AS 2C 3D 4S 5C", "straight"),
        ("3S 4S 5S 7S 2H KD", "single straight_flush"),
        ("6S 6C 6D 2H 9S", "bomb single"),
        ("LJ LJ BJ BJ 3S 3C 4S 4C 5D 5C", "jokers tube"),
    ],
)
def test_a_hand_is_planned_as_a_player_would(hand, kinds):
    assert sorted(it.kind for it in best_plan(tuple(hand.split()), order_for("2")).plays) == kinds.split()


MIDDLING = "3S 5C 7D 7C 9S 9C 9D 9H JS QC AD"


@pytest.mark.parametrize(
    ("why", "view", "played"),
    [
        ("it lets its partner's ace stand", position(MIDDLING + " BJ", top=(2, "AS")), ""),
        ("it bombs no partner", position(MIDDLING, top=(2, "KS KC")), ""),
        ("it saves a bomb early on", position(MIDDLING, (24, 24, 24), (3, "KS KC")), ""),
        ("it bombs one who is nearly out", position(MIDDLING, (15, 15, 2), (3, "KS KC")), "9C 9D 9H 9S"),
        (
            "it breaks no bomb for a single",
            position("KS KC KD KH 3S 3C 5D 5C 7S", (15, 15, 8), (3, "QS")),
            "KC KD KH KS",
        ),
        ("it sheds a low single", position(MIDDLING, top=(3, "4S")), "5C"),
        ("it feeds a partner's last card", position("3S 4D 4C 8S 8C 8D KS", (15, 1, 15)), "3S"),
        ("it leads no single to a last card", position("3S 6D 6C 9S QS", (1, 15, 15)), "6C 6D"),
        ("it blocks the next player's last card", position("5S 8D JC AS", (1, 15, 15), (3, "4S")), "AS"),
        ("it cashes a winner before its last play", position("3S BJ"), "BJ"),
        ("it goes out when it can", position("8S 8C", top=(2, "4S 4C")), "8C 8S"),
    ],
)
def test_regular_plays_as_a_partner_would_expect(why, view, played):
    assert sorted(getattr(Regular().choose(view), "cards", ())) == played.split(), why


@pytest.mark.slow
def test_regular_beats_beginner():
    assert sum(DUPLICATE.play_pair(str(it), Rules(), Regular(), Beginner()).levels for it in range(12)) > 12
