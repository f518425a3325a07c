import os
import shutil
from contextlib import closing

import pytest

from tests.support.window_host import WindowHost


@pytest.fixture(scope="session")
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        path = (
            shutil.which(os.environ.get("CHROME_BIN", ""))
            or shutil.which("chromium")
            or playwright.chromium.executable_path
        )
        # Nothing but loopback resolves, so the browser cannot call its makers.
        only_loopback = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        with closing(playwright.chromium.launch(executable_path=path, args=[only_loopback])) as browser:
            yield browser


@pytest.fixture
def host(tmp_path, chromium):
    with closing(WindowHost(tmp_path, chromium)) as host:
        yield host
        assert host.errors == []
