import multiprocessing
import os
import random
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from types import SimpleNamespace

import pytest

from engine.shengji.presets import PRESETS
from game.career.career import Career
from game.games import GAMES
from game.shengji.credits import tallies_for
from game.shengji.plugin import SHENGJI
from game.storage.match_index import Filter
from tests.support.helpers import ROOT, SAMPLES, keep_deal
from tests.support.rig import Rig
from tools.checks.kills import run_kills

HOLD_CLAIMS = """
import sys, pathlib
from game.storage.claims import Claims
claims = Claims(pathlib.Path(sys.argv[1]))
print(all(map(claims.take, sys.argv[2:])), flush=True)
sys.stdin.read()
"""


@pytest.fixture
def used(tmp_path):
    """A folder whose backup is one deal behind its database. Returns the player and their tallies."""
    with closing(Career(tmp_path, GAMES)) as career:
        career.put_profile(career.me._replace(name="王奶奶"))
        career.finish_lesson("tricks", "lessons", 20)
        keep_deal(career, 1)
    older = (tmp_path / "profiles-backup.db").read_bytes()
    with closing(Career(tmp_path, GAMES)) as career:
        keep_deal(career, 2)
        state = career.me, career.tallies(career.me)
    (tmp_path / "profiles-backup.db").write_bytes(older)
    return state


def state_of(career):
    return career.me, career.tallies(career.me)


DAMAGE = {
    "emptied": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "noise": lambda data: random.Random(0).randbytes(len(data)),
    "noise within": lambda data: data[:8192] + random.Random(0).randbytes(len(data) - 8192),
    "a column renamed": lambda data: data.replace(b"character TEXT", b"charXcter TEXT"),
    "a name garbled": lambda data: data.replace("王奶奶".encode(), b"\xff" * 9),
    "a listing garbled": lambda data: data.replace(b'"deal_number"', b"?deal_number?"),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_database_is_set_aside_and_its_backup_and_the_records_restore_everything(
    used, tmp_path, damage
):
    path = tmp_path / "profiles.db"
    path.write_bytes(damaged := damage(path.read_bytes()))
    rig = Rig(tmp_path, pixels=False)
    rig.career.store.page(Filter(), 0, 9)
    rig.wait(0)
    assert "set aside" in rig.text
    assert (tmp_path / "profiles.db.damaged-1").read_bytes() == damaged
    assert state_of(rig.career) == used


def test_with_the_backup_damaged_too_both_are_kept_and_the_matches_are_still_listed(used, tmp_path):
    for name in ("profiles.db", "profiles-backup.db"):
        (tmp_path / name).write_bytes(b"?" * 9000)
    rig = Rig(tmp_path, pixels=False)
    rig.click("close", "past", "everyone:True")
    assert "2 matches" in rig.text
    assert (tmp_path / "profiles.db.damaged-1").exists() and (
        tmp_path / "profiles-backup.db.damaged-1"
    ).exists()


def test_a_newer_database_is_refused_and_left_alone_and_play_goes_on(used, tmp_path):
    with closing(sqlite3.connect(tmp_path / "profiles.db")) as connection:
        connection.execute("PRAGMA user_version = 3")
    before = [path.read_bytes() for path in sorted(tmp_path.glob("*.db"))]
    rig = Rig(tmp_path, pixels=False)
    assert "newer Tieniu" in rig.text
    keep_deal(rig.career, 3)
    rig.click("close", "play", "start", "skip")
    rig.close()
    assert [path.read_bytes() for path in sorted(tmp_path.glob("*.db"))] == before


@pytest.mark.parametrize(
    ("pragma", "words"),
    [("query_only = ON", "may not be written to"), ("max_page_count = 1", "disk is full")],
)
def test_what_the_disk_refuses_is_reported_kept_in_memory_and_written_later(rig, tmp_path, pragma, words):
    career = rig.career
    career.database._tables.run(f"PRAGMA {pragma}")
    for number in range(200):
        career.finish_lesson(f"a lesson with a long name, {number}", "puzzles", 20)
    rig.wait(0)
    assert words in rig.text and len(career.credited("lesson")) == 200
    rig.click("close", "play", "start", "skip")
    in_memory = state_of(career)
    assert state_of(Career(tmp_path, GAMES)) != in_memory
    rig.close()
    assert state_of(Career(tmp_path, GAMES)) == in_memory


@pytest.mark.slow
def test_a_data_folder_that_cannot_be_made_is_reported_and_play_goes_on(tmp_path):
    (tmp_path / "a file").touch()
    rig = Rig(tmp_path / "a file" / "home", pixels=False)
    assert "cannot be saved" in rig.text
    rig.click("close", "events", "daily", "play", "skip", "auto")
    rig.wait_for("next")
    assert "cannot be saved" in rig.text
    rig.click("next")
    assert rig.has("watch:0") and rig.has("watch:1")


def test_a_second_copy_says_so_and_plays_but_not_the_first_ones_match(rig, tmp_path):
    rig.click("play", "start", "menu", "lobby")
    (path,) = tmp_path.glob("saves/*")
    command = [sys.executable, "-c", HOLD_CLAIMS, str(tmp_path), "", path.stem]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=ROOT) as first:
        assert first.stdout.readline().strip() == b"True"
        rig = Rig(tmp_path, pixels=False, claiming=True)
        assert "already open in another window" in rig.text
        for clicks in (["continue:0"], ["past", "saves", "abandon:0", "yes"]):
            rig.click("close", *clicks)
            assert "open in another Tieniu window" in rig.text
        rig.click("close", "close", "back", "play", "menu", "lobby")
        assert len(list(tmp_path.glob("saves/*"))) == 2
        first.kill()
    rig.tables.continue_match(f"saves/{path.name}")
    assert rig.shengji_table


