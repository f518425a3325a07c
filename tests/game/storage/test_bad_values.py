"""Files that were edited by hand: nothing is misread, and no more is lost than is wrong."""

import json

import pytest

from engine.cards import InputError
from game.cli import main
from game.game_settings import settings_file
from game.games import GAMES
from game.net.tickets import tickets_file
from game.storage.records import read_record
from tests.support.helpers import SAMPLES
from tests.support.rig import Rig

both_records = pytest.mark.parametrize("name", ["record-v2.json", "niuniu-v1.json"])


def sample(name):
    return json.loads((SAMPLES / name).read_bytes())


def edited(data, path, value):
    *steps, last = (int(step) if step.isdecimal() else step for step in path.split("."))
    holder = data
    for step in steps:
        holder = holder[step]
    holder[last] = value
    return data


def settings_with(home, changes):
    data = sample("settings-v2.json")
    for path, value in changes.items():
        edited(data, path, value)
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text(json.dumps(data))
    return settings_file(home)


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("effects_volume", 11),
        ("scene", "../lobby"),
        ("sort_order", 1),
        ("window_size", [1, "a"]),
        ("seat_voices", {"x": 1}),
        ("lagre", True),
        ("rules.throw_penalty", 7),
        ("own_rules.0.rules.bombs", "yes"),
        ("own_rules.0.rules.bomb", True),
        ("setup.players.1.level", "expert"),
        ("niuniu.rounds", 11),
    ],
)
def test_one_bad_setting_loses_only_itself_and_is_named_once(tmp_path, path, value):
    sound, file = settings_with(tmp_path / "sound", {}), settings_with(tmp_path, {path: value})
    assert (file.trouble.cause, file.trouble.detail) == ("values", path)
    assert file.content == sound.content and file.content.own_rules
    assert json.loads(file.trouble.path.read_bytes()) == edited(sample("settings-v2.json"), path, value)
    again = settings_file(tmp_path)
    assert (again.trouble, again.content) == (None, sound.content)


def test_settings_take_any_letter_case(tmp_path):
    changes = {
        "deal_speed": "Fast",
        "Large": True,
        "rules.kitty_multiplier": "DOUBLING",
        "niuniu.rules.mode": "Rotating",
    }
    file = settings_with(tmp_path, changes)
    it = file.content
    assert (it.deal_speed, it.large, it.rules.kitty_multiplier, it.niuniu.rules.mode, file.trouble) == (
        "fast",
        True,
        "doubling",
        "rotating",
        None,
    )


def test_the_window_says_which_settings_were_lost(tmp_path):
    data = {**sample("settings-v2.json"), "language": "en", "effects_volume": 11, "scene": "moon"}
    (tmp_path / "settings.json").write_text(json.dumps(data))
    rig = Rig(tmp_path, pixels=False)
    assert "effects_volume, scene" in rig.text and "rest is kept" in rig.text and rig.settings.own_rules


def test_one_bad_ticket_loses_no_other(tmp_path):
    data = sample("tickets-v2.json")
    (tmp_path / "tickets.json").write_text(json.dumps({**data, "tickets": [{"code": 5}, *data["tickets"]]}))
    assert [it.token for it in tickets_file(tmp_path).content.tickets] == [
        it["token"] for it in data["tickets"]
    ]


@pytest.mark.parametrize(("name", "encoding"), [("Müller", "cp1252"), ("王奶奶", "gb18030")])
def test_a_file_in_another_encoding_is_refused_and_left_as_it_is(tmp_path, capsys, name, encoding):
    record = edited(sample("record-v2.json"), "players", [{"name": name}] * 4)
    files = {tmp_path / "saves" / "a.json": record, tmp_path / "settings.json": {"server": name}}
    files = {path: json.dumps(data, ensure_ascii=False).encode(encoding) for path, data in files.items()}
    (tmp_path / "saves").mkdir()
    for path, content in files.items():
        path.write_bytes(content)
    assert main(["check", str(tmp_path / "saves" / "a.json")]) == 1
    assert "save it as UTF-8" in capsys.readouterr().err
    rig = Rig(tmp_path, pixels=False)
    for _file in files:
        assert "save it as UTF-8" in rig.text
        rig.click("close")
    rig.click("menu", "language:zh", "close")
    assert {path: path.read_bytes() for path in files} == files


def with_players(name, **first):
    record = sample(name)
    others = [{"name": f"Seat {seat}"} for seat in range(1, record.get("seats", 4))]
    return {**record, "players": [{"name": "Ann", **first}, *others]}


@both_records
def test_players_take_any_letter_case(name):
    record = with_players(name, kind="Person", Level="Beginner", character="GOAT")
    first, second, *_ = read_record(record, "a", GAMES).players
    assert (first.kind, first.name, first.level, first.character) == ("person", "Ann", "beginner", "goat")
    assert second.name == "Seat 1"


@both_records
@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("players.0.name", None),
        ("players.0.kind", "human"),
        ("players.0.level", "expert"),
        ("players.0.character", "cat"),
        ("players.0.profile", "../a"),
        ("players", [{"name": "Ann"}]),
        ("players", ["Ann", "Bob", "Cy", "Di"]),
        ("online", "yes"),
    ],
)
def test_any_other_bad_value_in_a_record_is_refused_by_name(name, path, value):
    with pytest.raises(InputError, match=path.rpartition(".")[2]):
        read_record(edited(with_players(name), path, value), "a", GAMES)


@pytest.mark.parametrize(
    ("key", "value"),
    [("seated", [{"kind": "human"}] * 4), ("assists", {"peek": [0]}), ("helped", {"3": "peek"})],
)
def test_a_bad_note_on_a_deal_is_refused_by_name(key, value):
    with pytest.raises(InputError, match=f"deal 1: .*{key}"):
        read_record(edited(sample("record-v2.json"), f"deals.0.{key}", value), "a", GAMES)
