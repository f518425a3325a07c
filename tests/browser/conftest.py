from contextlib import closing

import pytest

from tests.support.chromium import launch_chromium
from tests.support.window_host import WindowHost


@pytest.fixture(scope="session")
def chromium():
    with launch_chromium() as browser:
        yield browser


@pytest.fixture
def host(tmp_path, chromium):
    with closing(WindowHost(tmp_path, chromium)) as host:
        yield host
        assert host.errors == []
