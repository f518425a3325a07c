"""Choosing rules, and playing each preset in the window."""

import json
import shutil

import pygame
import pytest

from engine.shengji.match import Match
from engine.shengji.presets import PRESETS, with_rule
from engine.shengji.rules import TRACTOR, Rules
from engine.shengji.view import Phase
from game.game_settings import MOST_OWN_RULES, settings_file
from game.scenes.shengji.rules.card import mark_seen
from game.shengji.matches import NamedRules
from tests.support.helpers import SAMPLES, as_in_version_2, choose_preset, people_at, sit
from tests.support.positions import played_until
from tests.support.preset_tour import position
from tests.support.rig import Rig

TWO_DECKS = PRESETS["two-decks"]


def test_the_first_launch_asks_which_form_the_player_knows(rig):
    rig.manager.greet()
    rig.wait(0)
    rig.click("close")
    assert "Which Shengji do you know?" in rig.text
    rig.click("preset:two-decks", "play")
    assert "80 takes over" in rig.text and "25 each" in rig.text
    rig.click("start")
    assert (rig.view.rules, rig.view.levels) == (TWO_DECKS, ("2", "2"))


@pytest.mark.parametrize(
    "clicks", [("choose", "setup", "start"), ("events", "duplicate", "play"), ("events", "cup", "play")]
)
def test_the_choice_is_remembered_everywhere(rig, tmp_path, clicks):
    rig.click("choose", "preset:two-decks")
    rig = Rig(tmp_path, pixels=False)
    rig.career.play_other_tables = lambda: None
    rig.click(*clicks)
    assert rig.view.rules == TWO_DECKS and (clicks[1] == "duplicate" or rig.view.levels == ("2", "2"))


def test_hosting_starts_from_the_choice_and_changes_it(rig):
    rig.click("choose", "preset:tractor", "back", "friends", "network", "host", "rules:right", "start")
    rig.wait_for("ready")
    setup = rig.network.guest.roster.terms.setup
    assert (setup.rules, setup.levels, rig.settings.rules) == (TWO_DECKS, ("2", "2"), TWO_DECKS)


def test_rules_that_cannot_matter_are_hidden(rig):
    rig.click("choose", "preset:two-decks", "house_rules", "group:play")
    assert rig.has("rule_short_tractors:True") and not rig.has("rule_bombs:True")
    rig.click("group:table", "rule_decks:1")
    assert not rig.has("rule_lowest:5")
    rig.click("group:trumps")
    assert rig.has("rule_joker_to_declare:True") and not rig.has("rule_no_trump:True")


def test_a_family_names_keeps_and_forgets_its_rules(rig, tmp_path):
    rig.click("choose", "house_rules", "group:points")
    for number in range(MOST_OWN_RULES + 1):
        rig.click("rule_takeover:left", "rules_name")
        rig.send(pygame.TEXTINPUT, text=f"{{{number}")
        rig.click("keep")
    assert f"Up to {MOST_OWN_RULES} sets" in rig.text
    rig = Rig(tmp_path, pixels=False)
    rig.click("choose", "setup", "pick_rules", "own:1")
    assert "Rules: {0{1" in rig.text and rig.settings.rules == Rules(takeover=120)
    rig.click("house_rules", "forget")
    assert [own.rules.takeover for own in settings_file(tmp_path).content.own_rules] == [140, 100, 80]


def test_version_1_keeps_its_lobby_choice_and_its_house_rules(tmp_path):
    old = json.loads((SAMPLES / "settings-v1.json").read_bytes())
    old["tractors"], old["setup"]["rules"] = True, {"takeover": 120}
    (tmp_path / "settings.json").write_text(json.dumps(old))
    settings = settings_file(tmp_path).content
    assert (settings.rules, [own.rules for own in settings.own_rules]) == (TRACTOR, [Rules(takeover=120)])


def test_version_2_settings_open_whole(tmp_path):
    shutil.copy(SAMPLES / "settings-v2.json", tmp_path / "settings.json")
    settings = settings_file(tmp_path).content
    assert settings.own_rules == (NamedRules("王家", settings.rules),)
    assert settings.rules == with_rule(as_in_version_2(TWO_DECKS), "hook", True)


def test_no_trump_is_declared_by_its_button(rig):
    sit(rig, position("two-decks", "declaring", 1))
    rig.press(pygame.K_5)
    assert rig.view.standing.cards == ("BJ", "BJ") and "NT 2" in rig.text


def test_a_person_steals_buries_and_sees_the_kitty(rig):
    sit(rig, position("steal-kitty", "stealing", 1))
    assert "You may steal" in rig.text
    rig.click(next(name for name in rig.ui.live if name.startswith("declare:")))
    assert (rig.view.phase, len(rig.view.hand)) == (
        Phase.BURYING,
        33,
    ) and "only if you win the last" in rig.text
    assert len({box.y for box in rig.table.hand.places.values()}) == 1
    rig.play_hint()
    while rig.wait_for("pass", "kitty", "confirm") != "kitty":
        rig.click("pass") if rig.has("pass") else rig.play_hint()
    rig.click("kitty")
    assert "You buried these" in rig.text


