"""Choosing cards in few clicks, and what the table says meanwhile."""

import pygame
import pytest

from engine.shengji.match import Match, Start
from engine.shengji.rules import TRACTOR
from engine.shengji.view import Phase
from game.i18n import set_language
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.painter import Painter
from tests.support.helpers import cards, people_at, sit
from tests.support.positions import made_up, played_until, stacked

OTHERS = ("6C 8C 9C JC QC KC", "6D 8D 9D JD QD KD")


def follow(rig, lead, hand, rules=None):
    size = len(hand.split())
    led = " ".join([*lead.split(), "5C", "5D", "TC", "TD", "AC"][:size])
    fillers = [" ".join(each.split()[:size]) for each in OTHERS]
    sit(rig, made_up([hand, *fillers, led], 3, lead, rules))


def click(rig, card, copy=0):
    rig.hesitate()
    rig.wait(0.5)
    rig.click_at(rig.corner_of((card, copy)))
    return rig.controller.hand.selected


def test_following_a_single_a_click_swaps_the_choice(rig):
    follow(rig, "AS", "KS 9S 6S 6H")
    assert [click(rig, card) for card in cards("KS 6S 6S")] == [("KS",), ("6S",), ()]


def test_owing_a_pair_a_click_takes_both_and_a_click_on_the_second_does_not_undo_it(rig):
    follow(rig, "AS AS", "KS KS 9S 9S 6S")
    assert click(rig, "9S") == click(rig, "9S", 1) == cards("9S 9S")
    assert "Chosen: a pair." in rig.text
    assert click(rig, "KS", 1) == cards("KS KS") and click(rig, "KS", 1) == ()


def test_a_double_click_keeps_the_pair_that_its_first_click_took(rig):
    follow(rig, "AS AS", "KS KS 9S 9S 6S")
    for _ in range(2):
        rig.click_at(rig.corner_of(("9S", 0)))
    assert rig.controller.hand.selected == cards("9S 9S")


def test_a_double_click_on_a_pair_takes_one_card_when_a_single_is_led(rig):
    follow(rig, "AS", "KS KS 9S 6S")
    for _ in range(2):
        rig.click_at(rig.corner_of(("KS", 0)))
    assert rig.controller.hand.selected == ("KS",)


def test_cards_that_must_be_played_rise_by_themselves(rig):
    follow(rig, "AS AS AS", "9S 9S KS 6S 6H")
    for _ in range(2):
        rig.click_at(rig.corner_of(("9S", 0)))
    assert rig.controller.hand.selected == cards("9S 9S")
    assert click(rig, "6S") == cards("9S 9S 6S") and "a pair and a single" in rig.text
    assert click(rig, "KS") == cards("KS 9S 9S")
    follow(rig, "AS AS", "KS 6S 6H")
    assert "You have no other play" in rig.text
    rig.click("confirm")
    assert rig.view.hand == ("6H",)


@pytest.mark.parametrize(("hand", "ruffs"), [("6H 6H 9C", True), ("6H 8H 9C", False), ("6C 8C 9C", False)])
def test_the_prompt_speaks_of_ruffing_only_when_it_is_possible(rig, hand, ruffs):
    follow(rig, "AS AS", hand)
    assert ("ruff" in rig.text, "cannot win" in rig.text) == (ruffs, not ruffs)


@pytest.mark.parametrize(
    ("chosen", "en", "zh"),
    [
        ("9S 9S 8S 8S", "a tractor of 2 pairs", "拖拉机"),
        ("9S 9S 9S 8S 8S 8S", "a tractor of 2 triples", "推土机"),
        ("9S 8S 8S", "a throw of 3 cards", "甩 3 张"),
    ],
)
def test_the_prompt_names_a_lead(rig, chosen, en, zh):
    sit(rig, stacked({0: "9S 9S 9S 8S 8S 8S"}, TRACTOR))
    rig.pick(cards(chosen))
    assert en in rig.text
    set_language("zh")
    rig.settle()
    assert zh in rig.text


