import random
import shutil
from functools import cache

import pygame
import pytest
from msgspec.structs import replace

from engine.niuniu.player import NiuniuBot
from engine.shengji.deal import rewound
from engine.shengji.match import Match, with_deal
from engine.shengji.view import Phase
from game.career.career import Career
from game.career.profiles import Profile
from game.career.words import award_words, rank_title
from game.games import GAMES
from game.niuniu.matches import NiuniuSetup
from game.niuniu.plugin import NIUNIU
from game.players import Player, against_computers
from game.resources import ASSETS
from game.rewards.awards import AWARDS
from game.rewards.ranks import RANK_STARTS, rank_at, rank_progress, rating_change
from game.rooms import messages
from game.shengji.plugin import SHENGJI
from game.shengji.school.lessons import course
from game.shengji.school.puzzle_lessons import puzzle_lessons
from game.storage.saved_match import SavedMatch
from tests.support.helpers import finished_deal, keep_deal, sit
from tests.support.positions import played_until, stacked
from tests.support.pupil import take_lesson
from tests.support.rig import Rig


@cache
def last_trick():
    """Seat 0 is about to play the last card of the deal."""
    deal = next(it for number in range(99) if (it := finished_deal(number).deal).actions[-1].seat == 0)
    return with_deal(finished_deal(0), rewound(deal, len(deal.actions) - 1))


def finish(rig):
    rig.pick(rig.view.hand)
    rig.click("confirm")
    rig.wait_for("next")


def test_a_guest_plays_at_once_and_the_result_sheet_says_what_was_earned(rig):
    career = rig.career
    sit(rig, last_trick(), against_computers(career.me.player))
    finish(rig)
    tallies, (result,) = career.tallies(career.me), career.latest_results(SHENGJI, 9)
    assert (tallies["deals"], tallies["rated"], tallies["rating"]) == (1, 1, result.change)
    assert (result.change > 0) == result.won and result.change != 0
    assert f"+{result.experience} experience Rating {result.rating}" in rig.text
    rig.wait(1)
    assert "Achievement: Take a seat" in rig.text


@pytest.mark.parametrize("help_taken", ["hint", "auto", "swap", "open_hands"])
def test_a_deal_with_help_is_marked_and_earns_experience_but_no_rating(rig, help_taken):
    career = rig.career
    sit(rig, last_trick(), against_computers(career.me.player), help_taken == "open_hands")
    if help_taken == "swap":
        rig.table.client.send(messages.SetPlayer(1, Player(level="beginner")))
    if help_taken in ("hint", "auto"):
        rig.click(help_taken, *["confirm"] * (help_taken == "hint"))
        rig.wait_for("next")
    else:
        finish(rig)
    tallies = career.tallies(career.me)
    assert (tallies["deals"], tallies["rated"], tallies["rating"]) == (1, 0, 0) and tallies[
        "experience"
    ] >= 10
    assert f"Not rated: {'practice' if help_taken == 'open_hands' else 'help used'}" in rig.text
    rig.click("menu", "lobby", "past")
    assert ("with help" in rig.text) == (help_taken != "open_hands")


def test_statistics_agree_with_the_deals(tmp_path):
    career, deals = Career(tmp_path, GAMES), [finished_deal(number).deal for number in range(12)]
    for number in range(12):
        keep_deal(career, number)
    attacks, defences = ([deal for deal in deals if deal.dealer % 2 == side] for side in (1, 0))
    expected = {
        "attacked": len(attacks),
        "taken": sum(deal.tally.total >= 160 for deal in attacks),
        "held": sum(deal.tally.total < 160 for deal in defences),
        "attacked_points": sum(deal.tally.total for deal in attacks),
        "defended_points": sum(deal.tally.total for deal in defences),
        "kitties": sum(deal.tricks[-1].winner % 2 == 0 for deal in attacks),
    }
    assert all(expected.values())
    assert {name: career.tallies(career.me)[name] for name in expected} == expected


def test_a_deal_is_credited_once_however_often_it_is_saved_copied_or_played_again(tmp_path):
    career = Career(tmp_path, GAMES)
    saved = keep_deal(career, 1)
    once = career.tallies(career.me)
    career.store.save(saved)
    shutil.copy(tmp_path / "records" / "deal-1.json", tmp_path / "records" / "副本.json")
    again = SHENGJI.dealt_again(saved, 0, saved.players)
    again.match = played_until(again.match, lambda deal: deal.outcome)
    again.note_seated()
    career.store.save(again)
    career.maintain()
    assert len(list(tmp_path.glob("records/*"))) == 3
    assert career.tallies(career.me) == once and once["deals"] == 1


def test_a_crash_between_saving_and_crediting_is_made_good_at_the_next_start(tmp_path, monkeypatch):
    career = Career(tmp_path, GAMES)
    monkeypatch.setattr(career.store, "_list", lambda *_: None)
    keep_deal(career, 1)
    assert career.tallies(career.me)["deals"] == 0
    career = Rig(tmp_path, pixels=False).manager.services.career
    assert career.tallies(career.me)["deals"] == 1
    assert [path.parent.name for path in tmp_path.glob("*/deal-1.json")] == ["records"]


def test_whoever_takes_over_a_seat_earns_none_of_its_earlier_deals(rig):
    career, newcomer = rig.career, Profile.new("小明")
    career.put_profile(newcomer)
    sit(rig, replace(last_trick(), max_deals=None), against_computers(career.me.player))
    finish(rig)
    rig.click("menu", "seats", "who0", "profile:1", "close", "lobby")
    assert [career.tallies(each)["deals"] for each in career.profiles] == [1, 0]


