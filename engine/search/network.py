"""The weights of a game's network, as tools/training writes them."""

import cython

from engine.search.constants import LAYER_WORDS, ROW_WORDS
from engine.search.weights_file import Layout, words_of

if not cython.compiled:
    from engine.search.vectors import aligned_copy, vector_bits, words_from

_CACHE_LINE = 64


class Network:
    """`weights` begins with the first layer's rows, and `layers` with the dense layers that follow them.

    `bits` is the width of the vector instructions to use, or 0 for none.
    """

    def __init__(self, data: bytes, layout: Layout) -> None:
        words, row_words = words_of(data, layout), sum(layout.rows.values()) * ROW_WORDS
        if len(words) != 2 * (row_words + len(layout.layers) * LAYER_WORDS):
            raise ValueError("the weights file is cut short or too long")
        self.memory = bytearray(len(words) + _CACHE_LINE)
        self.weights = aligned_copy(self.memory, words, len(words))
        self.layers = words_from(self.weights, row_words)
        self.bits = vector_bits()
