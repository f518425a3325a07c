"""Phones in Chromium that tap anything, tap twice, reload and drop, at a server that is killed now and then.

After each spell of that, plain taps must move on every table at which a phone sits.
"""

import argparse
import json
import random
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from playwright.sync_api import Browser

from game.games import GAMES
from tests.support.browser_phone import SIDEWAYS, SMALL, USUAL, BrowserPhone
from tests.support.chromium import launch_chromium
from tests.support.served import Server

_PHONES, _SPELLS_A_TABLE = 3, 4
# A table has moved on after so many actions, or when it begins a deal or a match.
_ACTIONS_WANTED = 12
# The computer covers for an absent phone after a minute.
_PATIENCE_SECONDS = 150
# In the order in which a family that wants to play would reach for them.
_ONWARD = ("grant:", "again", "next", "standings", "result", "claim:", "join", "watch", "return:")
_LEAVING = ("leave", "other", "remove")
# Chromium's offline mode leaves open sockets alone, so the page's are noted in order to be cut.
_NOTED_SOCKETS = """WebSocket = class extends WebSocket {
    constructor(address) { super(address); window.socket = this; }
}"""
_SWITCHED_OFF = "ERR_INTERNET_DISCONNECTED"


class PageMonkey:
    """`done` counts what it has done, by kind."""

    def __init__(self, browser: Browser, server: Server, seed: int) -> None:
        self._browser, self._server, self._chance = browser, server, random.Random(seed)
        self._errors: list[object] = []
        self._phones: list[BrowserPhone] = []
        self.done: Counter[str] = Counter()

    def visit_table(self, game: str, steps: int, spells: int = _SPELLS_A_TABLE) -> None:
        with ExitStack() as stack:
            self._phones = [self._new_phone(stack) for _ in range(_PHONES)]
            self._open_table(game)
            for _ in range(spells):
                for _ in range(steps):
                    self._meddle(self._chance.choice(self._phones))
                self._prove_a_way_on()
                self.done["proofs"] += 1
        errors = [it for it in self._errors if _SWITCHED_OFF not in str(it)]
        errors += (it.read_text("utf-8") for it in self._server.home.glob("logs/crash-*.txt"))
        if errors:
            raise RuntimeError(f"the page or the server went wrong: {errors}")

    def _new_phone(self, stack: ExitStack) -> BrowserPhone:
        locale = self._chance.choice(("en-GB", "zh-CN"))
        phone = BrowserPhone(self._browser, self._chance.choice((SMALL, USUAL)), locale, self._errors)
        stack.callback(phone.context.close)
        phone.context.add_init_script(_NOTED_SOCKETS)
        return phone

    def _open_table(self, game: str) -> None:
        owner, *friends = self._phones
        owner.open(self._server.address)
        owner.press("open")
        owner.tap('[data-name="game"]')
        owner.press(f"game:{game}", "start", "join")
        owner.page.wait_for_url(lambda url: "?" in url)
        self._link = owner.page.url
        for phone in friends:
            phone.open(self._link)
            phone.press("join")

    def _meddle(self, phone: BrowserPhone) -> None:
        ways: dict[Callable[[BrowserPhone], None], float] = {
            self._go_on: 40,
            self._press: 20,
            self._double_tap: 12,
            self._tap_anywhere: 8,
            self._tap_card: 8,
            self._reload: 4,
            self._drop: 3,
            self._go_back: 2,
            self._turn: 2,
            self._kill_server: 0.4,
        }
        (way,) = self._chance.choices(list(ways), list(ways.values()))
        self.done[way.__name__.strip("_")] += 1
        way(phone)

    def _any_button(self, phone: BrowserPhone) -> list[str]:
        """One or none. Leaving is rarer, or few would stay."""
        offered = phone.offered
        return (
            self._chance.choices(offered, [0.1 if it in _LEAVING else 1 for it in offered]) if offered else []
        )

    def _press(self, phone: BrowserPhone) -> None:
        for name in self._any_button(phone):
            phone.tap(f'[data-name="{name}"]:enabled')

    def _double_tap(self, phone: BrowserPhone) -> None:
        for name in self._any_button(phone):
            phone.double_tap(name, self._chance.choice((0.05, 0.2, 0.35, 0.6)))

    def _tap_anywhere(self, phone: BrowserPhone) -> None:
        size = phone.page.viewport_size
        assert size is not None
        phone.page.touchscreen.tap(*(self._chance.uniform(0, it) for it in (size["width"], size["height"])))

    def _tap_card(self, phone: BrowserPhone) -> None:
        phone.tap(f"#hand .card:nth-child({self._chance.randint(1, max(1, len(phone.hand)))})")

    def _reload(self, phone: BrowserPhone) -> None:
        phone.reload()

    def _drop(self, phone: BrowserPhone) -> None:
        """It taps while it is cut off, and the others play on."""
        phone.context.set_offline(True)
        phone.page.evaluate("socket.close()")
        for _ in range(self._chance.randint(1, 6)):
            self._tap_anywhere(phone)
            self._go_on(self._chance.choice([it for it in self._phones if it is not phone]))
        phone.context.set_offline(False)
        phone.wait_for_host()

    def _go_back(self, phone: BrowserPhone) -> None:
        """Only while the page holds on to Back: otherwise it would rightly leave the page."""
        phone.page.evaluate("history.state && history.back()")
        phone.page.wait_for_timeout(100)
        if not phone.page.url.startswith(self._server.address):
            phone.page.goto(self._link)
            phone.wait_for_host()

    def _turn(self, phone: BrowserPhone) -> None:
        width, height = self._chance.choice((SMALL, USUAL, SIDEWAYS))
        phone.page.set_viewport_size({"width": width, "height": height})

    def _kill_server(self, phone: BrowserPhone) -> None:
        self._server.kill_and_restart()
        for each in self._phones:
            each.wait_for_host()

    def _go_on(self, phone: BrowserPhone) -> None:
        offered = phone.offered
        onward = [it for start in _ONWARD for it in offered if it.startswith(start) and it != "next_play"]
        if phone.faces('[data-name="ready"].gold'):
            onward.insert(0, "ready")
        elif "close" in offered and "yes" not in offered and "scores" not in offered:
            onward.append("close")
        if onward:
            phone.tap(f'[data-name="{onward[0]}"]:enabled')
        else:
            phone.move()

    def _progress(self, code: str) -> tuple[tuple[int, int], int] | None:
        """The table's match and deal, and the actions in that deal. None if there is no such table."""
        with suppress(FileNotFoundError):
            table = json.loads((self._server.home / "served" / f"{code}.json").read_bytes())
            record = table["record"] or {}
            deals = record.get("deals") or record.get("rounds") or []
            return (table["match"], len(deals)), len(deals[-1]["actions"]) if deals else 0
        return None

    def _has_moved_on(self, code: str, since: tuple[tuple[int, int], int]) -> bool:
        now = self._progress(code)
        return now is not None and (now[0] != since[0] or now[1] >= since[1] + _ACTIONS_WANTED)

    def _prove_a_way_on(self) -> None:
        for phone in self._phones:
            if "?" not in phone.page.url:
                phone.page.goto(self._link)
                phone.wait_for_host()
        codes = {phone.page.url.partition("?")[2] for phone in self._phones}
        waiting = {code: progress for code in codes if (progress := self._progress(code))}
        end = time.monotonic() + _PATIENCE_SECONDS
        while waiting := {code: it for code, it in waiting.items() if not self._has_moved_on(code, it)}:
            if time.monotonic() > end:
                pages = "\n\n".join(f"{it.page.url} {it.offered}\n{it.text}" for it in self._phones)
                raise RuntimeError(f"a table is stuck: {waiting}\n\n{pages}")
            for phone in self._phones:
                self._go_on(phone)
            time.sleep(0.1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=9, help="the games take turns")
    parser.add_argument("--steps", type=int, default=100, help="in each of a table's four spells")
    parser.add_argument("--seed", type=int, default=0, help="fixes the monkey's choices, but not the cards")
    args = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Server(Path(folder))) as server,
        launch_chromium() as browser,
    ):
        monkey = PageMonkey(browser, server, args.seed)
        for number in range(args.tables):
            monkey.visit_table(game := list(GAMES)[number % len(GAMES)], args.steps)
            print(f"table {number + 1}, of {game}, could always be moved on", flush=True)
    print(", ".join(f"{count} {name}" for name, count in monkey.done.most_common()))


if __name__ == "__main__":
    main()
