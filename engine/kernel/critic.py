"""The critic: given every card, it foresees how the deal ends if all follow the policy."""

from engine.kernel.features import Features
from engine.kernel.network import Network
from engine.kernel.table import Table
from engine.kernel.trunk import Trunk

try:
    import cython
except ImportError:
    from engine.kernel import no_cython as cython  # type: ignore[no-redef]

if not cython.compiled:
    from engine.kernel.inline import RESULT, RESULTS, UNITS, zeros
    from engine.kernel.vectors import add_block, clear


class Critic:
    """`judge` leaves a seat's expected `results`, as `Table.result` defines them."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self.runs = 0
        self.features = Features()
        self.trunk = Trunk(network, 4, 9)
        self.outputs = zeros(UNITS)
        self.results = zeros(RESULTS)

    def judge(self, table: Table, seat: int) -> None:
        if not table.cards_left:
            for kind in range(RESULTS):
                self.results[kind] = table.result(seat, kind)
            return
        self.runs += 1
        self.features.describe_all(table)
        self.trunk.run(self.features)
        clear(self.outputs)
        add_block(self.network.bits, self.outputs, self.trunk.hidden, self.network.blocks, 15)
        for kind in range(RESULTS):
            self.results[kind] = self.outputs[table.after_turn(seat) * RESULTS + kind] / (1.0 * RESULT)
        # The network gives only the points that are still to come.
        self.results[2] += table.result(seat, 2)
