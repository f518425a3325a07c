"""The weights of the policy and the critic, as tools/training writes them."""

try:
    import cython
except ImportError:
    from engine.kernel import no_cython as cython  # type: ignore[no-redef]

if not cython.compiled:
    from engine.kernel.inline import WEIGHT_BYTES
    from engine.kernel.vectors import blocks_of, first_layer_of, vector_bits


class Network:
    """`rows` has seven groups, one for each kind of bag of features. `blocks` are the dense layers.

    Compiled, both lie in `memory`. `bits` is the width of the vector instructions to use, or 0 for none.
    """

    def __init__(self, data: bytes) -> None:
        if len(data) != WEIGHT_BYTES:
            raise ValueError("the weights do not fit the network")
        if not cython.compiled:
            self.memory = None
        self.rows = first_layer_of(self.memory, data)
        self.blocks = blocks_of(self.memory, data)
        self.bits = vector_bits()
