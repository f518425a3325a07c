"""Time every click of the tour of screens, from the press to the finished frame.

The tour has no threads, so a hint's or a review's search counts here, though a player would not wait on it.
"""

import argparse
import statistics
import time
from unittest.mock import patch

from game.selftest.driver import Driver
from game.ui.kit.box import Point
from tests.support.tour import visit_screens

_SLOWEST_LISTED = 10


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, nargs=2, default=(1920, 1080), metavar=("WIDTH", "HEIGHT"))
    clicks: list[tuple[float, str]] = []
    click_at = Driver.click_at

    def timed_click(driver: Driver, point: Point) -> None:
        before, began = type(driver.nav.top).__name__, time.perf_counter()
        click_at(driver, point)
        clicks.append((1000 * (time.perf_counter() - began), f"{before} to {type(driver.nav.top).__name__}"))

    with patch.object(Driver, "click_at", timed_click):
        visit_screens(tuple(parser.parse_args().size), "zh", lambda name, rig: None)
    centiles = statistics.quantiles((milliseconds for milliseconds, _where in clicks), n=100)
    print(f"{len(clicks)} clicks: median {centiles[49]:.0f} ms, 99th percentile {centiles[98]:.0f} ms")
    for milliseconds, where in sorted(clicks, reverse=True)[:_SLOWEST_LISTED]:
        print(f"{milliseconds:5.0f} ms  {where}")


if __name__ == "__main__":
    main()
