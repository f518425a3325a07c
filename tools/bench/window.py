"""Measure the real window, drawn in software: frame times, idle load and memory.

It needs a display; Xvfb will do. Memory is read from /proc, so that figure is for Linux alone.
"""

import argparse
import os
import statistics
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.guandan.matches import GuandanSetup
from game.guandan.plugin import GUANDAN
from game.shengji.plugin import SHENGJI

os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"

from game.app import App, start_pygame  # isort: skip
import pygame

from engine.shengji.rules import STANDARD
from engine.shengji.view import Phase
from game.career import events
from game.rooms import messages
from game.rooms.client import TableClient
from game.rooms.thinking import Thinker
from game.shengji.matches import ShengjiSetup

SIZE = (1920, 1080)
_FRAME_MS = 16


def _megabytes(field: str) -> float:
    lines = Path("/proc/self/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) * 1024 / 1e6


class _Bench:
    def __init__(self, home: Path, size: tuple[int, int]) -> None:
        start_pygame()
        self.app, self._scale = App(home, size=size), size[1] / SIZE[1]
        self.app.frame()
        self.app.finish_starting()
        self.app.manager.services.settings.counter_open = True

    @property
    def _client(self) -> TableClient:
        assert self.app.manager.tables.session is not None
        return self.app.manager.tables.session.client

    def _run(self, until: Callable[[], object]) -> list[float]:
        """Run the game's own loop, and time each frame that it draws, in milliseconds."""
        times = []
        while not until():
            began = time.perf_counter()
            drew = self.app.frame()
            if drew:
                times.append((time.perf_counter() - began) * 1000)
            self.app.rest(busy=drew)
        return times

    def _wait(self, seconds: float) -> list[float]:
        end = time.perf_counter() + seconds
        return self._run(lambda: time.perf_counter() > end)

    def idle_share(self) -> float:
        self._wait(4)
        processor, clock = time.process_time(), time.perf_counter()
        self._wait(10)
        return (time.process_time() - processor) / (time.perf_counter() - clock)

    def dealing(self) -> list[float]:
        self.app.manager.tables.sit_down(SHENGJI.new_match(ShengjiSetup()))
        return self._run(lambda: self._client.view.phase is not Phase.DEALING)

    def dealing_in_an_event(self) -> list[float]:
        """With the other tables of a duplicate event being played in the background."""
        manager, career = self.app.manager, self.app.manager.services.career
        manager.services.thinkers.make = Thinker
        career.enter(event := events.new_duplicate(SHENGJI, career.me, STANDARD, 8))
        manager.tables.sit_down(events.table_for(SHENGJI, event, events.board_table(0, 0), career.me))
        return self._run(lambda: self._client.view.phase is not Phase.DEALING or not career.busy)

    def play_to_my_turn(self) -> None:
        self._client.send(messages.SetAuto(0, True))
        self._run(lambda: self._client.view.phase is Phase.PLAYING)
        self._client.send(messages.SetAuto(0, False))
        self._run(lambda: self._client.my_turn and not self._client.state.auto)

    def thinking(self, thinker: Thinker) -> tuple[list[float], list[float]]:
        """The frames of a deal among four masters: those drawn during a search, and all of them."""
        self._client.send(messages.SetAuto(0, True))
        searching: list[float] = []
        every: list[float] = []
        while self._client.view.phase is not Phase.OVER:
            # A still table draws nothing, so the pointer runs along the hand to keep frames coming.
            position = [round(at * self._scale) for at in (time.perf_counter() * 500 % 900 + 500, 930)]
            pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=position))
            began, busy = time.perf_counter(), thinker.busy
            drew = self.app.frame()
            if drew:
                every.append((time.perf_counter() - began) * 1000)
                if busy:
                    searching.append(every[-1])
            self.app.rest(busy=drew)
        return searching, every

    def guandan(self) -> list[float]:
        """Two deals from the shuffle on, in which the hand is arranged afresh every three seconds."""
        self.app.manager.services.thinkers.make = Thinker
        self.app.manager.tables.sit_down(GUANDAN.new_match(GuandanSetup(max_deals=2)))
        times: list[float] = []
        while self._client.view.match_winner is None:
            self._client.send(messages.NextDeal())
            self._client.send(messages.SetAuto(0, True))
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_t, mod=0))
            pygame.event.post(pygame.Event(pygame.KEYUP, key=pygame.K_t, mod=0))
            times += self._wait(3)
        return times

    def memory_by_deal(self, deals: int) -> list[float]:
        """Whole deals, drawn in full, with the clock turned forward between frames."""
        sizes: list[float] = []
        while len(sizes) < deals:
            if self._client.view.phase is Phase.OVER:
                for _ in range(12):
                    self._hurried_frame()
                sizes.append(_megabytes("VmRSS"))
                if self._client.view.match_winner is None:
                    self._client.send(messages.NextDeal())
                else:
                    self.app.manager.tables.play_again()
            if not self._client.state.auto:
                self._client.send(messages.SetAuto(0, True))
            self._hurried_frame()
        return sizes

    def _hurried_frame(self) -> None:
        self.app.router.advance(0.5)
        self.app.frame()


