"""Constants and small helpers for the uncompiled kernel. inline.pxd has the same ones for C to inline.

The cards of one suit are an array of counts packed into an integer: three bits, a lane, for each face from
the lowest up. Flags are the same with a count of one in each lane that is meant. docs/kernel.md has the
order of the lanes.
"""

from math import exp as exp
from math import sqrt as sqrt
from typing import Any

MAX_SEATS = 8
KITTY = 8
HOLDERS = 9
COPIES = 4
SUITS = 5
TRUMPS = 4
LANES = 19
TOP_PLAIN = 11
FIRST_LEVEL = 12
PAST_LEVELS = 16
RUFF = 16
BOMB = 32
DECK = 216
MAX_SHAPES = 32
MAX_MOVES = 96
MAX_EVIDENCE = 64
MAX_CANDIDATES = 48
MAX_CALLS = 3
MAX_TRICKS = 52
MAX_NOTES = 21
RESULTS = 3
BAGS = 6
BAG_SIZE = 112
MOVE_SIZE = 14
GROUP_ROWS = 1024
ROWS = 7168
BLOCKS = 16
UNITS = 128
BLOCK_ROWS = 129
WEIGHT_BYTES = (ROWS + 2 * BLOCKS * BLOCK_ROWS) * UNITS
LOGIT = 8388608
RESULT = 4096

ONES = int("1" * LANES, 8)
_WORD = (1 << 64) - 1


def zeros(count: int) -> list[Any]:
    """To fill an array. Cython will not take [0] * count for that."""
    return [0] * count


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


def lowest(flags: int) -> int:
    return (flags & -flags).bit_length() // 3


def highest(flags: int) -> int:
    return flags.bit_length() // 3


def step_of(lane: int) -> int:
    """The off-suit level cards have a lane each, but share a step."""
    return lane if lane <= FIRST_LEVEL else max(FIRST_LEVEL, lane - 3)


def above(step: int) -> int:
    """A mask of the lanes on higher steps."""
    first = step + 1 if step < FIRST_LEVEL else step + 4
    return ONES * 7 >> 3 * first << 3 * first


def points_class(lane: int, fives: int, tens: int) -> int:
    return (copies(fives, lane) & 1) + 2 * (copies(tens, lane) & 1)


def sure_winners(cards: int, unseen: int, width: int) -> int:
    """The cards in sets that no unseen set of the width beats."""
    rivals = at_least(unseen, width)
    sets = cards & whole_lanes(at_least(cards, width))
    return size(sets & above(step_of(highest(rivals)) - 1) if rivals else sets)


def threat_to(unseen: int, width: int, step: int) -> int:
    """How much lies out there that could beat a set: more copies than it takes weigh more."""
    higher = unseen & above(step)
    if width == 1:
        return size(higher)
    spare = tally(at_least(higher, width + 1)) + tally(at_least(higher, width + 2))
    return tally(at_least(higher, width)) + spare + spare // 2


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


def seats_in(mask: int) -> int:
    return mask.bit_count()
