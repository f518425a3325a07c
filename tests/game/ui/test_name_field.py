import pygame
import pytest


@pytest.fixture
def field(rig):
    rig.click("choose", "setup", "name1")
    return rig.nav.scene.fields[1]


@pytest.fixture
def clipboard(monkeypatch):
    held = [""]
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: held[-1])
    monkeypatch.setattr(pygame.scrap, "put_text", held.append)
    return held


def test_a_name_can_be_edited_in_the_middle(rig, field):
    rig.send(pygame.TEXTINPUT, text="xAna")
    rig.press(pygame.K_HOME, pygame.K_DELETE, pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_LEFT)
    rig.send(pygame.TEXTINPUT, text="n")
    assert field.value == "Anna"
    rig.router.clock += 1
    box = rig.ui.live["name1"].box
    rig.click_at((box.x + 5, box.cy))
    rig.send(pygame.TEXTINPUT, text="老")
    assert field.value == "老Anna"


def test_an_input_method_shows_its_draft_and_keeps_the_keys_until_it_commits(rig, field):
    rig.send(pygame.TEXTINPUT, text="老")
    rig.send(pygame.TEXTEDITING, text="wang nai nai de ming")
    assert "老wang nai nai de ming" in rig.text
    rig.press(pygame.K_BACKSPACE, pygame.K_RETURN, pygame.K_ESCAPE)
    assert field.value == "老" and rig.router.typing_in
    rig.send(pygame.TEXTINPUT, text="王奶奶")
    assert field.value == "老王奶奶" and "wang" not in rig.text


def test_pasting_replaces_the_selection_and_keeps_to_one_short_line(rig, field, clipboard):
    rig.send(pygame.TEXTINPUT, text="Anna")
    clipboard.append("\ufeff 张\r\n老师\u202e" + "长" * 100_000)
    rig.press(pygame.K_a, pygame.K_v, mod=pygame.KMOD_CTRL)
    assert field.value == "张老师" + "长" * 9


def test_a_name_can_be_cut_from_one_field_and_pasted_into_another_by_right_click(rig, field, clipboard):
    rig.send(pygame.TEXTINPUT, text="王奶奶")
    rig.press(pygame.K_LEFT, pygame.K_LEFT, mod=pygame.KMOD_SHIFT)
    rig.press(pygame.K_x, mod=pygame.KMOD_CTRL)
    rig.click_at(rig.ui.live["name2"].box.centre, pygame.BUTTON_RIGHT)
    assert [each.value for each in rig.nav.scene.fields[1:3]] == ["王", "奶奶"]
