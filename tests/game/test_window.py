"""The window among others on a desktop."""

import json
import os
import subprocess
import sys

import pygame
import pytest

from engine.shengji.match import Match
from engine.shengji.presets import PRESETS
from game import app, placement
from game.game_settings import settings_file
from game.niuniu.matches import NiuniuSetup
from game.niuniu.plugin import NIUNIU
from game.players import Player
from game.shengji.matches import ShengjiSetup
from game.shengji.plugin import SHENGJI
from game.storage.saved_match import SavedMatch
from tests.support.helpers import ROOT
from tests.support.memory_transport import MemoryTransport
from tests.support.online import TEN_ROUNDS, join_a_match
from tests.support.positions import played_until


@pytest.fixture
def start(tmp_path, no_scenery):
    """Opens a window on SDL's dummy desktop."""
    opened = []

    def start(**settings):
        if settings:
            (tmp_path / "settings.json").write_text(json.dumps(settings))
        opened.append(app.App(tmp_path))
        return opened[-1]

    app.start_pygame()
    pygame.event.clear()
    yield start
    for game in opened:
        game.manager.close_files()
        game.window.destroy()


def click(game, *controls):
    for control in controls:
        game.frame()
        game.router.ui.activate(control)
    game.frame()


@pytest.mark.parametrize(
    "saved", [SHENGJI.new_match(ShengjiSetup()), NIUNIU.new_match(NiuniuSetup())], ids=type
)
def test_a_local_match_waits_while_the_window_is_minimised(rig, saved):
    rig.tables.sit_down(saved)
    rig.click(rig.wait_for("auto"))
    rig.send(pygame.WINDOWMINIMIZED)
    match = saved.match
    rig.wait(30)
    assert saved.match is match
    rig.send(pygame.WINDOWRESTORED)
    rig.wait(30)
    assert saved.match is not match


def test_a_network_match_goes_on_while_the_window_is_minimised(rig):
    join_a_match(rig, TEN_ROUNDS)
    rig.click("auto")
    rig.send(pygame.WINDOWMINIMIZED)
    client = rig.tables.session.client
    rig.wait_until(lambda: client.view.number > 1)
    assert rig.manager.minimized and client.view.gains


@pytest.mark.parametrize("preset", ["find-friends", "three-a-side", "find-friends-8"])
def test_tricks_are_played_at_a_large_table_before_its_first_frame(rig, preset):
    rules = PRESETS[preset]
    match = played_until(Match(rules=rules), lambda deal: deal.tricks)
    rig.tables.sit_down(SavedMatch(SHENGJI, "unseen", match, (Player(level="beginner"),) * rules.seats))
    for _ in range(100):
        rig.manager.advance(0.5)
    assert len(rig.view.tricks) > 2


def test_the_screen_saver_is_not_suspended_at_start():
    code = "from game.app import *; start_pygame(); print(pygame.display.get_allow_screensaver())"
    environment = {name: value for name, value in os.environ.items() if "SCREENSAVER" not in name}
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, env=environment).strip() == b"True"


def test_the_screen_may_sleep_unless_people_are_being_hosted(start, tmp_path):
    pygame.display.set_allow_screensaver(False)
    game = start()
    network = game.manager.services.network
    network.transport = MemoryTransport(tmp_path / "hosted")
    for step, allowed in (
        (list, True),
        (lambda: network.open_table(TEN_ROUNDS), False),
        (network.leave, True),
    ):
        step()
        game.frame()
        assert pygame.display.get_allow_screensaver() == allowed


def test_a_maximised_window_stays_so_through_the_taskbar_and_remembers_its_place(start, tmp_path):
    game = start()
    game.window.position = 30, 70
    game.frame()
    game.window.position, game.window.size = (0, 0), (1500, 900)
    for kind in (pygame.WINDOWMAXIMIZED, pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED):
        pygame.event.post(pygame.Event(kind))
        game.frame()
    game.manager.nav.quit()
    game.loop()
    assert settings_file(tmp_path).content.maximized and start().window.position == (30, 70)


@pytest.mark.parametrize(
    ("position", "kept"), [((-1500, 90), True), ((2500, 90), False), ((50, -400), False)]
)
def test_a_place_on_a_screen_that_has_gone_is_not_used(start, monkeypatch, position, kept):
    monkeypatch.setattr(
        placement, "screens", lambda: [pygame.Rect(0, 0, 1920, 1080), pygame.Rect(-1920, 0, 1920, 1080)]
    )
    assert (start(window_position=position).window.position == position) == kept


def test_the_input_method_is_told_where_the_field_is_after_it_is_turned_on(start, monkeypatch):
    game, calls = start(), []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("start"))
    monkeypatch.setattr(pygame.key, "set_text_input_rect", calls.append)
    click(game, "choose", "setup", "name1")
    assert calls[0] == "start" and calls[1].collidepoint(
        [it * game.router.ui.canvas.scale for it in game.router.typing_in.centre]
    )
    game.window.size = 1600, 900
    click(game, "name1")
    assert calls[-1].w > calls[1].w


def test_the_pixel_density_is_known_before_any_event(start, monkeypatch):
    class Retina(pygame.Window):
        def get_surface(self):
            return pygame.Surface([2 * side for side in self.size])

    monkeypatch.setattr(pygame, "Window", Retina)
    assert start().router.density == 2


def test_events_are_pumped_only_by_the_call_that_lets_other_threads_run(start, monkeypatch):
    game, pumps, get = start(), [], pygame.event.get
    monkeypatch.setattr(pygame.event, "get", lambda pump=True: pumps.append(pump) or get(pump=pump))
    pygame.event.clear()
    pygame.event.post(pygame.Event(pygame.QUIT))
    game.frame()
    assert pumps == [False] and not game.manager.nav.running


def test_a_window_that_its_frame_has_pushed_down_goes_back_once_it_is_shown(start):
    game = start(window_position=(30, 70))
    for moved_to, expected in (((31, 90), (30, 70)), ((200, 200), (200, 200))):
        game.window.position = moved_to
        pygame.event.post(pygame.Event(pygame.WINDOWEXPOSED))
        game.frame()
        assert game.window.position == expected


def test_large_print_is_remembered_as_maximised(start, tmp_path):
    game = start()
    game.manager.services.preferences.set_large_print(True)
    game.frame()
    game.manager.nav.quit()
    game.loop()
    assert settings_file(tmp_path).content.maximized


def test_pygame_is_imported_only_after_its_settings_are_made():
    environment = {name: it for name, it in os.environ.items() if not name.startswith("PYGAME")}
    done = subprocess.run([sys.executable, "-c", "import game.app"], capture_output=True, env=environment)
    assert (done.returncode, done.stdout) == (0, b"")