def test_people_at_one_table_each_earn_their_own(tmp_path):
    career, friend = Career(tmp_path, GAMES), Profile.new("老李", "dog")
    career.put_profile(friend)
    players = (career.me.player, friend.player, Player("person", "a visitor"), Player())
    career.store.save(SavedMatch(SHENGJI, "both", finished_deal(1), players, seated={0: players}))
    ours, theirs = map(career.tallies, career.profiles)
    assert ours["deals"] == theirs["deals"] == 1 and ours["rating"] == -theirs["rating"] != 0


def test_each_profile_keeps_its_own_name_lessons_and_matches(rig, tmp_path):
    rig.tables.start_lesson(course()[0])
    take_lesson(rig)
    rig.click("close", "back", "play", "start", "menu", "lobby", "me", "change", "new", "name")
    rig.send(pygame.TEXTINPUT, text="'); DROP {0}")
    rig.click("close")
    rig = Rig(tmp_path, pixels=False)
    assert "'); DROP {0}" in rig.text and not rig.has("continue:0")
    assert not rig.career.credited("lesson")
    rig.click("me", "change", "profile:0", "back")
    assert rig.has("continue:0") and rig.career.credited("lesson") == {course()[0].id}


def test_removing_a_player_asks_first_and_leaves_the_others(rig):
    career = rig.career
    career.put_profile(other := Profile.new("老李"))
    keep_deal(career, 1)
    rig.click("me", "remove")
    rig.press(pygame.K_RETURN)
    assert len(career.profiles) == 2
    rig.click("remove", "yes", "back", "past", "everyone:True")
    assert career.profiles == [other] and rig.has("open:0")


def test_nobody_sits_twice(rig):
    rig.click("choose", "setup", "who1", "profile:0", "start")
    assert [bool(player.profile) for player in rig.table.client.state.players] == [False, True, False, False]


def test_a_lesson_pays_once(tmp_path):
    career = Career(tmp_path, GAMES)
    for _ in range(2):
        career.finish_lesson("tricks", "lessons", 20)
    assert dict(career.tallies(career.me)) == {"experience": 20, "lessons": 1}


def test_every_achievement_and_rank_has_words_and_can_be_reached():
    goals = {award.tally: award.goal for award in AWARDS}
    assert goals["lessons"] == len(course()) and goals["puzzles"] <= len(puzzle_lessons())
    assert all((ASSETS / "art" / f"{award_words(award.name)[2]}.svg").exists() for award in AWARDS)
    assert len({rank_title(rank_at(start)) for start in RANK_STARTS}) == len(RANK_STARTS)
    assert (rank_progress(50), rank_progress(10**6)) == (0.5, 1)


def test_an_upset_moves_the_rating_more_than_a_likely_result():
    assert (rating_change(1000, 1000, won=True), rating_change(1000, 1000, won=False)) == (8, -8)
    assert (rating_change(1000, 1100, won=True), rating_change(1000, 1100, won=False)) == (10, -6)


@pytest.mark.parametrize("until", [Phase.DEALING, Phase.DECLARING])
def test_a_look_at_an_opponents_hand_before_the_burial_costs_the_rating(rig, until):
    match = Match() if until is Phase.DEALING else stacked({}, until=until)
    saved = sit(rig, match, against_computers(rig.career.me.player))
    for player in (Player("person"), Player()):
        rig.table.client.send(messages.SetPlayer(1, player))
    assert saved.match.deal.phase is until
    saved.match = played_until(saved.match, lambda deal: deal.outcome)
    saved.note_seated()
    rig.career.store.save(saved)
    assert [it.change for it in rig.career.latest_results(SHENGJI, 9)] == [None]


def deals_by_result(won):
    deals = ((number, finished_deal(number).deal) for number in range(20))
    return (number for number, deal in deals if (deal.outcome.held == (0 in deal.defenders)) == won)


def test_a_loss_ends_the_streak(tmp_path):
    career, wins, streaks = Career(tmp_path, GAMES), deals_by_result(True), []
    for number in (next(wins), next(wins), next(deals_by_result(False)), next(wins)):
        keep_deal(career, number)
        streaks.append(career.tallies(career.me)["streak"])
    assert streaks == [1, 2, 0, 1]


def test_a_deal_that_the_computer_won_is_in_the_statistics_but_is_no_feat(tmp_path):
    career, wins = Career(tmp_path, GAMES), deals_by_result(True)
    players = against_computers(career.me.player)
    won = finished_deal(next(wins))
    career.store.save(SavedMatch(SHENGJI, "a", won, players, assists={0: {"auto": [0]}}, seated={0: players}))
    tallies = career.tallies(career.me)
    assert tallies["held"] + tallies["taken"] == 1 and career.credited("award") == {"first_deal"}
    keep_deal(career, next(wins))
    assert len(career.credited("award") & {"first_hold", "first_takeover"}) == 1


@pytest.mark.parametrize("auto", [False, True])
def test_niuniu_hands_that_the_computer_played_are_no_feat(rig, auto):
    rig.tables.sit_down(
        saved := NIUNIU.new_match(NiuniuSetup(players=against_computers(rig.career.me.player)))
    )
    while not saved.is_over:
        saved.match = NIUNIU.next_deal(saved.match, 1) if saved.deals[-1].is_over else saved.match
        view = NIUNIU.view_of(saved.match, saved.deals[-1].to_act[0])
        saved.match = NIUNIU.apply(saved.match, NiuniuBot(random.Random(0)).choose(view))
        if auto:
            saved.note_assist("auto", 0)
    rig.career.store.save(saved)
    tallies, (award,) = rig.career.tallies(rig.career.me), (it for it in AWARDS if it.name == "bull_bull")
    assert tallies[award.tally] > 0 and award.progress(tallies) == (0 if auto else tallies[award.tally])
