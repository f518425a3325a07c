import wave
from types import SimpleNamespace

import numpy as np
import pygame
import pytest

from game.resources import ASSETS
from game.settings import Settings
from game.sound import effects as audio
from game.sound.effects import CUES, open_speaker
from tests.support.helpers import sit
from tests.support.positions import stacked
from tools.assets import sounds


@pytest.fixture
def audio_driver(monkeypatch):
    pygame.mixer.quit()
    yield lambda name: monkeypatch.setenv("SDL_AUDIODRIVER", name)
    pygame.mixer.quit()


def test_the_bundled_sounds_are_what_the_generator_makes_and_start_and_end_in_silence():
    made = sounds.effects()
    assert set(made) == set(CUES) == {path.stem for path in (ASSETS / "sounds").iterdir()}
    for cue, (sound, peak) in made.items():
        with wave.open(str(ASSETS / "sounds" / f"{cue}.wav")) as file:
            stored = np.frombuffer(file.readframes(file.getnframes()), np.int16)
        assert np.abs(stored - sounds.samples(sound, peak)).max() <= 1
        assert stored[0] == stored[-1] == 0 and 3000 < np.abs(stored).max() < 2**14


def test_with_no_audio_device_there_is_no_speaker_and_the_game_goes_on(rig, audio_driver):
    audio_driver("no-such-driver")
    rig.services.sound.speaker = open_speaker(rig.settings)
    assert rig.services.sound.speaker is None
    sit(rig, stacked({}))
    rig.play_hint()
    assert rig.view.table


def test_on_windows_a_missing_device_is_not_waited_for(monkeypatch):
    windll = SimpleNamespace(winmm=SimpleNamespace(waveOutGetNumDevs=lambda: 0))
    monkeypatch.setattr(audio, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(audio, "ctypes", SimpleNamespace(windll=windll))
    monkeypatch.delenv("SDL_AUDIODRIVER", raising=False)
    monkeypatch.setattr(pygame.mixer, "init", lambda *_, **__: pytest.fail("the mixer was started"))
    assert open_speaker(Settings()) is None


def test_the_chime_and_the_effects_have_a_volume_each(audio_driver):
    audio_driver("dummy")
    settings = Settings(effects_volume=0, chime_volume=10)
    play = open_speaker(settings)
    # A channel that an earlier test kept for speech stays kept, even after the mixer quits.
    pygame.mixer.set_reserved(0)
    play("win")
    assert not pygame.mixer.get_busy()
    settings.effects_volume = 5
    # The long sound comes first, since the chime is soon over.
    play("win")
    play("turn")
    chime, effect = (pygame.mixer.Channel(index).get_sound().get_volume() for index in (1, 0))
    assert 0 < effect < chime == 1


def test_the_chime_rings_once_when_the_turn_comes(rig):
    sit(rig, stacked({}, dealer=1))
    rig.wait_for("confirm")
    assert rig.heard.count("play") == 3 and "turn" not in rig.heard
    rig.click("hint")
    for _ in range(3):
        rig.wait(5)
    assert rig.heard.count("turn") == 1
