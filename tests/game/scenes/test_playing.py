"""Against the computer, through mouse and key events."""

from collections import Counter

import pygame
import pytest

from engine.bots import make_bot
from engine.shengji.actions import Declare
from engine.shengji.match import Match, Start
from engine.shengji.rules import TRACTOR, Rules
from engine.shengji.view import Phase
from tests.support.helpers import cards, sit
from tests.support.positions import played_until, stacked

OWES_A_PAIR = stacked({3: "AS AS", 0: "9S 9S 6S 5S"}, dealer=3, plays=("AS AS",))


def test_a_match_from_the_lobby_to_its_end_by_mouse_alone(rig, tmp_path):
    rig.click("play")
    assert all(
        point in rig.text for point in ("No 2, 3 or 4", "No tractors", "always trumps", "160 takes over")
    )
    rig.click("start", "menu", "last_deal")
    rig.click(rig.wait_for(*(f"declare:{suit}" for suit in "SHCD")))
    scenes = [type(rig.nav.scene).__name__]
    while (control := rig.wait_for("pass", "confirm", "next")) != "next":
        scenes.append(type(rig.nav.scene).__name__)
        if control == "confirm":
            rig.pick(make_bot("regular").choose(rig.view).cards)
        rig.click(control)
        if rig.has("yes"):
            rig.click("yes")
    assert {"DealingScene", "PlayingScene"} <= set(scenes)
    assert rig.view.declarations[0].seat == 0
    rig.settle()
    assert f"Attackers' total {rig.view.tally.total}" in rig.text
    assert Counter(rig.view.kitty) <= Counter(rig.ui.canvas.faces)
    rig.click("next")
    assert ("You win!" in rig.text) == (rig.view.match_winner == 0)
    rig.click("review:1")
    assert type(rig.nav.scene).__name__ == "ShengjiReplayScene"
    rig.tables.leave()
    rig.wait(0)
    rig.click("lobby")
    assert not rig.has("continue:0")
    assert len(list(tmp_path.glob("records/*.json"))) == 1
    rig.click("play")
    assert rig.view.phase is Phase.DEALING


@pytest.mark.slow
def test_a_deal_by_keyboard_alone(rig):
    for control in ("choose", "preset:tractor", "play"):
        while rig.ui.focus != control:
            rig.press(pygame.K_TAB)
        rig.press(pygame.K_RETURN)
    rig.press(pygame.K_RETURN)
    assert rig.view.rules == TRACTOR
    rig.press(pygame.K_RETURN)
    while (control := rig.wait_for("pass", "confirm", "next")) != "next":
        if control == "pass":
            rig.press(pygame.K_p)
            continue
        rig.press(pygame.K_h, pygame.K_RETURN)
        if rig.has("yes"):
            rig.press(pygame.K_RETURN)
    rig.press(pygame.K_RETURN)
    assert (rig.view.deal_number, rig.view.phase) == (2, Phase.DEALING)


def test_arrows_and_space_choose_cards(rig):
    sit(rig, stacked({0: "BJ BJ BJ BJ"}))
    rig.press(pygame.K_RIGHT, pygame.K_SPACE)
    assert rig.controller.hand.selected == ("BJ",)
    rig.press(pygame.K_SPACE, mod=pygame.KMOD_SHIFT)
    assert rig.controller.hand.selected == ("BJ",) * 4
    rig.press(pygame.K_BACKSPACE, pygame.K_DOWN, pygame.K_SPACE)
    assert not rig.view.order.is_trump(rig.controller.hand.selected[0])


def test_double_click_takes_a_set_and_right_click_plays_it(rig):
    sit(rig, stacked({0: "AS AS AS AS"}))
    for _ in range(2):
        rig.click_at(rig.corner_of(("AS", 1)))
    assert rig.controller.hand.selected == ("AS",) * 4
    rig.click_at((640, 300), pygame.BUTTON_RIGHT)
    assert rig.view.lead == ("AS",) * 4


def test_dragging_chooses_a_run_of_cards_and_dragging_again_drops_it(rig):
    sit(rig, stacked({}))
    slots = rig.controller.hand.slots[2:7]
    for expected in (tuple(card for card, _ in slots), ()):
        rig.mouse(pygame.MOUSEBUTTONDOWN, rig.corner_of(slots[0]))
        rig.mouse(pygame.MOUSEMOTION, rig.corner_of(slots[-1]))
        rig.mouse(pygame.MOUSEBUTTONUP, rig.corner_of(slots[-1]))
        assert rig.controller.hand.selected == expected
        rig.wait(1)


def test_an_illegal_selection_says_why_and_marks_the_owed_cards(rig):
    sit(rig, OWES_A_PAIR)
    rig.controller.hand.select(cards("6S 5S"))
    rig.click("confirm")
    assert "You hold a pair in spades" in rig.text
    assert {card for card, _copy in rig.controller.hand.marked} == {
        card for card in rig.view.hand if card[1] == "S" and card[0] != "7" and rig.view.hand.count(card) > 1
    }
    assert len(rig.view.table) == 1


