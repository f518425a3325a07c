import pygame
import pytest

from engine.cards import JOKERS, RANKS, SUITS
from engine.shengji.order import order_for
from engine.shengji.rules import STANDARD
from game.looks import CHARACTERS, SCENES
from game.resources import ASSETS
from game.ui.kit import art
from game.ui.kit.cache import kept
from game.ui.table.cards import card_sprite
from game.words import wording
from tools.assets.art.drawings import drawings

ART = ASSETS / "art"


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def test_the_bundled_drawings_are_what_the_sources_make():
    bundled = {
        path.relative_to(ART).with_suffix("").as_posix(): path.read_text("utf-8")
        for path in ART.rglob("*.svg")
    }
    assert bundled == dict(drawings())


def test_every_drawing_shows_and_no_two_are_alike():
    pictures = [art.picture(name, 40, 40) for name, _ in drawings()]
    assert all(picture.get_bounding_rect().width > 10 for picture in pictures)
    assert len(set(map(pixels, pictures))) == len(pictures)


def test_all_54_cards_and_12_characters_can_be_told_apart(rig):
    deck = [rank + suit for rank in RANKS for suit in SUITS] + list(JOKERS)
    assert (
        len({pixels(card_sprite(rig.ui.canvas, card, 42, order_for("H", "7", STANDARD))) for card in deck})
        == 54
    )
    assert len(set(map(wording.character_name, CHARACTERS))) == 12


@pytest.mark.parametrize("scene", [*SCENES, "lobby"])
def test_each_scene_has_a_copy_for_4k(scene):
    assert sorted(int(path.suffixes[0][1:]) for path in ART.glob(f"paintings/{scene}.*")) == [640, 1920, 3840]


def test_kept_pictures_stay_within_their_memory(rig):
    painted = []

    @kept(megabytes=1)
    def square(number):
        painted.append(number)
        return pygame.Surface((300, 300), pygame.SRCALPHA)

    for number in (1, 2, 1, 3, 1, 2):
        square(number)
    assert painted == [1, 2, 3, 2]
