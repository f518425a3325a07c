"""The counter, point cards, earlier tricks and score sheet, checked against the whole deal."""

import re
from collections import Counter

import pygame
import pytest

from engine.cards import SUIT_SYMBOLS, rank_label
from engine.shengji.match import Match, Start
from engine.shengji.record import result_of
from engine.shengji.tricks import points_in
from game.ui.shengji.counter import voids_of
from tests.support.helpers import people_at, sit
from tests.support.positions import played_until, stacked


def late_in_a_deal(dealer):
    start = Match(start=Start(("7", "7"), dealer))
    return played_until(start, lambda deal: deal.turn == 0 and deal.tricks and len(deal.hands[0]) < 16)


@pytest.mark.parametrize("dealer", [0, 1])
def test_the_counter_shows_exactly_the_cards_the_seat_has_not_seen(rig, dealer):
    deal = sit(rig, late_in_a_deal(dealer)).match.deal
    order, unseen = rig.view.order, Counter(sum(deal.hands[1:], deal.kitty if dealer else ()))
    rig.press(pygame.K_c)
    lines = [line for line in rig.ui.canvas.written if rig.table.layout.counter.contains(line.box.centre)]
    tops = order.arranged(card for card in order.suit if card[0] == "7" or card[1] == "J")
    assert [int(line.text.split("×")[1]) for line in lines[:6]] == [unseen[card] for card in tops]
    _heading, *rows = sorted({line.box.cy for line in lines[6:]})
    suits = dict.fromkeys(order.suit[card] for card in order.arranged(order.suit))
    for y, suit in zip(rows, suits, strict=True):
        faces = order.faces[suit][::-1]
        expected = [unseen[card] for card in faces if unseen[card] and card not in tops]
        assert [int(line.text) for line in lines if line.box.cy == y] == [
            *expected,
            sum(unseen[c] for c in faces),
        ]


def test_a_void_is_shown_once_a_seat_has_failed_to_follow_and_is_true(rig):
    deal = sit(rig, late_in_a_deal(1)).match.deal
    order, rounds = rig.view.order, [trick.plays for trick in deal.tricks] + [deal.table] * bool(deal.table)
    failed = {
        (play.seat, order.suit[plays[0].cards[0]])
        for plays in rounds
        for play in plays
        if play.seat and order.common_suit(play.cards + plays[0].cards) is None
    }
    assert failed == {(seat, suit) for seat in (1, 2, 3) for suit in voids_of(rig.view, seat)} != set()
    assert not any(order.in_suit(deal.hands[seat], suit) for seat, suit in failed)
    rig.click("counter")
    assert len(re.findall("No [★♠♥♣♦]", rig.text)) == len({seat for seat, _ in failed})


def test_a_covered_screen_shows_no_count(rig):
    rig.settings.counter_open = True
    sit(rig, stacked({}), people_at(0, 1))
    rig.wait_for("hand_over")
    assert not rig.has("counter_large")
    rig.click("hand_over")
    assert rig.has("counter_large")


def test_the_point_cards_add_up_to_the_score(rig):
    sit(rig, late_in_a_deal(0))
    piles = [int(line.text[1:]) for line in rig.ui.canvas.written if re.fullmatch(r"×\d+", line.text)]
    assert 5 * piles[0] + 10 * (piles[1] + piles[2]) == rig.view.points > 0
    on_the_table = len(rig.ui.canvas.faces)
    rig.press(pygame.K_t)
    assert f"attackers {rig.view.points} points" in rig.text
    assert points_in(rig.ui.canvas.faces[on_the_table:]) == sum(trick.points for trick in rig.view.tricks)


def test_every_earlier_trick_can_be_seen_by_click_key_and_wheel(rig):
    sit(rig, late_in_a_deal(0))
    on_the_table, tricks = len(rig.ui.canvas.faces), rig.view.tricks
    rig.click("history")
    for number, trick in enumerate(tricks):
        rig.click(f"trick:{number}")
        assert sorted(rig.ui.canvas.faces[on_the_table:]) == sorted(
            c for play in trick.plays for c in play.cards
        )
    rig.press(pygame.K_RIGHT, pygame.K_LEFT)
    rig.send(pygame.MOUSEWHEEL, y=2)
    assert f"Trick {len(tricks) - 3}:" in rig.text


def test_the_counter_and_history_can_be_turned_off(rig):
    settings = rig.settings
    settings.counter, settings.counter_open, settings.history = False, True, "last"
    sit(rig, late_in_a_deal(0))
    assert not rig.has("counter") and not rig.has("counter_large") and not re.search("No [★♠♥♣♦]", rig.text)
    rig.press(pygame.K_l, pygame.K_g)
    assert "Last trick:" in rig.text and not rig.nav.dialogs
    settings.history = "off"
    rig.press(pygame.K_l)
    assert not rig.has("last_trick")
    assert not rig.has("history") and not rig.nav.dialogs


def test_the_score_sheet_lists_the_finished_deals_during_a_match(rig):
    first = played_until(Match(), lambda deal: deal.outcome)
    sit(rig, first)
    rig.click("next")
    rig.press(pygame.K_s)
    result = result_of(first.deal)
    trumps, levels = SUIT_SYMBOLS[result.trump] + "5", " ".join(map(rank_label, result.levels))
    assert f"1 {rig.controller.name_of(result.dealer)} {trumps} {result.points} {levels}" in rig.text
