"""The weights of the policy and the critic, as tools/training writes them."""

try:
    import cython
except ImportError:
    from engine.kernel import no_cython as cython  # type: ignore[no-redef]

if not cython.compiled:
    from engine.kernel.inline import BLOCK_ROWS, BLOCKS, ROWS, UNITS
    from engine.kernel.vectors import copy_bytes, has_avx2


class Network:
    """`rows` has seven groups, one for each kind of bag of features. `blocks` are the dense layers."""

    def __init__(self, data: bytes) -> None:
        first_layer, dense = ROWS * UNITS, 2 * BLOCKS * BLOCK_ROWS * UNITS
        if len(data) != first_layer + dense:
            raise ValueError("the weights do not fit the network")
        # Compiled arrays are there already.
        if not cython.compiled:
            self.rows: list[list[int]] = []
            self.blocks: list[list[int]] = []
        copy_bytes(self.rows, data, 0, first_layer)
        copy_bytes(self.blocks, data, first_layer, dense)
        self.avx2 = has_avx2()