def test_many_damaged_records_share_one_message(tmp_path):
    (tmp_path / "records").mkdir()
    for number in range(30):
        (tmp_path / "records" / f"{number}.json").write_text("{")
    rig = Rig(tmp_path, pixels=False)
    assert len(rig.nav.dialogs) == 1 and "29 more files" in rig.text


@pytest.mark.slow
def test_a_few_kills_lose_at_most_an_action_each_and_double_no_credit(tmp_path):
    losses, _tallies = run_kills(tmp_path, 3, 0, "spawn")
    assert losses <= 3 and list(tmp_path.glob("home/*/*.json"))


def test_kills_does_not_wait_for_the_end_of_a_pipe_that_a_dead_child_never_took(tmp_path, monkeypatch):
    ours, theirs = multiprocessing.Pipe(duplex=False)
    never_closed = SimpleNamespace(close=list)
    child = SimpleNamespace(start=list, is_alive=lambda: True, kill=list, join=list)
    reader = SimpleNamespace(
        poll=lambda *_: ours.poll(), recv=lambda: pytest.fail("it would wait for ever"), close=list
    )
    context = SimpleNamespace(Pipe=lambda duplex: (reader, never_closed), Process=lambda **_: child)
    monkeypatch.setattr(multiprocessing, "get_context", lambda method: context)
    monkeypatch.setattr("tools.checks.kills._LONGEST_LIFE", 0)
    with ours, theirs:
        assert run_kills(tmp_path, 1, 0)[0] == 0


def test_a_version_1_database_opens_whole(tmp_path):
    shutil.copy(SAMPLES / "profiles-v1.db", tmp_path / "profiles.db")
    career = Career(tmp_path, GAMES)
    assert [profile[1:] for profile in career.profiles] == [("王奶奶", "goat"), ("Sam", "dog")]
    assert career.credited("lesson") == {"tricks"} and "first_deal" in career.credited("award")
    assert (
        career.tallies(career.me)["deals"]
        == len(career.latest_results(SHENGJI, 9))
        == career.store.count(Filter())
        == 3
    )
    assert len(career.store.page(Filter(), 0, 9)) == 3
    (cup,), (daily,) = (career.latest_events(kind, 9) for kind in ("cup", "daily"))
    assert (len(cup.scores), cup.place, len(daily.scores)) == (3, None, 2) and daily.place
    assert career.board_record(daily.event.id, "1-2").is_over
    assert not career.news


def deals_by_preset(career):
    counts = {preset: tallies_for(preset, career.tallies(career.me))["deals"] for preset in PRESETS}
    return {preset: count for preset, count in counts.items() if count}


@pytest.mark.parametrize(("deleted", "expected"), [(False, (1, 2)), (True, (2, 1))])
def test_version_1_statistics_are_sorted_into_presets_once(tmp_path, deleted, expected):
    """The sample has a Standard deal and then two of Tractor.

    A deal whose record is gone counts as Standard.
    """
    shutil.copytree(SAMPLES / "home-v1", tmp_path, dirs_exist_ok=True)
    with closing(sqlite3.connect(tmp_path / "profiles.db")) as old:
        for file, modified in old.execute("SELECT file, modified FROM matches ORDER BY modified"):
            os.utime(latest := tmp_path / file, ns=(modified, modified))
        before = dict(old.execute("SELECT name, count FROM tallies"))
    if deleted:
        latest.unlink()
    for _start in range(2):
        with closing(Career(tmp_path, GAMES, threaded=False)) as career:
            career.maintain()
            assert deals_by_preset(career) == dict(zip(("standard", "tractor"), expected, strict=True))
            assert before.items() <= career.tallies(career.me).items() and not career.news
            assert sum(it.summary.rules.tractors for it in career.store.page(Filter(), 0, 9)) == expected[1]
        for path in tmp_path.glob("records/*"):
            path.touch()


def test_a_version_2_database_opens_whole(tmp_path):
    shutil.copy(SAMPLES / "profiles-v2.db", tmp_path / "profiles.db")
    with closing(Career(tmp_path, GAMES)) as career:
        assert deals_by_preset(career) == {"two-decks": 1} and not career.news
