"""Motion goes by elapsed time and blocks nothing; the big moments are seen and heard."""

import pygame
import pytest

from engine.shengji.actions import Declare
from engine.shengji.deal import apply
from engine.shengji.match import Match, with_deal
from engine.shengji.view import Phase
from game.ui.kit import effects
from game.ui.kit.box import Box
from game.ui.kit.motion import Motion
from tests.support.helpers import cards, people_at, sit
from tests.support.positions import played_until, stacked
from tests.support.rig import Rig

NO_SPADES = "BJ BJ BJ BJ LJ LJ LJ LJ " + " ".join(
    f"{rank}{suit} " * 2 for rank in "AKQJT986" for suit in "CD"
)


@pytest.fixture
def banners(monkeypatch):
    """The words of every banner that has been drawn."""
    drawn, lettering = set(), effects.lettering
    monkeypatch.setattr(
        effects, "lettering", lambda words, *rest: drawn.add(words) or lettering(words, *rest)
    )
    return drawn


def watch(rig, seconds):
    for _ in range(round(seconds / 0.2)):
        rig.wait(0.2)


def box_of(rig, card):
    return rig.ui.canvas.card_boxes[rig.ui.canvas.faces.index(card)]


def test_a_sprite_covers_the_same_ground_at_any_frame_rate():
    places = []
    for frames in (1, 6, 30):
        motion = Motion()
        motion.place("card", Box(900, 0, 84, 116), Box(0, 0, 40, 58))
        for _ in range(frames):
            motion.advance(0.1 / frames)
        places.append(motion.place("card", Box(900, 0, 84, 116)))
    assert 0 < places[0].x < 900
    assert places[1] == pytest.approx(places[0]) and places[2] == pytest.approx(places[0])


@pytest.mark.parametrize("reduced", [False, True])
def test_a_dealt_card_flies_from_the_stock_and_can_be_chosen_on_its_way(rig, reduced):
    rig.settings.reduced_motion = reduced
    sit(rig, Match())
    while not rig.view.hand:
        rig.wait(0.05)
    (card,) = rig.view.hand
    assert box_of(rig, card) == (rig.table.hand.places[card, 0] if reduced else rig.table.layout.stock)
    rig.pick([card])
    assert rig.controller.hand.selected == (card,)


def test_a_card_lifts_under_the_pointer_and_a_still_table_draws_nothing(rig):
    sit(rig, stacked({0: "BJ"}))
    resting = box_of(rig, "BJ")
    rig.mouse(pygame.MOUSEMOTION, rig.corner_of(("BJ", 0)))
    watch(rig, 1)
    assert box_of(rig, "BJ").y < resting.y
    rig.send(pygame.WINDOWLEAVE)
    watch(rig, 1)
    assert box_of(rig, "BJ") == resting
    rig.router.advance(0.1)
    assert not rig.router.draw()


def test_points_reach_the_meter_only_after_the_trick_is_swept(rig):
    sit(rig, stacked({0: "5S 5S 5S 5S", 1: "6S 6S 6S 6S", 2: "TS TS TS TS", 3: "KS KS KS KS"}))
    rig.pick(["5S"] * 4)
    rig.click("confirm")
    rig.wait_until(lambda: rig.controller.finished_trick)
    assert "Attackers 0 " in rig.text and "points" not in rig.heard
    rig.wait_until(lambda: not rig.controller.finished_trick)
    rig.settle()
    assert "Attackers 100 " in rig.text
    assert rig.heard.index("sweep") < rig.heard.index("points")
    assert (
        rig.table.reactions.moods.showing[0] == "dismayed"
        and rig.table.reactions.moods.showing[1] == "pleased"
    )


@pytest.mark.parametrize("reduced", [False, True])
def test_a_quad_has_its_moment(rig, banners, reduced):
    rig.settings.reduced_motion = reduced
    sit(rig, stacked({0: "AS AS AS AS"}))
    rig.pick(["AS"] * 4)
    rig.click("confirm")
    watch(rig, 0.4)
    assert banners == {"Quad!"} and "quad" in rig.heard and "Four of a kind!" in rig.text


def test_a_ruff_and_an_over_ruff_have_their_moments(rig, banners):
    other = "5H 5H 5H 5H 6H 6H 6H 6H " + " ".join(
        f"{rank}{suit} " * 2 for rank in "AKQJT986" for suit in "CD"
    )
    sit(rig, stacked({0: "AS", 1: other, 2: NO_SPADES}, plays=("AS",)), people_at(1, 2), open_hands=True)
    for card, seen in (("5H", {"Ruff!"}), ("BJ", {"Ruff!", "Over-ruff!"})):
        rig.pick([card])
        rig.click("confirm")
        watch(rig, 0.4)
        assert banners == seen
    assert rig.heard.count("ruff") == 2


def test_a_counter_has_its_moment(rig, banners):
    match = stacked({0: "7S 7S", 1: "7C"}, dealer=1, until=Phase.DECLARING)
    sit(rig, with_deal(match, apply(match.deal, Declare(1, cards("7C")))))
    rig.click("declare:S")
    watch(rig, 0.4)
    assert banners == {"Countered!"} and "counter" in rig.heard
    assert rig.table.reactions.moods.showing == {0: "pleased", 1: "dismayed"}


def test_a_captured_kitty_and_a_level_up_have_their_moments_and_hold_up_no_click(rig, banners):
    def captured(deal):
        return deal.tally and deal.tally.multiplier * deal.tally.kitty_points and deal.outcome.rise

    sit(rig, match := played_until(Match(), captured), people_at(0, 1))
    watch(rig, 3)
    assert banners == {f"Kitty captured ×{match.deal.tally.multiplier}", "Level up!"}
    assert rig.heard == ["kitty", "level_up"]
    sit(rig, match)
    rig.click("next")
    assert rig.view.phase is Phase.DEALING


@pytest.mark.parametrize("reduced", [False, True])
def test_scenes_fade_unless_motion_is_reduced(tmp_path, reduced):
    rig = Rig(tmp_path)
    rig.settings.reduced_motion = reduced
    rig.click("choose", "setup")
    shades = []
    for _ in range(4):
        shades.append(tuple(rig.surface.get_at((20, 100))))
        rig.wait(0.11)
    assert len(set(shades)) == (1 if reduced else 4)
