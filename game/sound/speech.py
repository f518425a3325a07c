"""Playing spoken clips, on a channel of their own."""

import math
from array import array
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path

import pygame

from game.settings import Settings
from game.sound.effects import SAMPLE_RATE, volume_at

# With the effects' peak, this stays below full scale at any volume.
_HEADROOM = 0.8
# Those of the clips that ship, as shares of full scale.
_LOUDNESS, _PEAK = 0.11, 0.8
_FULL_SCALE = 2**15
_LONGEST_OWN_SECONDS, _LONGEST_LEAD_IN_SECONDS = 5, 10
_WINDOWS_A_SECOND = 50


def _evened(sound: pygame.mixer.Sound) -> pygame.mixer.Sound | None:
    """A home recording without its silent ends, cut to length, and as loud as the other voices."""
    rate, _format, channels = pygame.mixer.get_init() or (SAMPLE_RATE, 0, 2)
    window = rate // _WINDOWS_A_SECOND * channels
    most = (_LONGEST_OWN_SECONDS + _LONGEST_LEAD_IN_SECONDS) * _WINDOWS_A_SECOND * window
    samples = array("h", sound.get_raw()[: 2 * most])
    # Every seventh sample is enough to judge a level by, and takes in both channels.
    parts = (samples[at : at + window : 7] for at in range(0, len(samples), window))
    levels = [math.hypot(*part) / math.sqrt(len(part)) for part in parts]
    floor = max(30, max(levels, default=0) / 10)
    loud = [at for at, level in enumerate(levels) if level > floor]
    if not loud:
        return None
    first = max(0, loud[0] - 4)
    samples = samples[
        first * window : min(loud[-1] + 8, first + _LONGEST_OWN_SECONDS * _WINDOWS_A_SECOND) * window
    ]
    loudness = math.hypot(*(levels[at] for at in loud)) / math.sqrt(len(loud))
    gain = _FULL_SCALE * min(_LOUDNESS / loudness, _PEAK / max(1, max(samples), -min(samples)))
    return pygame.mixer.Sound(buffer=array("h", [int(sample * gain) for sample in samples]))


@lru_cache(maxsize=12)
def _load(path: Path, own: bool, _changed: int) -> pygame.mixer.Sound | None:
    try:
        with path.open("rb") as file:
            sound = pygame.mixer.Sound(file)
    except (OSError, pygame.error):
        return None
    return _evened(sound) if own else sound


@lru_cache(maxsize=2048)
def _length(path: Path, own: bool, changed: int) -> float | None:
    sound = _load(path, own, changed)
    return sound.get_length() if sound else None


def _changed(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return 0


class Speech:
    """Needs the mixer to be open."""

    def __init__(self, settings: Settings) -> None:
        pygame.mixer.set_reserved(1)
        self._settings, self._channel = settings, pygame.mixer.Channel(0)
        self._decoder = ThreadPoolExecutor(1, thread_name_prefix="speech")
        self._decoding: dict[Path, Future[pygame.mixer.Sound | None]] = {}

    def is_decoded(self, path: Path, *, own: bool) -> bool:
        if path not in self._decoding:
            self._decoding = {path: self._decoder.submit(_load, path, own, _changed(path))}
        return self._decoding[path].done()

    def length_of(self, path: Path, *, own: bool) -> float | None:
        return _length(path, own, _changed(path))

    def play(self, path: Path, *, own: bool) -> None:
        if sound := _load(path, own, _changed(path)):
            sound.set_volume(_HEADROOM * volume_at(self._settings.voice_volume))
            self._channel.play(sound)

    def stop(self) -> None:
        self._channel.fadeout(80)
