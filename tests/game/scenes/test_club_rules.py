"""Constant twos, declaring with a joker, the turned kitty, and the summary of changed rules."""

import json
import shutil

import pytest

from engine.shengji.match import view_of
from engine.shengji.presets import PRESETS
from engine.shengji.record import from_record, to_record
from engine.shengji.rules import STANDARD, Rules, choices_for
from engine.shengji.view import Phase
from game.game_settings import settings_file
from game.shengji.captions.status import next_goal
from game.shengji.school.chapters import chapters
from game.shengji.sorting import sorted_hand
from game.shengji.words.house_rules import changed_rules, house_rules
from tests.support.helpers import SAMPLES, as_in_version_2, cards, sit
from tests.support.positions import stacked

TWOS, JOKER, TWO_DECKS = PRESETS["constant-twos"], PRESETS["with-a-joker"], PRESETS["two-decks"]


def test_the_page_offers_every_value_of_every_rule():
    offered = {
        rule.key: rule.options for _title, group in house_rules(PRESETS["tractor"]).values() for rule in group
    }
    assert set(offered) == set(Rules.__struct_fields__)
    for key, values in choices_for(4).items():
        assert {value for value, _name in offered[key]} == set(values)


def test_a_rule_brings_what_it_needs_and_goes_with_it(rig):
    rig.click("choose", "house_rules", "group:trumps", "rule_constant_twos:True", "rule_undeclared:no_trump")
    assert rig.settings.rules == Rules(lowest="2", constant_twos=True, no_trump=True, undeclared="no_trump")
    rig.click("rule_no_trump:False", "group:levels")
    assert rig.has("must_play:3") and not rig.has("must_play:2")
    rig.click("group:table", "rule_lowest:5")
    assert rig.settings.rules == STANDARD


def test_the_summary_comes_again_for_changed_rules_and_lists_each_change(rig):
    rig.settings.seen_presets = frozenset(PRESETS)
    rig.click(
        "choose",
        "preset:two-decks",
        "house_rules",
        "group:levels",
        "rule_hook:True",
        "must_play:T",
        "must_play:K",
    )
    rig.click("close", "play")
    assert "Changed from Two decks The hook On Must-play levels 10/K" in rig.text
    assert all(not changed_rules(rules) for rules in PRESETS.values())


def test_the_joker_is_shown_with_its_declaration(rig):
    sit(rig, stacked({0: "7H BJ 7S 7S", 1: "LJ LJ 7H"}, JOKER, until=Phase.DECLARING))
    assert not rig.has("declare:S")
    rig.click("declare:H")
    assert rig.view.standing.cards == ("7H",) and "big joker + ♥7" in rig.text


def test_the_kitty_is_turned_card_by_card_and_stays_to_be_seen(rig):
    hands = {1: "7S 7S 7H 7H 7C 7C 7D 7D", 2: "BJ LJ", 3: "BJ", 4: "LJ 9C"}
    match = stacked(hands, JOKER, dealer=1, until=Phase.DECLARING)
    sit(rig, match)
    while rig.view.phase is Phase.DECLARING:
        rig.wait(0.1)
    assert rig.view.turned == cards("LJ 9C") and rig.controller.turned_so_far == ()
    rig.wait(0.7)
    assert rig.controller.turned_so_far == ("LJ",) and "the kitty makes" not in rig.text
    rig.wait(2.5)
    assert rig.view.phase is Phase.BURYING and "the kitty makes clubs trumps" in rig.text
    rig.wait_for("confirm")
    assert "Turned ♣9" in rig.text


def test_constant_twos_stay_with_the_top_trumps_in_a_hand():
    order = view_of(stacked({0: "7H"}, TWOS), 0).order
    assert sorted_hand(cards("5H 5H 2S AS 2H 7C"), order, "sets") == cards("7C 2H 2S 5H 5H AS")


def test_rising_on_taking_over_moves_the_goal_and_the_rule_book():
    rules = Rules(takeover_rises=True)
    assert next_goal(view_of(stacked({}, rules), 0), 160) == "80 to go up 2"
    assert "160, 240 and 320" in chapters(rules)["scoring"][1][1].words


@pytest.mark.parametrize(
    ("named", "expected"), [(False, TWO_DECKS), (True, as_in_version_2(TWO_DECKS))], ids=["preset", "own"]
)
def test_a_two_deck_preset_chosen_in_version_2_is_still_that_preset(tmp_path, named, expected):
    old, rules = json.loads((SAMPLES / "settings-v2.json").read_bytes()), as_in_version_2(TWO_DECKS).to_json()
    old |= {"rules": rules, "seen_presets": ["standard", "two-decks"]}
    old["own_rules"] = [{"name": "王家", "rules": rules}] * named
    (tmp_path / "settings.json").write_text(json.dumps(old))
    settings = settings_file(tmp_path).content
    assert (settings.rules, settings.seen_presets) == (expected, {"standard"})


def test_version_3_settings_and_records_open_whole(tmp_path):
    shutil.copy(SAMPLES / "settings-v3.json", tmp_path / "settings.json")
    file, record = settings_file(tmp_path), json.loads((SAMPLES / "record-v3.json").read_bytes())
    match = from_record(record)
    assert file.trouble is None and file.content.rules == match.rules and match.rules.constant_twos
    assert to_record(match)["deals"] == record["deals"] and match.deal.turned
