"""People sharing one screen: what is drawn, and for whom."""

from collections import Counter

import pygame
import pytest

from engine.shengji.actions import Pass
from engine.shengji.match import Match, Start
from engine.shengji.rules import STANDARD
from engine.shengji.view import Phase
from game.niuniu.matches import NiuniuSetup
from game.niuniu.plugin import NIUNIU
from tests.support.helpers import people_at, sit
from tests.support.positions import played_until, stacked


def public_cards(rig, deal):
    if deal.trump is None:
        return Counter(deal.declarations[-1].cards if deal.declarations else ())
    if rig.controller.last_trick_viewer.trick:
        return Counter(card for play in deal.tricks[-1].plays for card in play.cards)
    plays = deal.table or (deal.tricks[-1].plays if rig.controller.finished_trick else ())
    return Counter(
        card for play in plays for card in (play.tried if rig.controller.failed_throw else play.cards)
    )


@pytest.mark.parametrize("people", [(1, 3), pytest.param((0, 1, 2, 3), marks=pytest.mark.slow)])
@pytest.mark.slow
def test_every_frame_of_a_deal_shows_only_what_its_viewer_may_see(rig, people):
    saved = sit(rig, Match(start=Start(("5", "5"), 1)), people_at(*people))
    hand_overs = 0
    while saved.match.deal.phase is not Phase.OVER:
        deal = saved.match.deal
        assert Counter(rig.ui.canvas.faces) == public_cards(rig, deal)
        assert not rig.has("undo") and not rig.has("kitty")
        if not rig.has("hand_over"):
            rig.wait(0.4)
            continue
        seat = rig.table.client.next_person
        assert f"Hand over to {rig.controller.name_of(seat)}" in rig.text
        rig.click("hand_over")
        hand_overs += 1
        while rig.has("pass") or rig.has("confirm"):
            deal = saved.match.deal
            picked_up = deal.shuffle.deck[-8:] if deal.phase is Phase.BURYING else ()
            assert seat in people and seat in deal.to_act
            assert Counter(rig.ui.canvas.faces) == public_cards(rig, deal) + Counter(
                deal.hands[seat] + picked_up
            )
            assert rig.has("kitty") == (seat == deal.dealer and deal.phase is Phase.PLAYING)
            follower, last_card = rig.controller.hand.follower, rig.view.hand * (len(rig.view.hand) == 1)
            risen = follower.required() if follower else last_card
            assert Counter(rig.controller.hand.selected) == Counter(risen)
            rig.click("pass") if rig.has("pass") else rig.play_hint()
    assert hand_overs > 10 * len(people)


def test_every_seat_gets_its_turn_to_declare_from_the_dealer_onward(rig):
    saved = sit(rig, Match(start=Start(("5", "5"), 2)), people_at(0, 1, 2, 3))
    for _ in range(4):
        rig.click(rig.wait_for("hand_over"), "pass")
    assert saved.match.deal.actions == tuple(map(Pass, STANDARD.seats_from(2)))


@pytest.mark.parametrize("key", [pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE])
def test_no_key_that_plays_uncovers_the_next_hand_however_long_after(rig, key):
    sit(rig, stacked({0: "AS"}), people_at(0, 1))
    rig.click(rig.wait_for("hand_over"))
    rig.pick(["AS"])
    rig.press(pygame.K_RETURN)
    rig.wait_for("hand_over")
    rig.press(key)
    assert rig.view.hand == () and not rig.ui.live["hand_over"].takes_focus
    rig.press(pygame.K_v)
    assert rig.view.seat == 1


def test_no_key_that_shows_a_niuniu_hand_uncovers_one(rig):
    rig.tables.sit_down(NIUNIU.new_match(NiuniuSetup(players=people_at(0, 1))))
    rig.wait_for("hand_over")
    rig.press(pygame.K_RETURN, pygame.K_SPACE)
    assert not rig.ui.canvas.faces
    rig.press(pygame.K_v)
    assert rig.wait_for("amount:1")


