"""Guandan in the window, by clicks and keys."""

import json
import random
from contextlib import closing
from itertools import pairwise

import pygame
import pytest
from msgspec.structs import replace

from engine.cards import InputError, digits_in
from engine.guandan import numbers
from engine.guandan.match import Match, Start, begin_deal, numbered_shuffle
from engine.guandan.rules import Rules
from game.career import events
from game.guandan.captions import seat_badges
from game.guandan.columns import columns_of
from game.guandan.plugin import GUANDAN
from game.guandan.school.lessons import guandan_course
from game.players import Player
from game.school.lesson_room import LessonState
from game.storage.store import export
from game.ui.guandan.hand import column_places
from game.ui.guandan.layout import Layout
from game.ui.kit.box import Box
from tests.support.guandan import after, match_with, tangled_hand
from tests.support.guandan_tour import (
    COMPUTER,
    HAND,
    click_card,
    controller_of,
    finished,
    long_trick,
    pick,
    play_hint,
    sit,
    take_lesson,
)
from tests.support.rig import Rig


def facing(cards):
    """Seat 0 holds HAND, and is to answer these cards from the seat before it."""
    match = match_with({0: HAND, 3: cards})
    return after(begin_deal(Match(), replace(match.deal.shuffle, first=3, deck=_from_seat_3(match))), cards)


def _from_seat_3(match):
    hands = match.deal.hands
    return tuple(card for cards in zip(*(hands[at] for at in (3, 0, 1, 2)), strict=True) for card in cards)


def groups_of(rig):
    return sorted(sorted(it.cards) for it in controller_of(rig).hand.columns if it.is_group)


def chosen(rig):
    return sorted(controller_of(rig).hand.selected)


def test_a_click_takes_a_group_and_ungroup_gives_the_cards_back_to_their_ranks(rig):
    sit(rig, match_with({0: HAND}))
    by_rank = controller_of(rig).hand.columns
    pick(rig, "5S 6S 7S 8S 9S")
    rig.click("sort:group")
    assert groups_of(rig) == [["5S", "6S", "7S", "8S", "9S"]] and not chosen(rig)
    click_card(rig, ("7S", 0))
    assert chosen(rig) == groups_of(rig)[0] and "the straight flush 5–9" in rig.text
    rig.click("sort:ungroup")
    assert controller_of(rig).hand.columns == by_rank


def test_arrange_steps_through_different_plans_and_comes_round(rig):
    sit(rig, match_with({0: HAND}))
    seen = []
    for _click in range(6):
        rig.click("sort:arrange")
        seen.append(groups_of(rig))
    assert seen[5] == seen[0] and len(set(map(str, seen))) == 5
    assert all(it.play for it in controller_of(rig).hand.columns)
    rig.click("sort:by_rank")
    assert groups_of(rig) == []


def test_a_suits_button_steps_through_its_straight_flushes_from_the_one_without_wild_cards(rig):
    sit(rig, match_with({0: HAND.replace("2H 2H", "2H 8C")}))
    rig.click("sort:S")
    assert chosen(rig) == ["5S", "6S", "7S", "8S", "9S"]
    rig.press(pygame.K_1)
    assert "2H" in chosen(rig) and "straight flush" in rig.text and not rig.has("sort:H")


def test_of_two_identical_cards_the_loose_one_is_played_and_undo_brings_a_group_back(rig):
    sit(rig, match_with({0: HAND}))
    rig.click("sort:S", "sort:group")
    flush = groups_of(rig)
    click_card(rig, ("9S", 1))
    rig.click("confirm")
    assert groups_of(rig) == flush
    rig.click("undo")
    click_card(rig, ("5S", 0))
    rig.click("confirm")
    assert groups_of(rig) == [] and len(controller_of(rig).view.hand) == 22
    rig.click("undo")
    assert groups_of(rig) == flush


def test_groups_last_through_a_continue_and_stay_out_of_an_export(rig):
    first = finished(begin_deal(Match(rules=Rules(tribute=False)), numbered_shuffle(553)))
    saved = sit(rig, GUANDAN.next_deal(first, 1))
    rig.click("sort:arrange")
    before = groups_of(rig)
    assert "groups" not in export(saved, [rig.services.folders.home]).read_text("utf-8")
    with closing(Rig(rig.services.folders.home, pixels=False)) as again:
        again.click("continue:0")
        assert groups_of(again) == before != []


