"""The network's arithmetic, uncompiled. vectors.h has the same in C.

All of it is in whole numbers, so every machine gets the same result. A row of the first layer counts in
64ths, a dense layer's weight in 128ths, and all that passes between layers in 1024ths.

A word of weights is 256 times that of unit u + 64, plus that of unit u. A dense layer takes the whole word
for the first of these, which saves a step. The trainer allows for that when it rounds.
"""

from collections.abc import Sequence
from typing import Any

from engine.search.constants import LAYER_WORDS, ROW_WORDS, UNITS

Vector = list[int]
Words = Sequence[int]
_MOST_ROW_SUM, _ROW_SUM_SCALE, _MOST_ACTIVATION = 511, 16, 8191


def vector_bits() -> int:
    return 0


def aligned_copy(memory: bytearray, words: bytes, size: int) -> Any:
    """In C, the words are copied to the start of a cache line in `memory`, where wide loads are faster."""
    return memoryview(words).cast("h")


def words_from(words: Words, first: int) -> Words:
    return words[first:]


def _wrapped(value: int) -> int:
    return (value + 32768) % 65536 - 32768


def sum_rows(
    bits: int, weights: Words, into: Vector, start: Vector, rows: Words, first: int, last: int
) -> None:
    """`start`, plus the rows that are listed from `first` to before `last`."""
    chosen = [weights[row * ROW_WORDS : (row + 1) * ROW_WORDS] for row in rows[first:last]]
    columns = list(zip([0] * ROW_WORDS, *chosen, strict=True))
    high = [sum([word + 128 >> 8 for word in column]) for column in columns]
    low = [sum(column) - 256 * each for column, each in zip(columns, high, strict=True)]
    into[:] = map(sum, zip(start, low + high, strict=True))


def encode(
    bits: int, weights: Words, into: Vector, start: Vector, rows: Words, first: int, last: int
) -> None:
    """The same sum, rectified and scaled for a dense layer."""
    sum_rows(bits, weights, into, start, rows, first, last)
    into[:] = [max(0, min(_MOST_ROW_SUM, value)) * _ROW_SUM_SCALE for value in into]


def half_sum(into: Vector, first: Vector, second: Vector, third: Vector, fourth: Vector) -> None:
    into[:] = [sum(values) >> 1 for values in zip(first, second, third, fourth, strict=True)]


def dense(bits: int, layers: Words, into: Vector, start: Vector, inputs: Vector, layer: int) -> None:
    """`start`, plus the layer's bias and its weights times the rectified inputs."""
    words = layers[layer * LAYER_WORDS :][:LAYER_WORDS]
    terms = [start, words[UNITS * ROW_WORDS :]]
    for at, value in ((at, min(it, _MOST_ACTIVATION)) for at, it in enumerate(inputs) if it > 0):
        row = words[at * ROW_WORDS : (at + 1) * ROW_WORDS]
        low = [value * ((word + 128) % 256 - 128) + 64 >> 7 for word in row]
        terms.append(low + [value * word + 16384 >> 15 for word in row])
    into[:] = [_wrapped(sum(column)) for column in zip(*terms, strict=True)]


def gated_score(
    bits: int, weights: Words, base: Vector, more: Vector, gate: Vector, rows: Words, first: int, last: int
) -> int:
    """The sum of `base`, `more` and the rows, rectified and weighted by `gate`."""
    own = [0] * UNITS
    sum_rows(bits, weights, own, own, rows, first, last)
    units = (
        _wrapped(one + two + _ROW_SUM_SCALE * three) for one, two, three in zip(base, more, own, strict=True)
    )
    score = sum(max(0, unit) * weight for unit, weight in zip(units, gate, strict=True))
    return (score + 2**31) % 2**32 - 2**31
