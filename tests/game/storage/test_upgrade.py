"""Whole data folders, each left by an evening's clicks in one release.

Each has two profiles, a finished match, and these unfinished: a match under house rules, a Niuniu match,
a cup, and a hosted table with a guest. From 3.0 there is also a Guandan match, and one on the ladder.
"""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from game.storage.match_index import Filter
from tests.support.helpers import SAMPLES
from tests.support.rig import Rig

RELEASES = sorted(path.name for path in SAMPLES.glob("evening-v*"))


@pytest.fixture(params=RELEASES)
def sample(request):
    return SAMPLES / request.param


@pytest.fixture
def rig(sample, tmp_path, no_scenery):
    shutil.copytree(sample, tmp_path, dirs_exist_ok=True)
    with closing(Rig(tmp_path, pixels=False)) as rig:
        rig.wait(1)
        yield rig
        assert not list(tmp_path.rglob("*.damaged*")) and not rig.transport.troubles


def actions_of(record):
    return [deal["actions"] for deal in record.get("deals") or record["rounds"]]


def goes_on_from(later, earlier):
    *finished, last = actions_of(earlier)
    return (
        actions_of(later)[: len(finished)] == finished
        and actions_of(later)[len(finished)][: len(last)] == last
    )


def play_to_the_end_of_the_deal(rig):
    client = rig.tables.session.client
    rig.click("auto")
    rig.click(*filter(rig.has, ["yes"]))
    rig.wait_until(lambda: client.view.is_over)


def test_the_people_their_earnings_their_matches_and_their_rules_are_there(rig, sample):
    with closing(sqlite3.connect(f"file:{sample / 'profiles.db'}?immutable=1", uri=True)) as old:
        tallies = dict(old.execute("SELECT name, count FROM tallies WHERE profile = ?", [rig.career.me.id]))
    assert not rig.nav.dialogs and [it.name for it in rig.career.profiles] == ["", "王奶奶"]
    assert rig.career.me.name == "王奶奶" and tallies["experience"] > 0
    assert tallies.items() <= rig.career.tallies(rig.career.me).items()
    files = {
        f"{it.parent.name}/{it.name}" for name in ("saves", "records") for it in sample.glob(f"{name}/*")
    }
    assert {it.file for it in rig.career.store.page(Filter(), 0, 20)} == files
    assert [it.rules.must_play for it in rig.settings.own_rules] == [("K",)]


@pytest.mark.slow
def test_every_unfinished_match_plays_on_from_where_it_stopped(rig, sample, tmp_path):
    saves = sorted(sample.glob("saves/*.json"))
    assert len(saves) >= 3
    for path in saves:
        rig.tables.continue_match(f"saves/{path.name}")
        rig.wait(0)
        if rig.tables.session.client.view.is_over:
            rig.click(rig.wait_for("next"))
        play_to_the_end_of_the_deal(rig)
        rig.nav.show_lobby()
        earlier, later = (json.loads(it.read_bytes()) for it in (path, next(tmp_path.glob(f"*/{path.name}"))))
        assert goes_on_from(later, earlier) and actions_of(later) != actions_of(earlier)


@pytest.mark.slow
def test_the_cup_goes_on_to_its_next_round(rig):
    rig.click("events", "cup", "play")
    assert len(rig.view.tricks) >= 2
    while not rig.tables.saved.is_over:
        if not rig.tables.session.client.state.auto:
            rig.click("auto")
        rig.click(rig.wait_for("next"))
    rig.wait_until(lambda: len(rig.career.latest_events("cup", 1)[0].scores) >= 4)
    assert "1-1" in rig.career.latest_events("cup", 1)[0].scores


def test_the_hosted_table_takes_its_host_back_and_finishes_the_deal(rig, sample, tmp_path):
    (path,) = sample.glob("hosted/*.json")
    rig.click("friends", "network", "return")
    rig.wait_for("confirm")
    play_to_the_end_of_the_deal(rig)
    rig.wait_until(lambda: rig.network.guest.verdicts)
    earlier, later = (json.loads(it.read_bytes()) for it in (path, tmp_path / "hosted" / path.name))
    assert goes_on_from(later["record"], earlier["record"]) and rig.network.guest.verdicts == {1: "verified"}
    assert [it["player"]["name"] for it in later["seats"]] == ["王奶奶", "二叔"]
