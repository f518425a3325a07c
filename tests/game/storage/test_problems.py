"""An unexpected error: the match is kept, the error is logged, and a report can be saved."""

import errno
import json
import os
import subprocess
import sys
import zipfile

import platformdirs
import pygame
import pytest

from engine.shengji.record import from_record
from game import __version__, app
from game.games import GAMES
from game.players import AGAINST_COMPUTER
from game.scenes.lobby.lobby import LobbyScene
from game.scenes.shengji.playing import PlayingScene
from game.shengji.plugin import SHENGJI
from game.storage.problems import Problems
from game.storage.saved_match import SavedMatch
from tests.support.helpers import ROOT, sit
from tests.support.positions import stacked

SEGFAULT = """
import faulthandler, pathlib, sys
from game.storage.problems import Problems
with Problems(pathlib.Path(sys.argv[1]), {}).watching_for_faults():
    faulthandler._sigsegv()
"""


def fail(*_):
    raise RuntimeError("planted 错误")


def contents(path):
    with zipfile.ZipFile(path) as report:
        return {name: report.read(name).decode() for name in report.namelist()}


def test_an_error_at_the_table_keeps_the_match_and_the_game_goes_on(tmp_path, monkeypatch):
    app.start_pygame()
    game = app.App(tmp_path)
    saved = SavedMatch(SHENGJI, "kept", match := stacked({}), AGAINST_COMPUTER)
    game.manager.tables.sit_down(saved)
    monkeypatch.setattr(PlayingScene, "buttons", fail)
    monkeypatch.setattr(game, "finish_starting", lambda: None)
    monkeypatch.setattr(game, "rest", lambda busy: setattr(game.manager.nav, "running", False))
    game.loop()
    assert "report" in game.router.ui.live
    (log,) = tmp_path.glob("logs/crash-*.txt")
    assert "planted 错误" in log.read_text("utf-8")
    assert game.manager.services.career.store.load("saves/kept.json").match == match


def test_an_error_in_the_lobby_itself_ends_in_the_systems_own_dialog(tmp_path, monkeypatch):
    said = []
    monkeypatch.setattr(LobbyScene, "draw", fail)
    monkeypatch.setattr(platformdirs, "user_desktop_path", lambda: tmp_path)
    monkeypatch.setattr(pygame.display, "message_box", lambda title, words, *_, **__: said.append(words) or 0)
    assert app.run() == 1
    assert any("planted" in text for text in contents(said[1]).values())


def test_the_report_holds_the_log_the_version_and_the_record(rig, tmp_path):
    saved = sit(rig, stacked({}))
    rig.play_hint()
    rig.manager.recover(RuntimeError("planted"))
    rig.wait(0)
    rig.click("report", "folder")
    (path,) = tmp_path.glob("tieniu-report-*.zip")
    report = contents(path)
    assert f"Tieniu {__version__}" in report["about.txt"]
    assert any("planted" in text for name, text in report.items() if name.startswith("logs/"))
    assert from_record(json.loads(report["saves/test.json"])) == saved.up_to(0).match
    assert rig.folders_shown == [tmp_path]
    rig.click("close", "close", "continue:0")
    assert rig.view.table


def test_the_help_page_saves_a_report_from_the_lobby_and_the_table_and_overwrites_none(rig, tmp_path):
    rig.click("menu", "help", "report", "close", "close", "close", "play", "start", "menu", "help", "report")
    assert sorted(len(contents(path)) for path in tmp_path.glob("tieniu-report-*.zip")) == [1, 3]


def test_a_report_goes_to_the_next_folder_and_carries_an_error_that_could_not_be_logged(tmp_path):
    (tmp_path / "home").write_text("not a folder")
    problems = Problems(tmp_path / "home", GAMES)
    problems.log(RuntimeError("planted"))
    assert "planted" in contents(problems.save_report([tmp_path / "no desktop", tmp_path]))["about.txt"]


def test_a_report_that_cannot_be_written_says_why_and_leaves_no_stub(rig, tmp_path, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(zipfile.ZipFile, "writestr", full)
    rig.click("menu", "help", "report")
    assert "the disk is full" in rig.text and not list(tmp_path.glob("*.zip"))


def test_only_the_latest_logs_are_kept(tmp_path):
    problems = Problems(tmp_path, GAMES)
    for number in range(25):
        problems.log(f"error {number}")
    assert len(list(tmp_path.glob("logs/*"))) == 20


def test_a_crash_in_compiled_code_is_logged_and_reported_once_at_the_next_start(tmp_path):
    subprocess.run([sys.executable, "-c", SEGFAULT, tmp_path], cwd=ROOT, capture_output=True)
    for expected in (True, False):
        with Problems(tmp_path, GAMES).watching_for_faults() as crashed:
            assert crashed == expected
    (log,) = tmp_path.glob("logs/crash-*.txt")
    assert "most recent call first" in log.read_text("utf-8")


@pytest.mark.slow
@pytest.mark.parametrize("arguments", [["--help"], ["judge"], ["check", "missing.json"]])
def test_a_program_with_no_console_does_not_trip_over_its_streams(arguments):
    code = "import sys; sys.stdin = sys.stdout = sys.stderr = None; import game.__main__"
    done = subprocess.run([sys.executable, "-c", code, *arguments], cwd=ROOT, capture_output=True)
    assert done.returncode == (arguments[0] == "check")


@pytest.mark.parametrize("compiled", [True, False])
def test_the_choice_of_opponents_says_when_the_kernel_is_not_compiled(rig, monkeypatch, compiled):
    monkeypatch.setattr("game.scenes.lobby.choosing.COMPILED", compiled)
    rig.click("choose")
    assert ("Master is weaker" in rig.text) != compiled
    if not compiled:
        rig.click("no_kernel")
        assert "C compiler" in rig.text