@pytest.mark.parametrize(
    ("against", "cards", "words"),
    [
        ("KS KD", "4C 4D", "A pair of 4s cannot beat a pair of kings. It must be higher."),
        ("KS KD", "KC KH", "An equal play never beats."),
        ("KS KD", "BJ", "Play the same kind, or a bomb."),
        ("2C", "AS", "The level card, 2, ranks above the ace."),
        ("JS JS JH JH JC JC", "5S 6S 7S 8S 9S", "Bombs rank"),
        ("JS JS JH JH", "AS AD", "Only a bigger bomb can."),
        ("KS", "4C 4D 3C 3D", "Pairs go alone"),
    ],
)
def test_a_play_that_will_not_do_is_explained_at_once_and_refused_with_the_choice_kept(
    rig, against, cards, words
):
    saved = sit(rig, match := facing(against))
    controller_of(rig).hand.select(cards.split())
    rig.wait(0)
    assert words in rig.text
    rig.click("confirm")
    assert words in rig.text and "refuse" in rig.heard
    assert saved.match == match and chosen(rig) == sorted(cards.split())


def test_the_reading_is_asked_only_when_several_would_do_and_enter_takes_the_strongest(rig):
    saved = sit(rig, match_with({0: HAND}))
    pick(rig, "2H KC KH 4C 4D")
    rig.click("confirm")
    assert not saved.match.deal.actions and rig.has("reading:1") and not rig.has("reading:2")
    rig.press(pygame.K_RETURN)
    assert saved.match.deal.actions[0].rank == "K"
    saved = sit(rig, facing("JS JS JH 6C 6D"))
    pick(rig, "2H KC KH 4C 4D")
    rig.click("confirm")
    assert saved.match.deal.actions[1].rank == "K" and not rig.nav.dialogs


def test_one_key_steps_through_what_beats_the_table_with_the_bombs_last(rig):
    sit(rig, facing("JS JC"))
    seen = []
    for _press in range(40):
        rig.press(pygame.K_n)
        seen.append(chosen(rig))
    assert seen[:2] == [["KC", "KH"], ["AD", "AS"]]
    sizes = [len(it) > 2 for it in seen[: seen.index(seen[0], 1)]]
    assert sizes == sorted(sizes) and any(sizes)


def test_against_a_pair_a_click_takes_a_pair(rig):
    sit(rig, facing("JS JC"))
    click_card(rig, ("KC", 0))
    assert chosen(rig) == ["KC", "KH"]


def test_with_nothing_that_beats_it_enter_passes(rig):
    saved = sit(
        rig,
        after(
            match_with({0: "3C", 3: "QS QS QH QH QC QC QD QD 2H 2H"}),
            "3C",
            "pass",
            "pass",
            "QS QS QH QH QC QC QD QD 2H 2H",
        ),
    )
    assert "nothing that beats a bomb of ten queens" in rig.text and not rig.has("confirm")
    rig.wait(10)
    assert len(saved.match.deal.actions) == 4
    rig.press(pygame.K_RETURN)
    assert len(saved.match.deal.actions) == 5


def test_anothers_count_shows_and_is_called_only_from_ten_down(rig):
    plays = ("3C 3D 4C 4D 5C 5D", "6C 6D 7C 7D 8C 8D", "9C 9D TC TD JC")
    match = match_with({0: " ".join(plays)})
    for play in plays[:2]:
        match = after(match, play, "pass", "pass", "pass")
    sit(rig, match, (Player("person"), Player("person"), COMPUTER, COMPUTER))
    assert " cards" not in rig.text
    rig.wait(1)
    rig.click("hand_over")
    pick(rig, "9C 9D")
    rig.click("confirm")
    assert " cards" not in rig.text
    match = after(match, "9C 9D", "pass", "pass", "pass", "TC TD", "pass", "pass", "pass")
    sit(rig, match, (Player("person"), Player("person"), COMPUTER, COMPUTER))
    rig.wait(1)
    rig.click("hand_over")
    pick(rig, "JC")
    rig.click("confirm")
    assert rig.speech_player.played[-1].stem == "left10"
    rig.wait(2.1)
    assert "10 cards" in rig.text


def test_a_shared_screen_shows_no_hand_between_turns_and_keeps_each_persons_groups(rig):
    sit(rig, match_with({0: HAND}), (Player("person"), Player("person"), COMPUTER, COMPUTER))
    assert rig.ui.canvas.faces == []
    rig.wait(1)
    rig.click("hand_over", "sort:S", "sort:group")
    pick(rig, "BJ")
    rig.click("confirm")
    assert rig.ui.canvas.faces == ["BJ"]
    rig.click(rig.wait_for("hand_over"))
    assert groups_of(rig) == []
    rig.click("pass")
    assert controller_of(rig).view.seat == 1
    rig.click(rig.wait_for("hand_over"))
    assert controller_of(rig).view.seat == 0 and groups_of(rig) == [["5S", "6S", "7S", "8S", "9S"]]


