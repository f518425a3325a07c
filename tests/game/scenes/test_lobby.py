from datetime import date, timedelta

import pygame
import pytest

from engine.shengji.presets import PRESETS, with_rule
from game.scenes.lobby.today import tasks_for
from game.scenes.school.school import LessonDone
from game.scenes.shengji.rules.card import mark_seen
from game.shengji.matches import NamedRules
from game.shengji.school.lessons import course
from game.shengji.school.puzzle_lessons import puzzle_lessons
from game.ui.kit.toasts import Toast
from tests.support.helpers import choose_preset, sit
from tests.support.positions import stacked
from tests.support.pupil import take_lesson
from tests.support.rig import Rig


def test_the_lobby_has_at_most_fourteen_controls(rig):
    sit(rig, stacked({}))
    rig.click("menu", "lobby")
    assert rig.has("continue:0") and len(rig.ui.live) <= 14


@pytest.mark.parametrize(
    ("game", "form", "words"),
    [
        ("shengji", "preset:two-decks", "Shengji · Two decks Against Regular"),
        ("guandan", "length:4", "Guandan · 4 deals Against Regular"),
        ("niuniu", "mode:showdown", "Niuniu · Showdown"),
    ],
)
def test_the_match_last_chosen_is_written_on_play_and_one_click_away(rig, tmp_path, game, form, words):
    mark_seen(rig.services.preferences, PRESETS["two-decks"])
    rig.services.preferences.change("introduced_games", frozenset([game]))
    rig.click("choose", "opponents:regular", f"game:{game}", form)
    rig = Rig(tmp_path, pixels=False)
    assert words in rig.text
    rig.click("play")
    saved = rig.tables.saved
    assert saved.game.name == game and saved.players[0] == rig.career.me.player
    assert game == "niuniu" or [it.level for it in saved.players[1:]] == ["regular", "master", "regular"]


@pytest.mark.parametrize("game", ["guandan", "niuniu"])
def test_a_game_is_introduced_until_the_player_says_that_they_know_it(rig, game):
    rig.click("choose", f"game:{game}", "play", "learn")
    assert rig.tables.session.room.lesson is rig.services.screens[game].series()[0].lessons()[0]
    for clicks in (("play", "start"), ("play",)):
        rig.nav.show_lobby()
        rig.wait(0)
        rig.click(*clicks)
        assert rig.tables.saved.game.name == game and not rig.nav.dialogs


def test_the_button_for_a_new_match_names_its_game_beside_an_unfinished_one_of_another(rig):
    rig.click("choose", "game:guandan", "play", "start", "menu", "lobby", "choose", "game:niuniu", "back")
    assert "Continue Guandan" in rig.text and "New: Niuniu" in rig.text


@pytest.mark.parametrize("has_played", [False, True])
def test_a_newcomers_first_lesson_chooses_the_game_and_easy_opponents(rig, has_played):
    if has_played:
        rig.click("play", "start", "menu", "lobby")
    rig.nav.open(LessonDone(rig.services, rig.services.screens["guandan"].series()[0].lessons()[0]))
    assert ((rig.settings.game, rig.settings.opponents) == ("guandan", "beginner")) != has_played


def test_a_game_that_is_not_known_falls_back_to_the_default(rig):
    rig.services.preferences.change("game", "mahjong")
    rig.wait(0)
    assert "Shengji · Standard rules" in rig.text


def test_the_players_own_form_comes_first_and_choosing_moves_no_tile(rig):
    choose_preset(rig, "steal-kitty")
    rig.click("choose")
    tiles = {name: it.box for name, it in rig.ui.live.items() if name.startswith("preset:")}
    assert next(iter(tiles)) == "preset:steal-kitty" and "Also: Chaodipi" in rig.text
    rig.click("preset:one-deck")
    assert all(rig.ui.live[name].box == box for name, box in tiles.items())


def test_the_daily_deal_has_the_players_own_rules_and_only_one_try(rig):
    rig.career.play_other_tables = lambda: None
    choose_preset(rig, "constant-twos")
    rig.click("daily", "play", "menu", "lobby")
    choose_preset(rig, "one-deck")
    rig.click("daily", "play")
    assert rig.view.rules == PRESETS["constant-twos"]
    rig.click("menu", "lobby", "choose", "game:guandan", "back", "daily", "play")
    assert rig.tables.saved.game.name == "guandan"


@pytest.mark.parametrize("kind", ["daily", "cup", "duplicate"])
def test_an_event_goes_by_the_familys_name_for_its_rules(rig, kind):
    rig.career.play_other_tables = lambda: None
    rig.settings.rules = with_rule(PRESETS["two-decks"], "hook", True)
    rig.settings.own_rules = (NamedRules("Wang family", rig.settings.rules),)
    rig.click("events", kind)
    assert "Wang family" in rig.text and "varied" not in rig.text
    rig.click("back")
    assert "varied" not in rig.text


def test_a_solved_puzzle_stays_for_the_day_and_the_lesson_moves_on_at_once(rig):
    today, (first, second, *_rest) = date.today(), puzzle_lessons()
    rig.career.finish_lesson(first.id, "puzzles", 10)
    rig.career.finish_lesson(course()[0].id, "lessons", 20)
    lesson, _deal, puzzle = tasks_for(rig.services, today)
    assert (lesson.detail, puzzle.is_done) == (course()[1].title(), True)
    tomorrows = tasks_for(rig.services, today + timedelta(1))[2]
    assert (tomorrows.detail, tomorrows.is_done) == (second.title(), False)


def test_the_school_opens_at_the_chapter_of_the_next_lesson(rig):
    for lesson in course()[:5]:
        rig.career.finish_lesson(lesson.id, "lessons", 20)
    rig.click("school")
    assert "4 / 4" in rig.text and "1 / 3" in rig.text and not rig.has(f"lesson:{course()[0].id}")
    rig.press(pygame.K_RETURN)
    assert rig.teacher.room.lesson is course()[5]


@pytest.mark.slow
def test_a_guided_deal_is_kept_in_history_and_leads_to_a_match_by_its_rules(rig):
    rig.tables.start_lesson(next(it for it in course() if it.id == "two-deck-deal"))
    take_lesson(rig)
    rig.wait(1)
    assert rig.text.count("Well done!") == 1 and "+20 experience" in rig.text
    rig.click("shortcut")
    assert rig.view.rules == PRESETS["two-decks"] and rig.tables.saved.players[1].level == "beginner"
    rig.click("menu", "lobby", "past")
    assert "Practice · Two decks · 1 deal" in rig.text
    rig.click("open:1")
    assert rig.nav.dialogs and not rig.nav.reported


def test_good_news_waits_for_a_screen_with_room_for_it(rig):
    rig.click("events")
    rig.manager.toasts.add(Toast("star", "Hurrah", ""))
    for _ in range(30):
        rig.wait()
        assert "Hurrah" not in rig.text
    rig.click("back")
    rig.wait_until(lambda: "Hurrah" in rig.text)
