"""The self-test must notice a broken copy. `.ci/run` runs all of it, in the frozen app."""

import shutil

import pygame
import pytest

from game.resources import ASSETS
from game.selftest import asset_checks, checks
from game.sound import effects as audio


@pytest.fixture
def assets(tmp_path, monkeypatch):
    copy = shutil.copytree(ASSETS, tmp_path / "assets", ignore=shutil.ignore_patterns("*.webp", "*.otf"))
    index = copy / "art" / "index.txt"
    index.write_text("\n".join(name for name in index.read_text().split() if not name.endswith(".webp")))
    for module in (asset_checks, audio):
        monkeypatch.setattr(module, "ASSETS", copy)
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(
        checks, "CHECKS", {name: checks.CHECKS[name] for name in ("pictures", "sounds", "words")}
    )
    yield copy
    pygame.mixer.quit()


def test_the_index_lists_every_picture():
    pictures = {path.relative_to(ASSETS / "art").as_posix() for path in (ASSETS / "art").rglob("*.*")}
    assert set((ASSETS / "art" / "index.txt").read_text().split()) == pictures - {"index.txt"}


def test_a_whole_copy_passes_and_says_whether_the_kernel_is_compiled(assets, capsys):
    assert checks.run() == 0
    assert ("kernel: compiled" in capsys.readouterr().out) == checks.COMPILED


@pytest.mark.slow
@pytest.mark.parametrize("name", ["art/characters/snake-dismayed.svg", "art/icon.png", "sounds/kitty.wav"])
@pytest.mark.parametrize(
    "harm", [lambda path: path.unlink(), lambda path: path.write_text("x")], ids=["gone", "garbled"]
)
def test_a_missing_or_garbled_asset_fails_it_by_name(assets, capsys, name, harm):
    harm(assets / name)
    assert checks.run() == 1
    (failed,) = (line for line in capsys.readouterr().out.splitlines() if line.startswith("FAILED"))
    assert name.rpartition("/")[2] in failed
