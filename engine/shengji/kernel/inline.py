"""Small helpers for the uncompiled kernel. inline.pxd has the same ones for C to inline.

The cards of one suit are an array of counts packed into an integer: three bits, a lane, for each face from
the lowest up. Flags are the same with a count of one in each lane that is meant. A table's `Order` says
which face has which lane.
"""

from engine.search.inline import WORD, below, highest_bit, lowest_bit
from engine.shengji.kernel.constants import COPIES, LANES

ONES = int("1" * LANES, 8)


def copy_suits(into: list[int], cards: list[int]) -> None:
    into[:] = cards


def one(lane: int) -> int:
    return 1 << 3 * lane


def copies(cards: int, lane: int) -> int:
    return cards >> 3 * lane & 7


def at_least(cards: int, count: int) -> int:
    """Flags for the faces with so many copies."""
    return (cards + (COPIES - count) * ONES) >> 2 & ONES if count <= COPIES else 0


def whole_lanes(flags: int) -> int:
    """A mask of the flagged lanes."""
    return 7 * flags


def tally(flags: int) -> int:
    return flags.bit_count()


def size(cards: int) -> int:
    return (
        (cards & ONES).bit_count() + 2 * (cards & ONES * 2).bit_count() + 4 * (cards & ONES * 4).bit_count()
    )


def points_of(cards: int, fives: int, tens: int) -> int:
    return 5 * size(cards & fives) + 10 * size(cards & tens)


def lowest(cards: int) -> int:
    """The lowest lane that holds anything."""
    return lowest_bit(cards) // 3


def highest(cards: int) -> int:
    return highest_bit(cards) // 3


def threat_to(higher: int, width: int) -> int:
    """How much of the higher cards could beat a set: more copies than it takes weigh more."""
    if width == 1:
        return size(higher)
    spare = tally(at_least(higher, width + 1)) + tally(at_least(higher, width + 2))
    return tally(at_least(higher, width)) + spare + spare // 2


def cache_slot(first: int, second: int, slots: int) -> int:
    return below(first * 0x9E3779B97F4A7C15 + second * 0xC2B2AE3D27D4EB4F & WORD, slots)


def bucket(count: int) -> int:
    """One of 12 classes, finer for small counts."""
    return count if count < 5 else 5 + sum(count > edge for edge in (6, 8, 11, 15, 21, 29))


def seats_in(mask: int) -> int:
    return mask.bit_count()
