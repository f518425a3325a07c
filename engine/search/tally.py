"""One thread's results since it last reported to the race."""

import cython

from engine.search.race import Race

if not cython.compiled:
    from engine.search.constants import MAX_CANDIDATES, RESULTS


class Tally:
    """Moves go by their place among the race's live ones."""

    def __init__(self) -> None:
        self.count = self.worlds = 0
        self.latest = [0.0 for _ in range(MAX_CANDIDATES)]
        self.sums = [0.0 for _ in range(MAX_CANDIDATES)]
        self.kinds = [[0.0] * MAX_CANDIDATES for _ in range(RESULTS)]
        self.products = [[0.0] * MAX_CANDIDATES for _ in range(MAX_CANDIDATES)]

    def clear(self, count: int) -> None:
        self.count, self.worlds = count, 0
        for at in range(count):
            self.sums[at] = 0.0
            for kind in range(RESULTS):
                self.kinds[kind][at] = 0.0
            for other in range(count):
                self.products[at][other] = 0.0

    def add(self, at: int, worth: float, results: list[float]) -> None:
        self.latest[at] = worth
        for kind in range(RESULTS):
            self.kinds[kind][at] += results[kind]

    def end_world(self) -> None:
        self.worlds += 1
        for at in range(self.count):
            self.sums[at] += self.latest[at]
            for other in range(self.count):
                self.products[at][other] += self.latest[at] * self.latest[other]

    def report(self, race: Race) -> None:
        race.worlds = race.worlds + self.worlds
        for at in range(race.alive):
            move = race.live[at]
            race.sums[move] = race.sums[move] + self.sums[at]
            for kind in range(RESULTS):
                race.results[kind][move] = race.results[kind][move] + self.kinds[kind][at]
            for other in range(race.alive):
                rival = race.live[other]
                race.products[move][rival] = race.products[move][rival] + self.products[at][other]
