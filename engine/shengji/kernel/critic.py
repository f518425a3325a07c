"""The critic: given every card, it foresees how the deal ends if all follow the policy."""

import cython

from engine.search.network import Network
from engine.shengji.kernel.features import Features
from engine.shengji.kernel.table import Table
from engine.shengji.kernel.trunk import Trunk

if not cython.compiled:
    from engine.search.constants import POINTS, RESULTS, UNITS
    from engine.search.inline import zeros
    from engine.search.vectors import dense, encode, half_sum
    from engine.shengji.kernel.constants import BAGS, RESULT, SUITS, TRUMPS
    from engine.shengji.kernel.layout import Layer


class Critic:
    """`judge` leaves a seat's expected `results`, as `Table.result` defines them."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self.runs = 0
        self.features = Features()
        self.trunk = Trunk("CRITIC")
        self.codes = [[0] * UNITS for _ in range(BAGS)]
        self.nothing = zeros(UNITS)
        self.of_trumps = zeros(UNITS)
        self.outputs = zeros(UNITS)
        self.results = zeros(RESULTS)

    def judge(self, table: Table, seat: int) -> None:
        if not table.cards_left:
            for kind in range(RESULTS):
                self.results[kind] = table.result(seat, kind)
            return
        self.runs += 1
        self.features.describe_all(table)
        bits, weights, layers = self.network.bits, self.network.weights, self.network.layers
        for bag in range(BAGS):
            first, last = self.features.starts[bag], self.features.starts[bag + 1]
            encode(bits, weights, self.codes[bag], self.nothing, self.features.rows, first, last)
        dense(bits, layers, self.of_trumps, self.nothing, self.codes[TRUMPS], Layer.CRITIC_TRUMPS.first)
        half_sum(self.trunk.sides, self.codes[0], self.codes[1], self.codes[2], self.codes[3])
        self.trunk.run(
            self.network, self.of_trumps, self.codes[SUITS], self.codes[table.led_suit], table.played > 0
        )
        dense(bits, layers, self.outputs, self.nothing, self.trunk.total, Layer.CRITIC_OUTPUT.first)
        for kind in range(RESULTS):
            self.results[kind] = self.outputs[table.after_turn(seat) * RESULTS + kind] / (1.0 * RESULT)
        # The network gives only the points that are still to come.
        self.results[POINTS] += table.result(seat, POINTS)