def test_a_second_click_on_throw_does_not_uncover_the_next_hand(rig):
    sit(rig, stacked({0: "AS AS AS AS QS", 1: "KS"}), people_at(0, 1))
    rig.click(rig.wait_for("hand_over"))
    rig.pick(["AS"] * 4 + ["QS"])
    rig.click("confirm")
    spot = rig.ui.live["yes"].box.centre
    rig.click("yes")
    rig.wait(0.9)
    assert rig.ui.at(spot) == "hand_over"
    rig.click_at(spot)
    assert rig.view.hand == ()
    rig.click("hand_over")
    assert rig.view.seat == 1


def test_a_burial_that_is_half_chosen_outlasts_the_cover(rig):
    sit(rig, Match(start=Start(("5", "5"), 2)), people_at(0, 1, 2, 3))
    for _ in range(4):
        rig.click(rig.wait_for("hand_over"), "pass")
    rig.click(rig.wait_for("hand_over"))
    rig.pick(rig.view.hand[:5])
    chosen = rig.controller.hand.selected
    rig.click("cover")
    assert len(chosen) == 5 and not rig.controller.hand.selected and not rig.ui.canvas.faces
    rig.click("hand_over")
    assert rig.controller.hand.selected == chosen
    rig.play_hint()
    rig.click("cover", "hand_over")
    assert not rig.controller.hand.selected


def test_a_double_click_that_closes_a_dialog_does_not_uncover_a_hand(rig):
    sit(rig, played_until(stacked({}), lambda deal: deal.tricks), people_at(0, 1, 2, 3))
    rig.wait_for("hand_over")
    rig.click("history")
    spot = rig.ui.live["close"].box.centre
    assert rig.table.layout.cover.contains(spot)
    rig.click("close")
    rig.click_at(spot)
    assert rig.view.hand == ()
    rig.wait(5)
    rig.click_at(spot)
    assert rig.view.hand, "someone who does not move the mouse must get their cards in the end"


def test_a_hand_uncovered_by_mistake_can_be_covered_again(rig):
    sit(rig, stacked({}), people_at(0, 1))
    rig.click(rig.wait_for("hand_over"), "cover")
    assert not rig.ui.canvas.faces


def test_a_double_click_on_pass_passes_for_one_person(rig):
    saved = sit(rig, Match(), people_at(0, 1, 2, 3), open_hands=True)
    rig.click(rig.wait_for("pass"))
    rig.click_at(rig.ui.live["pass"].box.centre)
    assert len(saved.match.deal.passed) == 1


@pytest.mark.parametrize("people", [(0,), (0, 1)])
def test_a_lone_persons_hand_is_covered_when_they_were_not_at_the_screen(rig, people):
    sit(rig, stacked({}), people_at(*people))
    if rig.wait_for("hand_over", "confirm") == "hand_over":
        rig.click("hand_over")
    rig.click("menu", "seats", "seat0:regular", "seat1:person", "close", "close")
    assert rig.text.count("Partner") == 1
    assert rig.view.hand == ()
    rig.click(rig.wait_for("hand_over"))
    assert rig.view.seat == 1


def test_open_hands_can_be_enlarged_and_only_an_open_table_offers_it(rig):
    sit(rig, stacked({}), people_at(0, 1))
    assert not rig.has("open_hand:2")
    saved = sit(rig, stacked({}), people_at(0, 1), open_hands=True)
    rig.click("open_hand:2")
    assert len(rig.ui.canvas.card_boxes) == sum(map(len, saved.match.deal.hands))


def test_an_open_table_has_no_covers_and_undo_for_everyone(rig):
    saved = sit(rig, start := stacked({}), people_at(0, 1), open_hands=True)
    assert Counter(rig.ui.canvas.faces) == Counter(sum(start.deal.hands, ()))
    rig.play_hint()
    assert rig.view.seat == 1
    rig.play_hint()
    rig.click("undo", "undo")
    assert saved.match == start
