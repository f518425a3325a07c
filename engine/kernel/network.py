"""The weights of the policy and the critic, as tools/training writes them."""

from engine.kernel import layout
from engine.kernel.weights_file import Layout, words_of

try:
    import cython
except ImportError:
    from engine.kernel import no_cython as cython  # type: ignore[no-redef]

if not cython.compiled:
    from engine.kernel.layout import WEIGHT_WORDS
    from engine.kernel.vectors import aligned_copy, vector_bits

LAYOUT = Layout(layout.UNITS, layout.ROW_BLOCKS, layout.LAYERS)


class Network:
    """`bits` is the width of the vector instructions to use, or 0 for none. Compiled, it owns `memory`."""

    def __init__(self, data: bytes) -> None:
        words = words_of(data, LAYOUT)
        if len(words) != 2 * WEIGHT_WORDS:
            raise ValueError("the weights file is cut short or too long")
        if not cython.compiled:
            self.memory = None
        self.weights = aligned_copy(self.memory, words)
        self.bits = vector_bits()
