"""Random input, with a lean toward controls that exist, must never crash the game."""

import random

import pygame
import pytest

from engine.shengji.match import Match
from tests.helpers import people_at, sit
from tools.positions import played_until

EVENTS = 300
KEYS = [
    getattr(pygame, f"K_{name}")
    for name in [
        "RETURN",
        "SPACE",
        "TAB",
        "ESCAPE",
        "LEFT",
        "RIGHT",
        "UP",
        "DOWN",
        "h",
        "l",
        "u",
        "k",
        "a",
        "p",
        "1",
        "2",
        "3",
        "4",
    ]
]
PROGRESS = ("hint", "confirm", "yes", "hand_over", "pass", "skip", "next")


def poke(rig, chance):
    kind = chance.random()
    controls = [name for name in rig.ui.live if name != "quit"]
    onward = [name for name in controls if name in PROGRESS]
    if kind < 0.3 and onward:
        rig.click(chance.choice(onward))
    elif kind < 0.45 and controls:
        rig.click(chance.choice(controls))
    elif kind < 0.6:
        rig.press(chance.choice(KEYS), mod=chance.choice((0, 0, pygame.KMOD_SHIFT)))
    elif kind < 0.8:
        event = chance.choice((pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION))
        rig.mouse(event, (chance.uniform(0, 1280), chance.uniform(0, 720)), chance.choice((1, 1, 3)))
    else:
        rig.wait(chance.choice((0.05, 0.5, 3)))


@pytest.mark.parametrize("seed", range(2))
def test_random_input_leaves_a_way_forward_and_readable_saves(rig, seed):
    chance = random.Random(seed)
    for number in range(EVENTS):
        if number % 150 == 0 or not rig.manager.running:
            rig.manager.running, tricks = True, chance.randrange(14)
            match = played_until(
                Match(max_deals=2), lambda deal, n=tricks: len(deal.tricks) >= n or deal.outcome
            )
            sit(rig, match, people_at(*chance.sample(range(4), chance.randint(1, 4))), chance.random() < 0.3)
        poke(rig, chance)
        assert rig.ui.live
    saves, unreadable = rig.manager.store.unfinished()
    assert unreadable == []
    assert all(rig.manager.store.load(save.path).match.deals for save in saves)
