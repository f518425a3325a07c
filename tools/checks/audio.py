"""Capture the sound of a deal in the real window, and find in it each clip that the table called for."""

import argparse
import os
import tempfile
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.scenes.shengji.scoring import ScoringScene

from game.app import App, start_pygame  # isort: skip
import pygame

from game.rooms import messages
from game.settings import LOUDEST, Settings
from game.shengji.matches import ShengjiSetup
from game.shengji.plugin import SHENGJI
from game.sound.effects import SAMPLE_RATE
from game.sound.speech import Speech

Wave = NDArray[np.float64]
_WINDOW = SAMPLE_RATE // 50
_LOOK_AHEAD = SAMPLE_RATE
# Effects sound at the same time, so even the right clip does not match in full.
_FOUND = 0.6


class _Noting(Speech):
    def __init__(self, settings: Settings, capture: Path) -> None:
        super().__init__(settings)
        self._capture = capture
        self.played: list[tuple[int, Path]] = []

    def play(self, path: Path, *, own: bool) -> None:
        self.played.append((self._capture.stat().st_size // 4, path))
        super().play(path, own=own)


def _left_channel(raw: bytes) -> Wave:
    return np.frombuffer(raw[: len(raw) // 4 * 4], np.int16)[::2] / 2**15


def _play_a_deal(home: Path, capture: Path) -> list[tuple[int, Path]]:
    start_pygame()
    app = App(home)
    manager, settings = app.manager, app.manager.services.settings
    manager.services.preferences.change("language", "zh")
    settings.voice_volume = settings.effects_volume = settings.chime_volume = LOUDEST
    settings.seat_voices, settings.play_speed = {1: "sichuan", 3: "henan"}, "fast"
    app.finish_starting()
    manager.services.voice.speech_player = speech = _Noting(settings, capture)
    manager.tables.sit_down(SHENGJI.new_match(ShengjiSetup()))
    assert manager.tables.session is not None
    manager.tables.session.client.send(messages.SetAuto(0, True))
    while not (isinstance(scene := manager.nav.scene, ScoringScene) and scene.effects.clock > 6):
        app.rest(busy=app.frame())
    manager.nav.quit()
    manager.close_files()
    return speech.played


def _find(clip: Wave, stretch: Wave) -> tuple[float, float]:
    """How well the clip matches its best place in the stretch, and its loudness there in dB."""
    size = stretch.size + clip.size
    at = int(
        np.fft.irfft(np.fft.rfft(stretch, size) * np.fft.rfft(clip, size).conj(), size)[:_LOOK_AHEAD].argmax()
    )
    there = stretch[at : at + clip.size]
    levels = np.sqrt((clip[: clip.size // _WINDOW * _WINDOW].reshape(-1, _WINDOW) ** 2).mean(axis=1))
    loudness = np.sqrt((levels[levels > levels.max() / 10] ** 2).mean()) * (there @ clip) / (clip @ clip)
    return float(np.corrcoef(there, clip)[0, 1]), float(20 * np.log10(abs(loudness)))


def main() -> int:
    argparse.ArgumentParser(description=__doc__).parse_args()
    with tempfile.TemporaryDirectory() as folder:
        capture = Path(folder) / "capture.raw"
        os.environ.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(capture))
        played = _play_a_deal(Path(folder), capture)
        clips = [_left_channel(pygame.mixer.Sound(path).get_raw()) for _at, path in played]
        pygame.mixer.quit()
        sound = _left_channel(capture.read_bytes())
    found = [
        _find(clip, sound[at : at + clip.size + _LOOK_AHEAD])
        for (at, _path), clip in zip(played, clips, strict=True)
    ]
    print(*(f"{at / SAMPLE_RATE:.0f} s {path.parent.name}/{path.stem}" for at, path in played), sep=", ")
    matches, levels = zip(*found, strict=True)
    right, peak = sum(match > _FOUND for match in matches), float(np.abs(sound).max())
    print(f"{right} of {len(played)} clips found, the worst with a correlation of {min(matches):.2f}")
    print(f"loudness from {min(levels):.1f} to {max(levels):.1f} dB; peak {peak:.2f} of full scale")
    return right < len(played) or peak >= 1


if __name__ == "__main__":
    raise SystemExit(main())
