"""Time loading the phones' page, and taps in each game, alone at a server and among ten tables."""

import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from playwright.sync_api import Browser

from game.games import GAMES
from tests.support.browser_phone import USUAL, BrowserPhone
from tests.support.chromium import launch_chromium
from tests.support.served import Server

_TAPS = 20
# From the touch to the frame after the host's answer, by the page's own clock.
_STOPWATCH = """() => {
    window.waits = [];
    let touched = 0;
    addEventListener("pointerup", () => { touched = Date.now(); }, true);
    new MutationObserver(() => {
        if (!touched || document.body.ariaBusy !== "false") return;
        const began = touched;
        touched = 0;
        requestAnimationFrame(() => waits.push(Date.now() - began));
    }).observe(document.body, {attributeFilter: ["aria-busy"]});
}"""
_KILOBYTES = """performance.getEntries().reduce((sum, it) => sum + (it.transferSize || 0), 0) / 1000"""


def _milliseconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - began)


def _sit_alone(browser: Browser, server: Server, game: str) -> tuple[BrowserPhone, float]:
    """Also how long the first load took."""
    phone = BrowserPhone(browser, USUAL, "zh-CN", [])
    loading = _milliseconds(lambda: phone.open(server.address))
    phone.press("alone")
    phone.tap('[data-name="game"]')
    phone.press(f"game:{game}", "start")
    phone.page.wait_for_selector('[data-name="menu"]')
    return phone, loading


def _measure(browser: Browser, server: Server, game: str) -> str:
    phone, loading = _sit_alone(browser, server, game)
    with closing(phone.context):
        phone.page.evaluate(_STOPWATCH)
        while len(waits := phone.page.evaluate("waits")) < _TAPS:
            phone.tap('[data-name="next"], [data-name="again"], [data-name="standings"], [data-name="ready"]')
            phone.move()
            time.sleep(0.05)
        size = phone.page.evaluate(_KILOBYTES)
        reloading = _milliseconds(phone.reload)
    taps = f"a tap: median {statistics.median(waits):.0f} ms, slowest {max(waits)} ms"
    return f"{game:8} first load {loading:.0f} ms; reload {reloading:.0f} ms; {size:.0f} KB; {taps}"


def main() -> None:
    with launch_chromium() as browser:
        for others in (0, 9):
            print(f"with {others} other tables")
            with tempfile.TemporaryDirectory() as folder, closing(Server(Path(folder))) as server:
                for number in range(others):
                    other, _loading = _sit_alone(browser, server, list(GAMES)[number % len(GAMES)])
                    other.press("menu", "auto")
                for game in GAMES:
                    print(_measure(browser, server, game), flush=True)


if __name__ == "__main__":
    main()