def test_a_throw_is_confirmed_and_a_failed_one_is_shown_before_it_is_taken_back(rig):
    sit(rig, stacked({0: "AS QS QS", 1: "KS KS"}))
    rig.pick(cards("AS QS QS"))
    rig.click("confirm", "no")
    assert not rig.view.table
    rig.click("confirm", "yes")

    def on_table():
        return Counter(rig.ui.canvas.faces) - Counter(rig.view.hand)

    rig.wait(2)
    assert (on_table(), "Throw failed" in rig.text) == (Counter(cards("AS QS QS")), True)
    rig.wait_until(lambda: not rig.controller.failed_throw)
    assert on_table() == Counter(card for play in rig.view.table for card in play.cards)
    assert rig.view.lead == cards("QS QS")


def test_undo_goes_back_to_the_persons_last_choice_and_is_recorded(rig):
    saved = sit(rig, OWES_A_PAIR)
    rig.play_hint()
    rig.wait_for("confirm")
    rig.click("undo")
    assert saved.match == OWES_A_PAIR
    assert saved.assists == {0: {"hint": [0], "undo": [0]}}


def test_the_dealer_sees_the_kitty_the_points_buried_and_the_kitty_again(rig):
    saved = sit(
        rig, played_until(Match(start=Start(("5", "5"), 0)), lambda deal: deal.phase is Phase.BURYING)
    )
    assert Counter(rig.ui.canvas.faces) - Counter(rig.view.hand) == Counter(
        saved.match.deal.shuffle.deck[-8:]
    )
    rig.pick([next(card for card in rig.view.hand if card[0] == "K")])
    assert "1 chosen, holding 10 points" in rig.text
    rig.click("confirm")
    assert "Choose exactly 8 cards. You have chosen 1." in rig.text
    rig.click("hint", "confirm", "kitty")
    assert Counter(rig.ui.canvas.faces[-16:-8]) == Counter(saved.match.deal.kitty)


def test_play_for_me_plays_until_it_is_stopped(rig):
    sit(rig, OWES_A_PAIR)
    rig.click("auto")
    rig.wait_until(lambda: len(rig.view.tricks) == 2)
    rig.click("auto")
    rig.wait_for("confirm")
    waiting = rig.view
    rig.wait(30)
    assert rig.view == waiting
    rig.click("history")
    assert f"Trick {len(waiting.tricks)}: {waiting.tricks[-1].points} points" in rig.text


def test_a_person_can_declare_first_after_skipping_the_deal(rig):
    rig.click("play", "start", "skip")
    rig.wait(3.4)
    assert not rig.view.declarations
    fewest = rig.view.declarable[0]
    rig.pick(fewest)
    rig.click(f"declare:{fewest[0][1]}")
    assert (rig.view.standing.cards, rig.view.dealer) == (fewest, 0)


def test_computers_declare_while_the_cards_go_out(rig):
    saved = sit(rig, Match())
    rig.wait_until(lambda: rig.view.declarations)
    assert isinstance(saved.match.deal.actions[0], Declare)
    assert 16 < saved.match.deal.actions[0].dealt < 160


def test_the_match_waits_for_the_menu_and_a_seat_can_change_hands(rig):
    saved = sit(rig, stacked({}, dealer=1))
    rig.click("menu")
    rig.wait(30)
    assert not rig.view.table
    rig.click("seats", "seat0:beginner", "close", "close")
    rig.wait_until(lambda: rig.view.tricks)
    assert (saved.players[0].level, rig.view.hand) == ("beginner", ())


def test_the_set_up_reaches_the_table_and_is_remembered(rig):
    rig.click("choose", "setup", "seat2:person", "name2")
    rig.send(pygame.TEXTINPUT, text="王{0}\n%s 一二三四五六七八九")
    rig.click(
        "length:4",
        "level0:right",
        "level1:left",
        "dealer:right",
        "pick_rules",
        "preset:tractor",
        "house_rules",
    )
    rig.click(
        "group:play",
        "rule_protect_sets:True",
        "group:points",
        "rule_takeover:right",
        "group:levels",
        "must_play:K",
    )
    rig.click("close", "start", "visitor")
    rules = Rules(tractors=True, failed_throw="beaten", protect_sets=True, takeover=180, must_play=("K",))
    view = rig.view
    assert (view.rules, view.levels, view.dealer, view.deals_left) == (rules, ("6", "A"), 0, 4)
    assert "王{0}%s 一二三四五" in rig.text
    assert rig.settings.setup.rules == rules


@pytest.mark.parametrize(("language", "words"), [("zh", "开始打牌"), ("en", "Change game or rules")])
def test_the_language_switches_at_once(rig, language, words):
    rig.click("menu", f"language:{language}", "close")
    assert words in rig.text


def test_play_for_me_ends_with_the_deal_and_the_results_can_be_looked_into(rig):
    sit(rig, played_until(Match(), lambda deal: deal.tricks and len(deal.hands[0]) < 3))
    rig.click("auto")
    rig.wait_for("next")
    rig.press(pygame.K_l)
    assert f"Trick {len(rig.view.tricks)}:" in rig.text
    rig.click("close", "point_cards")
    assert f"Kitty: {rig.view.tally.kitty_points} points" in rig.text
    rig.click("close", "next")
    assert rig.table.client.state.auto == ()
