"""Chromium, kept to loopback."""

import os
import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from playwright.sync_api import Browser

# Nothing but loopback resolves, so the browser cannot call its makers.
_ONLY_LOOPBACK = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


@contextmanager
def launch_chromium() -> Iterator["Browser"]:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        path = (
            shutil.which(os.environ.get("CHROME_BIN", ""))
            or shutil.which("chromium")
            or playwright.chromium.executable_path
        )
        with closing(playwright.chromium.launch(executable_path=path, args=[_ONLY_LOOPBACK])) as browser:
            yield browser
