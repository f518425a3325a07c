"""From the first lesson to the first matches, and a second person in the family."""

import json
from datetime import date, timedelta

import pygame
import pytest

from engine.shengji.record import to_record
from engine.shengji.rules import STANDARD
from engine.shengji.shapes import split_lead
from game.career import events
from game.career.dailies import streak
from game.career.event_book import Standing, prize_for
from game.career.profiles import Profile
from game.event_format import Score
from game.i18n import set_language
from game.niuniu.lessons import niuniu_course
from game.shengji.plugin import SHENGJI
from game.shengji.school.lessons import SHORT_DEAL, SHORT_DEAL_FROM, course
from tests.support.helpers import choose_preset, finished_deal, sit
from tests.support.positions import stacked
from tests.support.pupil import room_of, take_lesson


def test_a_newcomer_hears_the_goal_first_and_then_meets_beginners(rig):
    rig.manager.greet()
    rig.wait(0)
    rig.click("learn")
    assert "wins the deal" in rig.text
    rig.nav.show_lobby()
    rig.wait(0)
    rig.click("play", "start")
    assert [it.level for it in rig.table.client.state.players[1:]] == ["beginner", "master", "beginner"]


def test_back_in_a_lesson_brings_back_the_words_and_the_table(rig):
    rig.tables.start_lesson(course()[0])
    rig.wait(0)
    assert not rig.has("go_back")
    rig.click("go_on", "go_on")
    rig.click(rig.wait_for("go_on"))
    before = rig.view
    rig.pick(["AS"])
    rig.click("confirm", "go_back")
    assert rig.view == before and rig.has("confirm")
    rig.click("go_back", "go_back")
    assert rig.view.table == () and room_of(rig).number == 1
    take_lesson(rig)


def test_a_niuniu_lesson_goes_back_too(rig):
    rig.tables.start_lesson(niuniu_course()[0])
    rig.wait_for("go_on")
    rig.click("go_on")
    rig.click(rig.wait_for("go_back"))
    assert rig.tables.session.room.number == 0 and rig.wait_for("go_on")


def test_a_few_lessons_lead_to_a_guided_two_deck_deal(rig):
    rig.tables.start_lesson(next(it for it in course() if it.id == SHORT_DEAL_FROM))
    take_lesson(rig)
    rig.click("shortcut")
    assert (room_of(rig).lesson.id, rig.view.rules.decks) == (SHORT_DEAL, 2)
    deal = room_of(rig).lesson.steps[0].table().deal
    suits = filter(None, (deal.order.in_suit(hand, suit) for hand in deal.hands for suit in deal.order.faces))
    # Tractors are a later lesson.
    assert all(part.shape.length == 1 for it in suits for part in split_lead(it, deal.order, deal.rules))


def test_the_lobby_offers_to_continue_and_a_new_match_keeps_the_old_one(rig):
    saved = sit(rig, stacked({}))
    rig.click("menu", "lobby")
    assert "Continue Shengji · Deal 1" in rig.text and "Against Master" in rig.text
    rig.press(pygame.K_RETURN)
    assert rig.tables.session.saved.id == saved.id
    rig.click("menu", "lobby", "play", "start", "menu", "lobby", "past")
    assert "Unfinished: 2" in rig.text
    rig.click("saves")
    assert "♥7 · trick 1" in rig.text


@pytest.mark.parametrize("answer", ["keep", "visitor"])
def test_a_typed_name_is_offered_a_record_once(rig, answer):
    rig.click("choose", "setup", "seat1:person", "name1")
    rig.send(pygame.TEXTINPUT, text="王奶奶")
    rig.click("start", answer)
    kept = [it.id for it in rig.career.profiles if it.name == "王奶奶"]
    assert "".join(kept) == rig.table.client.state.players[1].profile and len(kept) == (answer == "keep")
    rig.click("menu", "lobby", "choose", "setup", "start")
    assert rig.shengji_table and not rig.nav.dialogs


def test_a_cup_is_entered_with_a_human_partner(rig):
    rig.career.play_other_tables = lambda: None
    rig.career.put_profile(partner := Profile.new("王奶奶", "goat"))
    rig.click("events", "partner:True", "profile:1", "cup")
    rig.career.put_profile(partner._replace(name="奶奶"))
    rig.click("play")
    assert rig.controller.name_of(2) == "奶奶"
    assert rig.table.client.state.people == (0, 2) and rig.table.client.state.players[2].profile == partner.id
    teams = rig.career.latest_events("cup", 1)[0].event.teams
    assert len({team.character for team in teams}) == len(teams)


@pytest.mark.parametrize("helped", [False, True])
def test_only_an_unassisted_daily_deal_beats_master(rig, helped):
    scores = {
        "1-1": Score(0, ("5", "5"), 200, True, helped),
        "1-2": Score(0, ("5", "5"), 100, True),
    }
    standing = Standing(events.daily(SHENGJI, rig.career.me, STANDARD, date(2026, 1, 1)), scores, 1)
    assert prize_for(standing)[1]["dailies_won"] is not helped


@pytest.mark.slow
def test_a_daily_deal_finished_by_the_computer_is_on_the_calendar_but_not_in_the_streak(rig):
    rig.click("events", "daily", "play", "auto", "skip")
    rig.click(rig.wait_for("finish"))
    rig.wait_until(lambda: rig.career.latest_events("daily", 1)[0].place)
    assert rig.career.days_played == {date.today(): "auto"}
    rig.nav.show_events()
    rig.wait(0)
    assert "Played with help" in rig.text and "Wins against Master: 0" in rig.text
    rig.click("calendar")
    assert "Streak: 0 days" in rig.text and rig.has(f"day:{date.today().day}")


def test_the_streak_waits_for_today_and_breaks_at_play_for_me():
    today = date(2026, 3, 2)
    days = {today - timedelta(back): day for back, day in enumerate(("won", "played", "auto", "won"), 1)}
    assert [
        streak(days, today),
        streak({**days, today: "played"}, today),
        streak(days, today + timedelta(1)),
    ] == [2, 3, 0]


def test_a_friends_record_is_chosen_from_a_folder_and_a_bad_one_is_explained_in_chinese(rig, tmp_path):
    (folder := tmp_path / "0 微信").mkdir()
    record = json.loads(json.dumps(to_record(finished_deal(0))))
    (folder / "好牌.JSON").write_text(json.dumps(record))
    rig.click("past", "open_file")
    rig.click(next(f"file:{at}" for at, it in enumerate(rig.nav.top._found) if it.path == folder), "file:0")
    assert rig.has("export") or rig.has("replay:0")
    record["deals"][0]["actions"][-1]["seat"] ^= 1
    (folder / "好牌.JSON").write_text(json.dumps(record))
    set_language("zh")
    rig.manager.open_record(folder / "好牌.JSON")
    rig.wait(0)
    assert (
        f"第1局第{len(record['deals'][0]['actions'])}步" in rig.text.replace(" ", "")
        and "不合规则" in rig.text
    )


def test_a_daily_deal_played_with_hints_keeps_the_streak(rig):
    choose_preset(rig, "one-deck")
    rig.click("daily", "play", "skip")
    while (control := rig.wait_for("pass", "confirm", "next")) != "next":
        rig.click("pass") if control == "pass" else rig.play_hint()
    rig.click("next", "back", "back")
    assert "Streak: 1 day" in rig.text and "Played with help" in rig.text
