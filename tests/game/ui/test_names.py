"""Every character of a name is drawn, and a name is cut only after it is composed."""

import unicodedata

import pygame
import pytest
from fontTools.ttLib import TTFont

from game.players import Player
from game.resources import ASSETS
from game.ui.kit import fonts, text

NAMES = "王玥 陈喆 堃昇犇淼珺祎旻赟 陳黃劉鄭鄺閆歐陽蕭鍾 Łukasz Dvořák Şükrü Țepeș Nguyễn Ǹǚ"


@pytest.fixture
def install(monkeypatch):
    def forget():
        for cached in (fonts.runs, fonts._other_font, fonts._installed_font, text.width_of):
            cached.cache_clear()

    def install(*paths):
        monkeypatch.setattr(fonts, "installed_fonts", lambda: tuple(map(str, paths)))
        forget()

    pygame.font.init()
    yield install
    forget()


def ink(words, face="sans"):
    return pygame.mask.from_surface(text.rendered(words, face, 31, "#000000")).count()


@pytest.mark.parametrize("face", ["sans", "sans-bold"])
def test_common_names_need_no_installed_font(install, face):
    install()
    for name in NAMES.split():
        assert "".join(run.text for run in fonts.runs(name, face)) == name
        assert all(ink(name[: end + 1], face) > ink(name[:end], face) for end in range(len(name)))


def test_another_character_is_drawn_by_whichever_installed_font_has_it_or_else_as_a_box(install, tmp_path):
    install()
    assert [run.text for run in fonts.runs("王ก\ufe0f", "sans")] == ["王□"] and ink("ก") == ink("□") > 0
    thai = TTFont(ASSETS / "fonts" / "latin.ttf")
    for table in thai["cmap"].tables:
        table.cmap[ord("ก")] = table.cmap[ord("n")]
    thai.save(tmp_path / "thai.ttf")
    (tmp_path / "damaged.ttf").write_bytes(b"nothing")
    install(tmp_path / "damaged.ttf", ASSETS / "fonts" / "title.otf", tmp_path / "thai.ttf")
    assert fonts.runs("王ก", "sans")[1] == ("ก", str(tmp_path / "thai.ttf"))
    assert ink("王ก") > ink("王")


def test_letters_from_two_fonts_share_a_baseline(install):
    install()
    line, ascent = text.rendered("ŁL", "sans", 60, "#000000"), text.ascent_of("ŁL", "sans", 60)
    feet = [shape.bottom for shape in pygame.mask.from_surface(line).get_bounding_rects()]
    assert len(feet) == 2 and all(abs(foot - ascent) <= 1 for foot in feet)


def test_a_name_is_composed_before_it_is_cut(rig):
    name = "Nguyễn Thị Lệ"
    apart = unicodedata.normalize("NFD", name)
    assert Player(name=apart).name == name[:12]
    rig.click("choose", "setup", "name1")
    for character in apart:
        rig.send(pygame.TEXTINPUT, text=character)
    assert rig.nav.scene.fields[1].value[:11] == name[:11]
