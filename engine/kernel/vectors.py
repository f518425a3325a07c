"""The network's arithmetic, uncompiled. vectors.pxd has the same in C, portably and for AVX2 and AVX-512.

All of it is in whole numbers, so every machine gets the same result. A row of the first layer counts in
64ths, an activation in 4096ths, a block's weight in 16384ths, and a block's output in 1024ths.
"""

from collections.abc import Sequence
from typing import Any

from engine.kernel.inline import BLOCK_ROWS, ROWS, UNITS

Vector = list[int]
_MOST = 32767


def vector_bits() -> int:
    return 0


def _rows(numbers: memoryview) -> list[Any]:
    return [numbers[at : at + UNITS] for at in range(0, len(numbers), UNITS)]


def first_layer_of(memory: None, data: bytes) -> list[Any]:
    """In C, rows are copied to the start of a cache line in `memory`, where wide loads are faster."""
    return _rows(memoryview(data)[: ROWS * UNITS].cast("b"))


def blocks_of(memory: None, data: bytes) -> list[Any]:
    return _rows(memoryview(data)[ROWS * UNITS :].cast("h"))


def _summed(rows: Sequence[Any], first: int, chosen: Vector, count: int) -> Vector:
    return list(map(sum, zip([0] * UNITS, *(rows[first + row] for row in chosen[:count]), strict=True)))


def _wrapped(value: int) -> int:
    return (value + 32768) % 65536 - 32768


def encode(bits: int, into: Vector, rows: Sequence[Any], first: int, chosen: Vector, count: int) -> None:
    """The rectified sum of the chosen rows, which count from `first`."""
    into[:] = [max(0, min(511, value)) * 64 for value in _summed(rows, first, chosen, count)]


def half_sum(into: Vector, codes: Sequence[Vector]) -> None:
    into[:] = [min(_MOST, sum(values) >> 1) for values in zip(*codes[:4], strict=True)]


def rectify(into: Vector, total: Vector) -> None:
    into[:] = [max(0, min(8191, value)) * 4 for value in total]


def clear(into: Vector) -> None:
    into[:] = [0] * UNITS


def add_block(bits: int, total: Vector, inputs: Vector, blocks: Sequence[Any], block: int) -> None:
    """A dense layer, whose last row is its bias. Each product is rounded down, and that is made good."""
    first, active = block * BLOCK_ROWS, [(at, value) for at, value in enumerate(inputs) if value]
    products = ([value * weight >> 16 for weight in blocks[first + at]] for at, value in active)
    columns = zip(total, blocks[first + UNITS], *products, strict=True)
    total[:] = [_wrapped(sum(column) + len(active) // 2) for column in columns]


def gated_score(
    bits: int,
    base: Vector,
    more: Vector,
    gate: Vector,
    rows: Sequence[Any],
    first: int,
    chosen: Vector,
    count: int,
) -> int:
    parts = zip(base, more, gate, _summed(rows, first, chosen, count), strict=True)
    score = sum(max(0, _wrapped(one + two + 16 * own)) * weight for one, two, weight, own in parts)
    return (score + 2**31) % 2**32 - 2**31