def _report_frames(name: str, times: list[float]) -> bool:
    quick = sum(each < _FRAME_MS for each in times) / len(times)
    centiles = statistics.quantiles(times, n=100)
    spread = f"median {centiles[49]:.1f} ms, 99th percentile {centiles[98]:.1f} ms"
    return _report(name, f"{quick:.2%} of {len(times)} frames under {_FRAME_MS} ms; {spread}", quick >= 0.99)


def _report(name: str, figures: str, met: bool) -> bool:
    print(f"{'ok  ' if met else 'MISS'} {name:22} {figures}", flush=True)
    return met


def _measure(home: Path, size: tuple[int, int], deals: int) -> list[bool]:
    met, bench, thinker = [], _Bench(home, size), Thinker()
    surface = bench.app.window.get_surface()
    audio = "on" if bench.app.manager.services.sound.speaker else "off"
    print(f"     {surface.get_width()}×{surface.get_height()}, {pygame.display.get_driver()}, sound {audio}")
    share = bench.idle_share()
    met.append(_report("waiting in the lobby", f"{share:.1%} of a core", share < 0.03))
    dealing = bench.dealing()
    bench.app.manager.services.thinkers.make = lambda: thinker
    met.append(_report_frames("dealing", dealing + bench.dealing()))
    bench.play_to_my_turn()
    share = bench.idle_share()
    met.append(_report("waiting at the table", f"{share:.1%} of a core", share < 0.03))
    searching, every = bench.thinking(thinker)
    met += [_report_frames("while master thinks", searching), _report_frames("a whole deal", every)]
    met.append(_report_frames("two deals of Guandan", bench.guandan()))
    if deals:
        bench.app.manager.services.thinkers.make = partial(Thinker, think_ms=5)
        bench.app.manager.tables.sit_down(SHENGJI.new_match(ShengjiSetup()))
        sizes, peak = bench.memory_by_deal(deals), _megabytes("VmHWM")
        marks = sorted({0, *range(9, deals, 10), deals - 1})
        listed = ", ".join(f"{sizes[at]:.0f} after {at + 1}" for at in marks)
        flat = sizes[-1] < 1.05 * sizes[deals // 5]
        met.append(_report("memory, MB", f"peak {peak:.0f}; {listed} deals", peak < 250 and flat))
    met.append(_report_frames("dealing in an event", bench.dealing_in_an_event()))
    bench.app.manager.nav.quit()
    bench.app.manager.close_files()
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=50, help="for the memory figure; 0 leaves it out")
    parser.add_argument("--size", type=int, nargs=2, default=SIZE, metavar=("WIDTH", "HEIGHT"))
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        return not all(_measure(Path(folder), tuple(args.size), args.deals))


if __name__ == "__main__":
    raise SystemExit(main())
