import os

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

from engine.bots.master import race
from game.i18n import set_language
from game.selftest.rig import Rig

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _isolated(tmp_path, monkeypatch):
    monkeypatch.setenv("TIENIU_HOME", str(tmp_path))
    set_language("en")


@pytest.fixture
def rig(tmp_path):
    return Rig(tmp_path, pixels=False)


@pytest.fixture
def stopped_clock(monkeypatch):
    """Seeded searches then end by their work alone, however busy the machine is."""
    monkeypatch.setattr(race, "time", SimpleNamespace(perf_counter=lambda: 0.0))
