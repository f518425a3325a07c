"""Small helpers for the uncompiled kernel. inline.pxd has the same ones for C to inline.

Cards are counts packed into an integer: four bits, a lane, for each rank. No count is above 8. Flags are
the same with a count of one in each lane that is meant.
"""

from engine.guandan.kernel.constants import ACE, LANES, WILD
from engine.search.inline import highest_bit, lowest_bit

_ONES = int("1" * LANES, 16)


def one(lane: int) -> int:
    return 1 << 4 * lane


def copies(cards: int, lane: int) -> int:
    return cards >> 4 * lane & 15


def at_least(cards: int, count: int) -> int:
    """Flags for the natural ranks with so many cards."""
    return (cards + (8 - count) * _ONES) >> 3 & _ONES & one(WILD) - 1


def exactly(cards: int, count: int) -> int:
    return at_least(cards, count) ^ at_least(cards, count + 1)


def without_jokers(cards: int) -> int:
    return cards & one(ACE + 1) - 1


def size(cards: int) -> int:
    return sum((cards & _ONES << bit).bit_count() << bit for bit in range(4))


def holds(cards: int, part: int) -> bool:
    """No lane borrows from the next when the part is taken away."""
    return cards >= part and not (cards ^ part ^ cards - part) & _ONES


def lowest(cards: int) -> int:
    """The lowest lane that holds anything."""
    return lowest_bit(cards) >> 2


def highest(cards: int) -> int:
    return highest_bit(cards) >> 2
