"""A disk that is full, and files that another program holds."""

import errno
import json
import os
from collections import Counter
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest
from msgspec.structs import replace

from game.career.career import Career
from game.game_settings import settings_file
from game.games import GAMES
from game.net import protocol as p
from game.net.tickets import tickets_file
from game.niuniu.matches import NiuniuSetup
from game.niuniu.plugin import NIUNIU
from game.players import against_computers
from game.shengji.matches import ShengjiSetup
from game.shengji.plugin import SHENGJI
from game.storage import files
from game.storage.match_index import Filter
from tests.support.helpers import keep_deal, sit
from tests.support.online import TEN_ROUNDS, both_games, host_a_match, join_a_match, run_until, seat, table_of
from tests.support.positions import stacked
from tests.support.rig import Rig


@pytest.fixture
def scanner(monkeypatch):
    """As on Windows, where it refuses the first tries to replace, remove or read each JSON file."""
    tries = Counter()

    def refusing(name):
        real = getattr(Path, name)

        def operation(path, *arguments, **keys):
            if ".json" in f"{path}{arguments}":
                tries[name, path] += 1
                if tries[name, path] % 3:
                    raise PermissionError(errno.EACCES, "Access is denied")
            return real(path, *arguments, **keys)

        return operation

    monkeypatch.setattr(files, "_RETRY_DELAYS", (0,) * len(files._RETRY_DELAYS))
    for name in ("replace", "rename", "unlink", "open"):
        monkeypatch.setattr(Path, name, refusing(name))


def test_a_file_that_a_scanner_holds_for_a_moment_is_saved_moved_read_and_deleted(tmp_path, scanner):
    career = Career(tmp_path, GAMES)
    saved = keep_deal(career, 1)
    (listed,) = career.store.page(Filter(), 0, 5)
    assert os.listdir(tmp_path / "records") == ["deal-1.json"]  # noqa: PTH208
    assert career.store.load(listed.file).match == saved.match
    career.store.delete(listed.file)
    assert not any((tmp_path / "records").iterdir())


@pytest.mark.parametrize(
    ("number", "winerror", "words"),
    [
        (errno.ENOSPC, 112, "the disk is full"),
        (errno.EACCES, 5, "may not be written to"),
        (errno.EACCES, 32, "another program is using the file"),
        (errno.EIO, None, "E-A-Fehler"),
    ],
)
def test_a_failure_is_named_by_its_number_whatever_the_system_calls_it(
    rig, monkeypatch, number, winerror, words
):
    def fail(descriptor):
        error = OSError(number, "E-A-Fehler")
        error.winerror = winerror
        raise error

    sit(rig, stacked({}))
    monkeypatch.setattr(os, "fsync", fail)
    rig.play_hint()
    assert words in rig.text
    rig.services.preferences.change("large", True)
    rig.wait(0)
    assert "settings cannot be saved" in rig.text and words in rig.text


def finish_on_a_full_disk(rig, disk, game):
    players = against_computers(rig.career.me.player)
    if game == "shengji":
        saved = SHENGJI.new_match(ShengjiSetup(players=players, max_deals=1))
    else:
        saved = NIUNIU.new_match(NiuniuSetup(players=players))
        saved.match = replace(saved.match, max_rounds=1)
    rig.tables.sit_down(saved)
    disk.full = True
    rig.click(rig.wait_for("auto"))
    while not saved.is_over:
        rig.router.advance(2)
    rig.nav.show_lobby()
    rig.wait(0)


@pytest.mark.parametrize(
    ("game", "how"), [("shengji", "waiting"), ("niuniu", "waiting"), ("niuniu", "closing")]
)
def test_a_match_finished_on_a_full_disk_is_written_once_there_is_room(rig, tmp_path, disk, game, how):
    finish_on_a_full_disk(rig, disk, game)
    assert not rig.has("continue:0")
    rig.click("past", "open:0")
    assert rig.has("export")
    disk.full = False
    rig.wait(5) if how == "waiting" else rig.manager.close_files()
    assert [path.parent.name for path in tmp_path.glob("*/*.json")] == ["records"]
    assert not Rig(tmp_path, pixels=False).has("continue:0")


def test_a_match_left_on_a_full_disk_continues_where_it_was_and_quitting_asks(rig, disk):
    sit(rig, stacked({}))
    disk.full = True
    rig.play_hint()
    plays = rig.view.plays
    rig.click("menu", "lobby", "continue:0")
    assert plays and rig.view.plays == plays
    rig.send(pygame.QUIT)
    assert rig.nav.running and "are not saved" in rig.text
    rig.click("no")
    disk.full = False
    rig.send(pygame.QUIT)
    assert not rig.nav.running


