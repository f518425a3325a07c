"""Constants and small helpers for the uncompiled kernel. inline.pxd has the same ones for C to inline.

The cards of one suit are an array of counts packed into an integer: four bits, a lane, for each face from
the lowest up. Flags are the same with a count of one in each lane that is meant.
"""

from math import exp as exp
from typing import Any

SEATS = 4
KITTY = 4
HOLDERS = 5
KITTY_SIZE = 8
COPIES = 4
SUITS = 4
TRUMPS = 3
LANES = 15
TOP_PLAIN = 8
FIRST_LEVEL = 9
TRUMP_LEVEL = 12
RUFF = 13
DECK = 168
MAX_SHAPES = 32
MAX_MOVES = 64
MAX_EVIDENCE = 64
MAX_CANDIDATES = 24
TOTALS = 128
HEADS = 3
SLOTS = 28
VALUES = 64
ROWS = HEADS * SLOTS * VALUES + HEADS
UNITS = 32
SCALE = 256
ONES = 0x111111111111111
_WORD = (1 << 64) - 1


def zeros(count: int) -> list[Any]:
    """To fill an array. Cython will not take [0] * count for that."""
    return [0] * count


def one(lane: int) -> int:
    return 1 << 4 * lane


def copies(cards: int, lane: int) -> int:
    return cards >> 4 * lane & 15


def at_least(cards: int, count: int) -> int:
    """Flags for the faces with so many copies."""
    return ((cards | ONES * 8) - count * ONES) >> 3 & ONES


def tally(flags: int) -> int:
    return flags.bit_count()


def size(cards: int) -> int:
    return (
        (cards & ONES).bit_count() + 2 * (cards & ONES * 2).bit_count() + 4 * (cards & ONES * 4).bit_count()
    )


def points_of(cards: int, fives: int, tens: int) -> int:
    return 5 * size(cards & fives) + 10 * size(cards & tens)


def lowest(flags: int) -> int:
    return (flags & -flags).bit_length() // 4


def highest(flags: int) -> int:
    return flags.bit_length() // 4


def step_of(lane: int) -> int:
    """The three off-suit level cards have a lane each, but share a step."""
    return lane if lane <= FIRST_LEVEL else max(FIRST_LEVEL, lane - 2)


def above(step: int) -> int:
    """A mask of the lanes on higher steps."""
    first = step + 1 if step < FIRST_LEVEL else step + 3
    return ONES * 15 >> 4 * first << 4 * first


def bucket(count: int) -> int:
    """One of 12 classes, finer for small counts."""
    return count if count < 5 else 5 + sum(count > edge for edge in (6, 8, 11, 15, 21, 29))


def next_state(state: int) -> int:
    """Knuth's 64-bit linear congruential generator. Only the high bits are good."""
    return (state * 6364136223846793005 + 1442695040888963407) & _WORD


def below(state: int, bound: int) -> int:
    return (state >> 32) * bound >> 32


def fraction(state: int) -> float:
    return (state >> 40) / (1 << 24)


def sum_rows(
    into: list[int], base: list[int], rows: list[list[int]], chosen: list[int], start: int, stop: int
) -> None:
    into[:] = map(sum, zip(base, *(rows[row] for row in chosen[start:stop]), strict=True))


def rectified_dot(row: list[int], weights: list[int]) -> int:
    return sum(value * weight for value, weight in zip(row, weights, strict=True) if value > 0)