def test_the_tribute_is_ready_to_give_and_a_wrong_return_is_refused(rig):
    saved = sit(rig, match_with({0: HAND}, (1, 2, 3, 0), ("2", "3")))
    assert chosen(rig) == ["BJ"]
    rig.click("confirm")
    rig.wait_for("next_play")
    assert saved.match.deal.tributes[0].card == "BJ" and "Your lead" in rig.text
    saved = sit(rig, after(match_with({0: HAND, 3: "BJ"}, (0, 1, 2, 3), ("5", "2")), "BJ"))
    for card, words in (("AS", "Return a 10 or lower"), ("5S", "no level card"), ("3C", "Got back")):
        click_card(rig, (card, 0))
        rig.click("confirm")
        assert words in rig.text


def test_a_match_is_played_from_the_lobby_credited_once_and_played_again(rig):
    rig.click("choose", "game:guandan", "setup", "length:1", "seat1:beginner", "start")
    while (control := rig.wait_for("finish", "hint", "next")) != "next":
        rig.click("finish") if control == "finish" else play_hint(rig)
    first = rig.tables.session.saved
    assert "Not rated: help used" in rig.text and "which is worth" in rig.text
    rig.click("next", "again")
    second = rig.tables.session.saved
    assert second.id != first.id and (second.players, second.planned_deals) == (first.players, 1)
    assert rig.career.tallies(rig.career.me)["guandan_deals"] == 1
    assert "first_deal" in rig.career.credited("award")


def test_a_deal_is_played_again_by_its_number_with_its_tribute(rig):
    deal = begin_deal(Match(start=Start(("9", "4"), 0, (2, 1, 0, 3))), numbered_shuffle(77)).deal
    number = numbers.number_of(deal)
    rig.click("past", "by_number")
    rig.press(*map(ord, digits_in(number)))
    rig.click("start")
    saved = rig.tables.session.saved
    assert saved.match.deal == deal and saved.is_practice
    assert GUANDAN.from_record(json.loads(json.dumps(GUANDAN.to_record(saved.match)))) == saved.match
    for at in (at for at, digit in enumerate(number) if digit != " "):
        with pytest.raises(InputError, match="a digit is wrong"):
            numbers.deal_for(f"{number[:at]}{(int(number[at]) + 1) % 10}{number[at + 1 :]}")


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["cup", "duplicate"])
def test_an_event_of_guandan_is_played_to_its_prize(rig, kind):
    rig.click("events", "game:guandan", kind)
    while not (standing := rig.career.latest_events(kind, 1)[0]).place:
        control = rig.wait_for("play", "again", "next", "finish", "auto", "back")
        rig.click(*[control] * (control != "back"))
        rig.wait()
    assert standing.event.game == "guandan" and events.is_finished(standing.event, standing.scores)
    assert all(abs(score.points) in (1, 2, 3) for score in standing.scores.values())


@pytest.mark.parametrize("lesson", guandan_course(), ids=lambda it: it.id)
def test_a_lesson_is_taken_by_clicks_and_a_wrong_try_is_corrected(rig, lesson):
    rig.tables.start_lesson(lesson)
    room = rig.tables.session.room

    def try_wrongly():
        hand, before = controller_of(rig).view.hand, room.saved.match
        wrong = next((it for it in hand if not room.step.accepts((it,))), None)
        if room.doing is LessonState.ASKING and wrong and rig.has("confirm"):
            pick(rig, wrong)
            rig.click("confirm")
            assert room.saved.match == before and room.speech()[0] not in ("", room.step.say())

    take_lesson(rig, try_wrongly)
    assert lesson.id in rig.career.credited("lesson")
    assert not lesson.guided or room.saved.match.deal.table.final_order[0] == 0


@pytest.mark.parametrize("large", [False, True])
def test_every_card_of_any_hand_has_a_strip_to_click(large):
    chance, layout = random.Random(0), Layout(Box(0, 0, 1280, 720), large=large)
    for _hand in range(200):
        hand, order = tangled_hand(chance, 28)
        cuts = sorted(chance.sample(range(0, 28, 2), chance.randrange(8)))
        groups = tuple(hand[start:end] for start, end in pairwise(cuts))
        counts = tuple(len(it.cards) for it in columns_of(hand, groups, order))
        boxes = [box for column in column_places(counts, layout.hand) for box in column]
        for at, box in enumerate(boxes):
            assert layout.hand.inset(-0.5).contains(box[:2]) and box.right <= layout.hand.right + 0.5
            assert box.w >= 56 and not any(
                box.row(0, 0.38 * box.w).inset(0.1).overlaps(it) for it in boxes[at + 1 :]
            )


