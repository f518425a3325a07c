import errno
import json
import os
import shutil
import subprocess
import sys

import msgspec
import pytest

from engine.shengji.record import VERSION
from engine.shengji.rules import STANDARD, TRACTOR
from engine.shengji.view import SeatView
from game.career.career import Career
from game.game_settings import settings_file
from game.games import GAMES
from tests.support.helpers import ROOT, SAMPLES, people_at, sit
from tests.support.positions import stacked
from tests.support.rig import Rig

PLAY_THEN_HANG = """
import sys, time, pathlib, msgspec
from tests.support.rig import Rig
rig = Rig(pathlib.Path(sys.argv[1]))
rig.click("play", "start", "skip", "auto")
rig.wait_until(lambda: len(rig.view.tricks) == 2 and len(rig.view.table) == 2)
print(msgspec.json.encode(rig.view).decode(), flush=True)
time.sleep(120)
"""


@pytest.mark.slow
def test_continue_restores_a_process_killed_mid_trick(tmp_path):
    environment = {**os.environ, "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    command = [sys.executable, "-c", PLAY_THEN_HANG, str(tmp_path)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=ROOT, env=environment) as game:
        line = game.stdout.readline()
        game.kill()
    rig = Rig(tmp_path)
    rig.click("continue:0")
    assert rig.view == msgspec.json.decode(line, type=SeatView)


def test_the_lobby_offers_every_unfinished_match(rig, tmp_path):
    rig.click("play", "start", "menu", "lobby")
    for _ in range(4):
        rig.click("play", "menu", "lobby")
    rig.click("past", "saves")
    assert rig.has("continue:3")
    rig.click("page:right")
    assert rig.has("continue:0") and not rig.has("continue:1")
    rig.click("abandon:0", "yes")
    assert [len(list(tmp_path.glob(f"{folder}/*.json"))) for folder in ("saves", "records")] == [4, 1]


def test_a_continued_hot_seat_match_opens_covered(rig):
    sit(rig, stacked({}), people_at(0, 2))
    rig.click(rig.wait_for("hand_over"), "menu", "lobby", "continue:0")
    assert not rig.has("hand_over")
    assert rig.wait_for("hand_over") and not rig.ui.canvas.faces


def test_a_full_disk_is_reported_and_the_last_save_stays_whole(rig, tmp_path, monkeypatch):
    sit(rig, stacked({}))
    before = (tmp_path / "saves" / "test.json").read_bytes()

    def full(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", full)
    rig.play_hint()
    assert "the disk is full" in rig.text
    assert [path.read_bytes() for path in (tmp_path / "saves").iterdir()] == [before]


@pytest.mark.parametrize("name", ["saves/broken.json", "settings.json"])
@pytest.mark.parametrize(
    "content",
    [
        b"",
        '{"name": "王'.encode()[:-1],
        b'{"setup": {"players": []}, "finished": 3, "format": 3}',
        b"[" * 50_000,
    ],
    ids=range(4),
)
def test_a_damaged_file_is_reported_and_kept(tmp_path, name, content):
    (tmp_path / "saves").mkdir()
    (tmp_path / name).write_bytes(content)
    rig = Rig(tmp_path)
    assert rig.nav.dialogs
    rig.click("close", "play", "start")
    assert (tmp_path / f"{name}.damaged-1").read_bytes() == content


def test_files_from_a_newer_release_are_left_untouched(tmp_path):
    (tmp_path / "saves").mkdir()
    newer = {
        tmp_path / "saves" / "new.json": json.dumps({"format": "tieniu-shengji", "version": 99}),
        tmp_path / "settings.json": json.dumps({"format": "tieniu-settings", "version": 99}),
    }
    for path, text in newer.items():
        path.write_text(text)
    rig = Rig(tmp_path)
    assert "newer" in rig.text
    rig.click("close", "close", "menu", "language:zh", "close")
    assert {path: path.read_text() for path in newer} == newer


def test_version_1_settings_open_whole(tmp_path):
    shutil.copy(SAMPLES / "settings-v1.json", tmp_path / "settings.json")
    settings = settings_file(tmp_path).content
    assert (settings.language, settings.setup.rules, settings.setup.players[0].name) == (
        "zh",
        TRACTOR,
        "王奶奶",
    )
    stored = json.loads((SAMPLES / "settings-v1.json").read_bytes())
    loaded = json.loads(msgspec.json.encode(settings))
    loaded["setup"]["rules"] = settings.setup.rules.to_json()
    assert {key for key in stored if stored[key] != loaded.get(key)} == {
        "format",
        "version",
        "tractors",
        "seen_rules",
    }
    assert settings.seen_presets == ({"standard", "tractor"} if stored["seen_rules"] else set())
    assert (settings.rules, settings.own_rules) == (STANDARD, ())


@pytest.mark.parametrize("sample", ["record-v1.json", "record-v1-event.json"])
def test_version_1_records_open_whole(tmp_path, sample):
    stored = json.loads((SAMPLES / sample).read_bytes())
    name = f"{stored['id']}.json"
    shutil.copy(SAMPLES / sample, tmp_path / name)
    store = Career(tmp_path, GAMES).store
    store.save(store.load(name))
    assert json.loads(next(tmp_path.glob(f"*/{name}")).read_bytes()) == {**stored, "version": VERSION}
