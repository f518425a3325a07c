"""Modifier keys and the number pad."""

import pygame
import pytest

from engine.shengji.match import Match, Start
from engine.shengji.presets import PRESETS
from engine.shengji.view import Phase
from game.niuniu.matches import NiuniuSetup
from game.niuniu.plugin import NIUNIU
from tests.support.helpers import sit
from tests.support.niuniu_tour import scene_of
from tests.support.positions import played_until, stacked

MODIFIERS = pytest.mark.parametrize(
    "mod", [pygame.KMOD_LCTRL, pygame.KMOD_RALT, pygame.KMOD_LGUI, pygame.KMOD_MODE]
)
PLAIN = [*map(ord, "ahlcrstukpvn12345 "), pygame.K_KP_1, pygame.K_ESCAPE, pygame.K_TAB, pygame.K_BACKSPACE]


def at_niuniu(rig):
    rig.tables.sit_down(NIUNIU.new_match(NiuniuSetup()))
    rig.wait_for("amount:1")
    return scene_of(rig).client


@MODIFIERS
def test_plain_shortcuts_do_nothing_with_a_modifier_at_shengji(rig, mod):
    sit(rig, stacked({0: "AS"}))
    rig.pick(["AS"])
    before = rig.text
    rig.press(*PLAIN, pygame.K_RETURN, mod=mod)
    assert (rig.text, rig.controller.hand.selected, rig.view.table, rig.ui.focus) == (
        before,
        ("AS",),
        (),
        None,
    )


@MODIFIERS
def test_plain_shortcuts_do_nothing_with_a_modifier_at_niuniu(rig, mod):
    client = at_niuniu(rig)
    revision = client.revision
    rig.press(*PLAIN, mod=mod)
    assert (client.revision, rig.nav.dialogs, scene_of(rig).controller.news) == (revision, [], None)


@pytest.mark.parametrize("mod", [pygame.KMOD_RCTRL, pygame.KMOD_LGUI | pygame.KMOD_NUM | pygame.KMOD_CAPS])
def test_ctrl_or_cmd_z_undoes_and_redo_does_not(rig, mod):
    sit(rig, stacked({0: "AS"}))
    rig.play_hint()
    rig.press(pygame.K_z)
    rig.press(pygame.K_z, mod=mod | pygame.KMOD_SHIFT)
    assert rig.view.table
    rig.press(pygame.K_z, mod=mod)
    assert not rig.view.table


@pytest.mark.parametrize(
    ("key", "mod"),
    [
        (pygame.K_F11, pygame.KMOD_NUM),
        (pygame.K_RETURN, pygame.KMOD_LALT),
        (pygame.K_KP_ENTER, pygame.KMOD_RALT),
        (pygame.K_f, pygame.KMOD_LCTRL | pygame.KMOD_LGUI),
    ],
)
def test_each_systems_full_screen_keys_work_even_in_a_name_field(rig, key, mod):
    rig.click("choose", "setup", "name1")
    for wanted in (True, False):
        rig.press(key, mod=mod)
        assert rig.settings.full_screen == wanted and rig.router.typing_in


def test_altgr_a_types_a_letter_and_does_not_select_the_name(rig):
    rig.click("choose", "setup", "name1")
    rig.send(pygame.TEXTINPUT, text="B")
    rig.press(pygame.K_a, mod=pygame.KMOD_LCTRL | pygame.KMOD_RALT)
    rig.send(pygame.TEXTINPUT, text="ą")
    assert rig.nav.scene.fields[1].value == "Bą"


def test_the_number_pad_declares_bids_and_types_a_deal_number(rig):
    sit(rig, Match())
    rig.wait_until(lambda: rig.view.declarable)
    suit = rig.view.declarable[0][0][1]
    rig.press(getattr(pygame, f"K_KP_{'SHCD'.index(suit) + 1}"), mod=pygame.KMOD_NUM)
    assert (rig.view.standing.seat, rig.view.standing.suit) == (0, suit)
    client = at_niuniu(rig)
    rig.press(pygame.K_KP_3)
    rig.wait_until(lambda: client.view.bids)
    assert client.view.bids[0] == 3
    rig.nav.show_lobby()
    rig.wait(0)
    rig.click("past", "by_number")
    rig.press(pygame.K_KP_0, pygame.K_KP_9, pygame.K_7)
    assert rig.nav.top._digits == "097"


def test_enter_makes_the_call_but_not_straight_after_the_burial(rig):
    match = Match(rules=PRESETS["find-friends"], start=Start(("2",) * 5, 0))
    sit(rig, played_until(match, lambda deal: deal.phase is Phase.BURYING))
    rig.click("hint")
    rig.press(pygame.K_RETURN)
    rig.wait(0.6)
    rig.send(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
    rig.send(pygame.KEYUP, key=pygame.K_RETURN, mod=0)
    assert rig.view.phase is Phase.CALLING
    rig.press(pygame.K_RETURN)
    assert rig.view.calls
