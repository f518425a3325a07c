"""The layers that turn a position's features into one vector, in the policy and in the critic."""

from engine.kernel.features import Features
from engine.kernel.network import Network

try:
    import cython
except ImportError:
    from engine.kernel import no_cython as cython  # type: ignore[no-redef]

if not cython.compiled:
    from engine.kernel.inline import BAGS, GROUP_ROWS, SUITS, TRUMPS, UNITS, zeros
    from engine.kernel.vectors import add_block, clear, encode, half_sum, rectify


class Trunk:
    """Each bag of features gets a code. The side suits share their weights, and their codes are added up.

    Its rows start at group `group`, and its six blocks at `block`. The result is in `hidden`.
    """

    def __init__(self, network: Network, group: int, block: int) -> None:
        self.network, self.group, self.block = network, group, block
        self.codes = [[0] * UNITS for _ in range(BAGS)]
        self.total = zeros(UNITS)
        self.hidden = zeros(UNITS)

    def run(self, features: Features) -> None:
        bits = self.network.bits
        for bag in range(BAGS):
            first = (self.group + max(0, bag - TRUMPS + 1)) * GROUP_ROWS
            encode(bits, self.codes[bag], self.network.rows, first, features.rows[bag], features.sizes[bag])
        half_sum(self.hidden, self.codes)
        clear(self.total)
        add_block(bits, self.total, self.hidden, self.network.blocks, self.block)
        add_block(bits, self.total, self.codes[TRUMPS], self.network.blocks, self.block + 1)
        add_block(bits, self.total, self.codes[SUITS], self.network.blocks, self.block + 2)
        if features.led >= 0:
            add_block(bits, self.total, self.codes[features.led], self.network.blocks, self.block + 3)
        for layer in range(2):
            rectify(self.hidden, self.total)
            add_block(bits, self.total, self.hidden, self.network.blocks, self.block + 4 + layer)
        rectify(self.hidden, self.total)
