"""Cards that are still to be played, and seats' tokens, stay with their owner."""

import json
import os
import stat
import sys
import zipfile

import pytest

from game.games import GAMES
from game.niuniu.matches import NiuniuSetup
from game.niuniu.plugin import NIUNIU
from game.shengji.matches import ShengjiSetup
from game.shengji.plugin import SHENGJI
from game.storage.records import read_record
from tests.support.helpers import keep_deal
from tests.support.online import ONE_DEAL, host_a_match
from tests.support.rig import Rig

has_modes = pytest.mark.skipif(sys.platform == "win32", reason="there the data folder is the account's own")


@pytest.fixture(autouse=True)
def _usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


def is_shared(path):
    return bool(path.stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO))


@pytest.mark.parametrize(("game", "setup"), [(SHENGJI, ShengjiSetup()), (NIUNIU, NiuniuSetup())])
def test_an_export_and_a_report_leave_out_the_live_deal(rig, tmp_path, game, setup):
    rig.tables.sit_down(saved := game.new_match(setup))
    rig.click(rig.wait_for("auto"))
    rig.wait_until(lambda: saved.finished_deals)
    saved.match = game.next_deal(saved.match, None)
    rig.nav.show_lobby()
    rig.wait(0)
    rig.click("menu", "help", "report", "close", "close", "close", "past", "open:0", "export")
    assert "unfinished deal is left out" in rig.text
    with zipfile.ZipFile(next(tmp_path.glob("tieniu-report-*.zip"))) as report:
        reported = report.read(f"saves/{saved.id}.json")
    for content in (reported, next(tmp_path.glob("tieniu-*.json")).read_bytes()):
        assert read_record(json.loads(content), "a", GAMES).match == saved.up_to(1).match


def test_a_match_with_no_finished_deal_has_nothing_to_export(rig):
    rig.click("play", "start", "menu", "lobby", "past", "open:0")
    assert rig.has("delete") and not rig.has("export")


@has_modes
def test_only_an_export_can_be_read_by_other_accounts(rig, tmp_path):
    keep_deal(rig.career, 1)
    rig.click("past", "open:0", "export", "close", "close", "back", "play", "start", "menu", "lobby")
    host_a_match(rig, ONE_DEAL)
    files = [*tmp_path.rglob("*.json"), *tmp_path.glob("*.db")]
    assert {"saves", "hosted", "tickets.json", "profiles.db"} <= {
        it.relative_to(tmp_path).parts[0] for it in files
    }
    assert list(filter(is_shared, files)) == list(tmp_path.glob("tieniu-*.json"))


@has_modes
def test_secret_files_that_an_earlier_release_wrote_are_made_private(tmp_path):
    files = [tmp_path / name for name in ("hosted/1.json", "served/1.json", "tickets.json.damaged-1")]
    for path in files:
        path.parent.mkdir(exist_ok=True)
        path.write_text("{}")
    Rig(tmp_path, pixels=False)
    assert not any(map(is_shared, files))