def test_only_a_throw_that_could_fail_is_confirmed_and_the_box_can_be_turned_off(rig):
    match = stacked({0: "AS AS AS AS KS QS"})
    sit(rig, match)
    rig.pick(cards("AS AS KS"))
    assert "It cannot fail" in rig.text
    rig.click("confirm")
    assert len(rig.view.table) == 1
    sit(rig, match)
    rig.pick(cards("AS AS QS"))
    rig.click("confirm", "never_ask", "no", "confirm")
    assert len(rig.view.table) == 1 and not rig.settings.confirm_throws


def in_play(**more):
    return played_until(
        Match(start=Start(("5", "5"), 1), **more), lambda deal: len(deal.tricks) == 2 and deal.turn == 0
    )


def test_the_last_trick_is_shown_again_in_place(rig):
    sit(rig, in_play())
    before, last = (
        list(rig.ui.canvas.faces),
        [card for play in rig.view.tricks[-1].plays for card in play.cards],
    )
    rig.click("hint", "last_trick")
    rig.wait(30)
    assert "Last trick:" in rig.text
    assert sorted(rig.ui.canvas.faces[len(rig.view.hand) :]) == sorted(last) and not rig.nav.dialogs
    rig.click_at(rig.table.layout.middle)
    assert rig.ui.canvas.faces == before


@pytest.mark.slow
def test_finishing_plays_the_rest_at_once_as_assisted_and_leaves_the_next_deal_to_the_player(rig):
    saved = sit(rig, in_play())
    rig.click("menu", "finish", "yes")
    for _ in range(4 * 40):
        rig.wait(0.001)
    assert rig.view.phase is Phase.OVER and saved.assists == {0: {"auto": [0]}}
    rig.click(rig.wait_for("next"))
    assert (rig.table.client.state.auto, rig.table.client.state.finishing) == ((), False)


def test_at_a_shared_screen_the_seats_stay_still_and_each_sees_how_the_trick_ended(rig):
    sit(rig, stacked({0: "AS"}), people_at(0, 1, 2, 3))
    places, caught_up = set(), []
    for _ in range(8):
        rig.click(rig.wait_for("hand_over"))
        places.add(tuple(map(rig.table.place_of, range(4))))
        caught_up.append("Last trick:" in rig.text)
        rig.play_hint()
    assert places == {(0, 1, 2, 3)} and caught_up == [False] * 4 + [True] * 4


def test_stop_auto_is_by_the_person_whom_it_belongs_to(rig):
    sit(rig, stacked({0: "AS"}), people_at(0, 1, 2))
    for _ in range(2):
        rig.click(rig.wait_for("hand_over"), "auto")
    rig.wait_for("hand_over")
    assert all(
        rig.table.layout.seat(seat).contains(rig.ui.live[f"stop_auto:{seat}"].box.centre) for seat in (0, 1)
    )
    rig.click("stop_auto:1")
    assert rig.table.client.state.auto == (0,)


@pytest.mark.parametrize(
    ("dealer", "goal"), [(1, "You attack: take 160"), (2, "You defend: keep them under 160")]
)
def test_the_table_says_the_side_and_its_goal(rig, dealer, goal):
    sit(rig, stacked({}, dealer=dealer))
    assert goal in rig.text and "Levels:" in rig.text


def test_large_print_also_slows_the_pace_and_pauses_the_deal(rig):
    rig.manager.greet()
    rig.wait(0)
    rig.click("large:True")
    assert (rig.settings.play_speed, rig.settings.pause_to_declare) == ("slow", True)


@pytest.mark.parametrize(("words", "red"), [("play ♥K", True), ("play ♠K", False)])
def test_red_suits_are_red_in_sentences(rig, words, red):
    surface = pygame.Surface((1280, 720))
    (canvas := Canvas(surface, rig.settings)).text(words, Box(0, 0, 200, 40), 30, theme.INK)
    Painter(surface).paint(canvas.commands)
    assert bool(pygame.mask.from_threshold(surface, theme.RED, (9, 9, 9)).count()) == red


@pytest.mark.parametrize("control", ["undo", "auto"])
def test_stopping_a_finish_gives_everyone_their_seat_back(rig, control):
    sit(rig, in_play(), people_at(0, 1, 2, 3), open_hands=True)
    rig.click("menu", "finish", "yes", control)
    assert (rig.table.client.state.auto, rig.table.client.state.finishing) == ((), False)
