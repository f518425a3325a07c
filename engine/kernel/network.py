"""The policy's weights: a row of UNITS numbers for each feature value, then an output row for each head."""

from collections.abc import Sequence

import cython

if not cython.compiled:
    from engine.kernel.inline import ROWS, UNITS


class Network:
    """Weights are whole numbers, SCALE times their value: sums are quick, and the same on every machine."""

    def __init__(self, values: Sequence[int]) -> None:
        """From a buffer of 16-bit integers."""
        # A compiled array is there already, and building the lists takes milliseconds.
        if not cython.compiled:
            self.rows = [[0] * UNITS for _ in range(ROWS)]
        self.load(values)

    def load(self, values: Sequence[int]) -> None:
        if len(values) != ROWS * UNITS:
            raise ValueError("the weights do not fit the network")
        for row in range(ROWS):
            for unit in range(UNITS):
                self.rows[row][unit] = values[row * UNITS + unit]