def test_a_deleted_match_that_was_never_written_does_not_come_back(rig, tmp_path, disk):
    finish_on_a_full_disk(rig, disk, "niuniu")
    rig.click("past", "open:0", "delete", "yes")
    disk.full = False
    rig.wait(5)
    assert not list(tmp_path.glob("*/*.json"))


@pytest.mark.parametrize(
    "saved", [SHENGJI.new_match(ShengjiSetup()), NIUNIU.new_match(NiuniuSetup())], ids=type
)
def test_the_warning_at_a_table_goes_once_there_is_room_though_nobody_moves(rig, disk, saved):
    disk.full = True
    rig.tables.sit_down(saved)
    rig.wait_for("pass", "confirm", "amount:0")
    rig.wait(30)
    rig.wait_until(lambda: rig.tables.session.client.state.waiting_for == (0,))
    assert "the disk is full" in rig.text
    disk.full = False
    rig.wait(3)
    assert "the disk is full" not in rig.text


def test_settings_tickets_and_a_guests_record_are_written_once_there_is_room(rig, tmp_path, disk):
    disk.full = True
    rig.services.preferences.change("large", True)
    rig.transport.host()
    rig.network.open_table(TEN_ROUNDS)
    for request in (p.Ready(), p.Auto(True)):
        rig.wait(0)
        rig.network.guest.send(request)
        rig.wait_until(lambda: rig.network.guest.view)
    rig.wait_until(lambda: rig.network.guest.saved)
    disk.full = False
    rig.wait(5)
    assert settings_file(tmp_path).content.large and tickets_file(tmp_path).content.tickets
    assert len(list(tmp_path.glob("records/*.json"))) == 1


@both_games
@pytest.mark.parametrize(
    ("arrive", "words"), [(host_a_match, "The match cannot be"), (join_a_match, "The host cannot")]
)
def test_everyone_at_a_table_is_told_that_the_hosts_disk_is_full(rig, disk, terms, arrive, words):
    arrive(rig, terms)
    disk.full = True
    rig.click("auto")
    while words not in rig.text:
        rig.nav.dialogs.clear()
        assert rig.router.clock < 60
        rig.wait()
    assert "disk is full" in rig.text and [it.errno for it in rig.transport.troubles] == ["ENOSPC"]


@pytest.mark.parametrize("started", [False, True])
def test_a_table_with_nobody_at_it_is_saved_once_there_is_room(transport, tmp_path, disk, started):
    disk.full = True
    guest = table_of(transport, TEN_ROUNDS, 1)[0] if started else seat(transport, p.Open(TEN_ROUNDS), 2)
    run_until(transport, lambda: guest.guest.view or not started)
    transport.others.clear()
    transport.connections[0].close()
    disk.full = False
    assert transport.has_unsaved_tables()
    transport.advance(3)
    (path,) = tmp_path.glob("hosted/*.json")
    assert bool(json.loads(path.read_bytes())["record"]) == started and not transport.has_unsaved_tables()


def test_a_file_that_stays_refused_is_waited_for_only_once(rig, monkeypatch):
    def refuse(*_):
        raise PermissionError(errno.EACCES, "Access is denied")

    sleeps = []
    rig.services.preferences.change("tutor", True)
    monkeypatch.setattr(Path, "replace", refuse)
    monkeypatch.setattr(files, "time", SimpleNamespace(sleep=sleeps.append))
    rig.services.preferences.change("large", True)
    for _ in range(3):
        rig.wait(5)
    assert sleeps == list(files._RETRY_DELAYS)


def test_a_match_stays_this_windows_until_it_is_on_disk(tmp_path, disk, no_scenery):
    rig = Rig(tmp_path, pixels=False, claiming=True)
    claims = rig.manager.claims
    sit(rig, stacked({}))
    disk.full = True
    rig.click("menu", "lobby")
    rig.wait(5)
    assert "test" in claims._held
    disk.full = False
    rig.wait(5)
    assert "test" not in claims._held


@pytest.mark.parametrize("ever_written", [True, False])
def test_a_match_can_be_given_up_on_a_full_disk(rig, tmp_path, disk, ever_written):
    disk.full = not ever_written
    saved = sit(rig, stacked({}))
    disk.full = True
    rig.play_hint()
    rig.click("menu", "lobby", "past", "saves", "abandon:0", "yes")
    assert "There are none" in rig.text
    disk.full = False
    rig.wait(5)
    assert rig.career.store.load("records/test.json").match == saved.match
    assert [path.parent.name for path in tmp_path.glob("*/*.json")] == ["records"]