def test_an_opponents_count_stays_in_sight_while_they_speak(rig, monkeypatch):
    sit(rig, match_with({0: HAND}))
    table = rig.tables.session.table
    client = table.client
    sizes = (27, 3, 4, 5)
    view = replace(client.view, table=replace(client.view.table, hand_sizes=sizes))
    monkeypatch.setattr(type(client), "view", view)
    rig.settings.large = True
    for seat in (1, 2, 3):
        table.remarks.show(seat, "I pass.")
    rig.resize((1280, 720))
    assert rig.text.count("I pass.") == 3 and all(f"{it} cards" in rig.text for it in sizes[1:])


def test_a_tap_on_the_tribute_leaves_it_chosen_and_straight_flushes_can_be_found_before_a_return(rig):
    sit(rig, match_with({0: HAND}, (1, 2, 3, 0), ("2", "3")))
    click_card(rig, ("BJ", 0))
    assert chosen(rig) == ["BJ"] and "The big joker is chosen" in rig.text
    sit(rig, after(match_with({0: "6C 7C 8C 9C TC", 3: "BJ"}, (0, 1, 2, 3), ("5", "2")), "BJ"))
    rig.click("sort:C")
    assert len(chosen(rig)) == 5
    click_card(rig, ("6C", 0))
    assert chosen(rig) == ["6C"]


def test_the_goal_follows_the_deal_and_the_result_names_the_partner(rig):
    bots = [GUANDAN.make_bot("beginner", None, None)] * 4
    states = list(GUANDAN.self_play(match_with({}, max_deals=1), bots, 1))
    one_out = next(it for it in states if it.deal.table.out)
    first = one_out.deal.table.out[0]
    sit(rig, one_out)
    assert ("Goal: not to be last" if first % 2 else "Goal: both out early") in rig.text
    sit(rig, states[-1])
    rig.wait_for("next")
    name = controller_of(rig).name_of
    assert f"{name(first)} went out first and {name((first + 2) % 4)} " in rig.text
    rig.click("review")
    rig.click(*filter(rig.has, ["close"]))
    assert "Trick 1" in rig.text
    rig.click("menu", "language:zh")
    assert "Leave the replay" not in rig.text and rig.has("leave")


def test_earlier_tricks_show_each_finished_trick_as_far_back_as_the_settings_allow(rig):
    sit(rig, after(match_with({0: HAND}), "3C"))
    assert not rig.has("history")
    match = long_trick(4)
    second, unfinished = match.deal.hands[3][:2]
    sit(rig, after(match, second, "pass", "pass", "pass", unfinished))
    rig.press(pygame.K_l)
    assert "Trick 2" in rig.text and rig.ui.canvas.faces[-1] == second and not rig.has("trick:2")
    rig.click("trick:0")
    assert [it[0] for it in rig.ui.canvas.faces[-8:]] == list("33445566")
    rig.click("close")
    rig.settings.history = "last"
    rig.press(pygame.K_l)
    assert "Trick 2" in rig.text and not rig.has("trick:0")
    rig.click("close")
    rig.settings.history = "off"
    rig.press(pygame.K_l)
    assert not rig.nav.dialogs


def test_the_result_shows_the_cards_that_the_losers_still_held(rig):
    saved = sit(rig, finished(begin_deal(Match(), numbered_shuffle(553))))
    rig.wait_for("next")
    assert sorted(rig.ui.canvas.faces) == sorted(card for it in saved.match.deal.hands for card in it) != []


def test_the_tribute_stays_in_sight_while_the_card_count_is_open(rig):
    sit(rig, after(match_with({0: HAND, 3: "BJ 4H"}, (0, 1, 2, 3), ("5", "2")), "BJ", "3C", "4H"))
    assert "gave big joker" in rig.text
    rig.click("counter")
    assert "Gave big joker" in rig.text and "Gave back ♣3" in rig.text


def test_a_seat_that_the_computer_plays_for_keeps_its_side(rig):
    sit(rig, match_with({0: HAND}))
    rig.click("auto")
    assert [it.words for it in seat_badges(controller_of(rig).client, 0)][:2] == ["Auto", "You"]
