import codecs
import json
import random
import re
import sys

import pygame
import pytest

from engine.cards import InputError
from engine.shengji.match import Match, Start, next_deal
from engine.shengji.numbers import deal_for, number_of
from engine.shengji.rules import TRACTOR
from game import app, cli
from game.game_settings import settings_file
from game.games import GAMES
from game.storage import store
from game.storage.match_index import Filter
from game.storage.store import read_outside
from tests.support.helpers import SAMPLES, keep_deal
from tests.support.rig import Rig
from tools.checks.fuzz_records import try_mangled

RECORD = (SAMPLES / "record-v1.json").read_text("utf-8")
RESAVED = {
    "bom": lambda text: codecs.BOM_UTF8 + text.encode(),
    "crlf": lambda text: text.replace(",", ",\r\n").encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16-be": lambda text: text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "lower-case": lambda text: re.sub(
        r'"([2-9TJQKA]?[SHCD]?|[LB]J)"', lambda it: it[0].lower(), text
    ).encode(),
}


def drop(rig, path):
    rig.send(pygame.DROPFILE, file=str(path))


@pytest.mark.parametrize("match", [Match(), Match(rules=TRACTOR, start=Start(("Q", "7"), 3))])
def test_a_number_gives_back_the_same_deal_and_a_wrong_digit_is_caught(match):
    deal = next_deal(match).deal
    number = number_of(deal)
    assert (
        deal_for(number).deal
        == deal
        == deal_for(number.translate({48 + n: 0xFF10 + n for n in range(10)})).deal
    )
    for at, digit in enumerate(number):
        for wrong in set("0123456789") - {digit}:
            with pytest.raises(InputError):
                deal_for(number[:at] + wrong + number[at + 1 :])


def test_a_number_is_hidden_until_the_deal_is_over_and_can_then_be_typed_in(rig):
    saved = keep_deal(rig.career, 7)
    number = number_of(saved.match.deal)
    rig.click("past", "open:0")
    assert number in rig.text
    rig.click("close", "by_number", f"digit{number[0]}:right", "digit9:right", "rub_out:left", "seat:2")
    rig.press(*map(ord, number[1:].replace(" ", "")), pygame.K_RETURN)
    rig.click("skip")
    assert sorted(rig.view.hand) == sorted(
        saved.match.deal.shuffle.deck[(2 - saved.match.deal.shuffle.first) % 4 : 160 : 4]
    )
    assert rig.table.client.state.number == ""


def test_history_pages_through_matches_without_reading_them(rig, monkeypatch):
    for number in range(8):
        keep_deal(rig.career, number)
    monkeypatch.setattr(store, "read_json", None)
    rig.nav.show_lobby()
    rig.click("past")
    assert "8 matches" in rig.text and rig.has("open:5")
    rig.click("page:right")
    assert rig.has("open:1") and not rig.has("open:2")


def test_an_exported_match_opens_at_a_friends_and_earns_them_nothing(rig, tmp_path):
    saved = keep_deal(rig.career, 1)
    rig.click("past", "open:0", "export")
    (exported,) = tmp_path.glob("tieniu-*.json")
    assert str(exported).replace(" ", "") in rig.text.replace(" ", "")
    assert rig.career.me.id not in exported.read_text("utf-8")
    friend = Rig(tmp_path / "friend", pixels=False)
    drop(friend, exported)
    friend.click("replay:0", "last")
    assert friend.view.tally == saved.match.deal.tally
    friend.click("leave", "keep", "close", "past")
    assert friend.has("open:0") and not friend.career.tallies(friend.career.me)
    friend.close()
    friend = Rig(tmp_path / "friend", pixels=False)
    friend.click("past")
    assert "A friend's" in friend.text and "Given up" not in friend.text


def test_deleting_a_match_removes_its_file_and_keeps_what_it_earned(rig, tmp_path):
    career = rig.career
    keep_deal(career, 1)
    rig.click("past", "open:0", "delete", "yes")
    assert not list(tmp_path.glob("records/*")) and not rig.has("open:0")
    assert career.tallies(career.me)["deals"] == 1


def test_a_record_dropped_at_a_table_leads_back_to_it(rig):
    rig.click("play", "start", "skip")
    before = rig.view
    drop(rig, SAMPLES / "record-v1.json")
    rig.click("replay:0", "leave", "close")
    assert rig.view == before


@pytest.mark.parametrize("resave", RESAVED.values(), ids=RESAVED)
def test_records_and_settings_saved_again_elsewhere_open_the_same(tmp_path, resave):
    path = tmp_path / "王奶奶的 牌谱 (1).JSON.txt"
    path.write_bytes(resave(RECORD))
    assert {**vars(read_outside(path, GAMES)), "id": ""} == {
        **vars(read_outside(SAMPLES / "record-v1.json", GAMES)),
        "id": "",
    }
    stored = json.loads((SAMPLES / "settings-v1.json").read_bytes())
    stored["setup"].update(levels=["T", "K"], rules={"must_play": ["T", "K"]})
    text, read = json.dumps(stored, ensure_ascii=False), []
    for content in (text.encode(), resave(text)):
        (tmp_path / "settings.json").write_bytes(content)
        read.append(settings_file(tmp_path).content)
    assert read[0] == read[1] and read[0].setup.players[0].name == "王奶奶"


@pytest.mark.parametrize(
    "name", ["牌谱.JSON", "a.b c.json", *["\udcc5\udcc6.json"] * (sys.platform == "linux")]
)
def test_a_record_copied_into_the_folder_is_listed_under_any_name(tmp_path, name):
    (tmp_path / "saves").mkdir()
    (tmp_path / "saves" / name).write_text(RECORD, "utf-8")
    rig = Rig(tmp_path, pixels=False)
    rig.click("continue:0", "menu", "lobby")
    assert rig.career.store.count(Filter()) == len(list(tmp_path.glob("saves/*"))) == 1


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b" " * 20_000_001, "larger than 20 MB"),
        (b"[" * 1_000_000, "nested too deeply"),
        (RECORD[:900].encode(), "damaged or cut short"),
        (b'{"name": "a shopping list"}', "another kind"),
        (RECORD.replace('"version":1', '"version":4').encode(), "newer Tieniu"),
        (RECORD.replace('"first":', '"first":9', 1).encode(), "breaks the rules"),
        (
            RECORD.replace("{", '{"event": {"id": "\\ud800", "kind": "cup", "fixture": ""},', 1).encode(),
            "Unicode",
        ),
        (b'{"format": "tieniu-doudizhu", "version": 1}', "newer Tieniu"),
        (None, "no such file"),
    ],
    ids=range(9),
)
def test_a_bad_record_from_outside_is_refused_with_its_cause_and_left_alone(rig, tmp_path, content, words):
    path = tmp_path / "friend.json"
    if content:
        path.write_bytes(content)
    drop(rig, path)
    assert words in rig.text
    assert content is None or path.read_bytes() == content


def test_a_lone_file_name_opens_the_window_on_it(monkeypatch, capsys):
    monkeypatch.setattr(app, "run", lambda record: print(record) or 0)
    assert cli.main(["朋友.json"]) == cli.main([]) == 0
    assert capsys.readouterr().out.split() == ["朋友.json", "None"]
    with pytest.raises(SystemExit):
        cli.main(["jugde"])


@pytest.mark.slow
def test_mangled_records_are_refused_in_words_or_open_and_draw(rig):
    outcomes = try_mangled(rig, 150, random.Random(0))
    assert outcomes["opened"] > 3 and outcomes["wrong"] > 30 and outcomes["garbled"] > 3
