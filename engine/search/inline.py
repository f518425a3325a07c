"""Small helpers for any uncompiled kernel. inline.pxd has the same ones for C to inline."""

from copy import deepcopy
from math import exp as exp
from math import sqrt as sqrt
from typing import Any

WORD = (1 << 64) - 1


def copy_fields(into: object, other: object) -> None:
    """All the numbers and arrays, but no other object that it holds."""
    vars(into).update(deepcopy({name: it for name, it in vars(other).items() if isinstance(it, int | list)}))


def zeros(count: int) -> list[Any]:
    """To fill an array. Cython will not take [0] * count for that."""
    return [0] * count


def lowest_bit(word: int) -> int:
    return (word & -word).bit_length() - 1


def highest_bit(word: int) -> int:
    return word.bit_length() - 1


def next_state(state: int) -> int:
    """Knuth's 64-bit linear congruential generator. Only the high bits are good."""
    return (state * 6364136223846793005 + 1442695040888963407) & WORD


def below(state: int, bound: int) -> int:
    return (state >> 32) * bound >> 32


def fraction(state: int) -> float:
    return (state >> 40) / (1 << 24)