def test_at_a_shared_screen_everyone_is_asked_to_steal_whatever_they_hold(rig):
    match = played_until(Match(rules=PRESETS["steal-kitty"]), lambda deal: deal.phase is Phase.STEALING)
    sit(rig, match, people_at(0, 1, 2, 3))
    asked = []
    while rig.wait_for("hand_over") and rig.view.phase is Phase.STEALING:
        rig.click("hand_over")
        asked.append(rig.view.seat)
        rig.click("pass")
    assert asked == list(match.rules.seats_from(match.deal.burier)[1:])


@pytest.mark.slow
@pytest.mark.parametrize("preset", list(PRESETS)[2:])
def test_a_deal_is_played_by_hints_reviewed_counted_and_dealt_again_by_number(rig, preset):
    rig.settings.counter_open = True
    rig.tables._seed = None
    choose_preset(rig, preset)
    rig.click("play", "start", "skip")
    while (control := rig.wait_for("pass", "confirm", "next")) != "next":
        rig.click("hint", "pass") if control == "pass" else rig.play_hint()
    shuffle, number = rig.tables.session.saved.match.deal.shuffle, rig.table.client.state.number
    rig.click("review")
    assert rig.nav.scene.room.graded
    rig.click("dismiss", "last", "leave", "menu", "lobby", "me")
    assert "1 Deals played" in rig.text
    rig.click("variant:left")
    assert "0 Deals played" in rig.text
    rig.click("back", "past", "by_number", *(f"digit{it}:right" for it in number if it != " "), "start")
    assert rig.tables.session.saved.match.deal.shuffle == shuffle


def test_house_rules_with_no_name_outlast_the_choice_of_a_preset(rig):
    rig.click("choose", "house_rules", "group:points", "rule_takeover:left", "close")
    varied = rig.settings.rules
    rig.click("preset:two-decks", "house_rules", "own:0")
    assert rig.settings.rules == varied
    rig.click("close", "preset:steal-kitty", "setup", "pick_rules", "own:0", "start", "menu", "lobby", "past")
    assert "Standard rules, varied" in rig.text


def test_each_preset_shows_its_card_once(rig):
    rig.click("play", "start", "menu", "lobby", "choose", "preset:two-decks", "play")
    assert "80 takes over" in rig.text
    rig.click("start")
    assert rig.settings.seen_presets == {"standard", "two-decks"}


def test_an_event_under_way_names_its_own_rules(rig):
    rig.career.play_other_tables = lambda: None
    rig.click("choose", "preset:three-decks", "back", "events", "cup")
    assert "Three decks" in rig.text
    rig.click("back", "pick_rules", "preset:standard")
    assert "Three decks" in rig.text


def name_rules(rig, name, steps):
    rig.click("choose", "house_rules", "group:points", *["rule_takeover:right"] * steps, "rules_name")
    rig.press(pygame.K_a, mod=pygame.KMOD_CTRL | pygame.KMOD_META)
    rig.send(pygame.TEXTINPUT, text=name)


def kept_sets(home):
    return {own.name: own.rules.takeover for own in settings_file(home).content.own_rules}


@pytest.mark.parametrize("button", ["close", "dismiss"])
def test_a_typed_name_is_kept_however_the_page_is_closed(rig, tmp_path, button):
    name_rules(rig, "王家", 1)
    rig.click(button)
    assert kept_sets(tmp_path) == {"王家": 180} and not rig.nav.dialogs
    rig.click("house_rules", "group:points", "rule_takeover:right", button)
    assert kept_sets(tmp_path) == {"王家": 180}


def test_two_windows_keep_each_others_sets_and_ask_before_replacing_one(rig, tmp_path):
    second, third = Rig(tmp_path, pixels=False), Rig(tmp_path, pixels=False)
    for steps, (window, name) in enumerate(((rig, "Wang"), (second, "Li"), (third, "Li")), 1):
        name_rules(window, name, steps)
    for window in (rig, second, third):
        window.click("keep")
    assert kept_sets(tmp_path) == {"Wang": 180, "Li": 200} and "Other rules are kept as" in third.text
    third.click("yes")
    rig.click("forget")
    assert kept_sets(tmp_path) == {"Li": 220}


def test_two_windows_keep_each_others_parts_of_any_setting(rig, tmp_path):
    for seat, (window, rules) in enumerate(((rig, TRACTOR), (Rig(tmp_path, pixels=False), TWO_DECKS)), 1):
        mark_seen(window.services.preferences, rules)
        window.click("settings", "tab:voices", f"whose:{seat}", "voice:henan")
    stored = settings_file(tmp_path).content
    assert stored.seen_presets == {"tractor", "two-decks"} and stored.seat_voices.keys() == {1, 2}


@pytest.mark.parametrize("way", [("play",), ("setup",)])
def test_a_match_with_a_low_line_has_a_limit_and_says_so(rig, way):
    rig.click("choose", "house_rules", "group:points", *["rule_takeover:left"] * 2)
    assert "seldom holds" not in rig.text
    rig.click("rule_takeover:left")
    assert "seldom holds" in rig.text
    rig.click("close", *way)
    assert "seldom holds" in rig.text and not rig.has("length:None")
    rig.click("start")
    assert rig.view.deals_left == 8
