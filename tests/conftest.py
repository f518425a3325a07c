import errno
import os

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

from types import SimpleNamespace

import pygame
import pytest
from hypothesis import HealthCheck, settings

from engine.search import budget as search
from game.i18n import set_language
from game.ui.kit import backdrop
from tests.support.memory_transport import MemoryTransport
from tests.support.rig import Rig

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _isolated(tmp_path, monkeypatch):
    monkeypatch.setenv("TIENIU_HOME", str(tmp_path))
    set_language("en")


@pytest.fixture
def no_scenery(monkeypatch):
    """Decoding the paintings is the slowest part of a new window size, and these tests read no pixels."""
    monkeypatch.setattr(backdrop, "_backdrop", lambda *_: pygame.Surface((1, 1)))


@pytest.fixture
def rig(tmp_path, no_scenery):
    return Rig(tmp_path, pixels=False)


@pytest.fixture
def transport(tmp_path):
    transport = MemoryTransport(tmp_path / "hosted")
    transport.host()
    return transport


@pytest.fixture
def disk(monkeypatch):
    """While its `full` is set, no JSON file can be written."""
    state = SimpleNamespace(full=False)

    def fsync(descriptor):
        if state.full:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", fsync)
    return state


@pytest.fixture
def stopped_clock(monkeypatch):
    """Seeded searches then end by their work alone, however busy the machine is."""
    monkeypatch.setattr(search, "time", SimpleNamespace(perf_counter=lambda: 0.0))
