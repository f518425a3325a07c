# The C twins of inline.py, which explains them. Cython inlines across modules only from a .pxd.

from engine.search.inline cimport *

# The build writes this from constants.py and layout.py.
include "guandan.pxi"

cdef inline Packed one(int lane) noexcept nogil:
    return 1ULL << 4 * lane

cdef inline int copies(Packed cards, int lane) noexcept nogil:
    return cards >> 4 * lane & 15

cdef inline Packed at_least(Packed cards, int count) noexcept nogil:
    return (cards + (8 - count) * 0x1111111111111111ULL) >> 3 & 0x0111111111111111ULL

cdef inline Packed exactly(Packed cards, int count) noexcept nogil:
    return at_least(cards, count) ^ at_least(cards, count + 1)

cdef inline Packed without_jokers(Packed cards) noexcept nogil:
    return cards & 0x000FFFFFFFFFFFFFULL

cdef inline int size(Packed cards) noexcept nogil:
    return ((cards & 0x0F0F0F0F0F0F0F0FULL) + (cards >> 4 & 0x0F0F0F0F0F0F0F0FULL)) * 0x0101010101010101ULL >> 56

cdef inline bint holds(Packed cards, Packed part) noexcept nogil:
    return cards >= part and not (cards ^ part ^ cards - part) & 0x1111111111111111ULL

cdef inline int lowest(Packed cards) noexcept nogil:
    return lowest_bit(cards) >> 2

cdef inline int highest(Packed cards) noexcept nogil:
    return highest_bit(cards) >> 2
