# The C twins of inline.py, which explains them. Cython inlines across modules only from a .pxd.
from libc.string cimport memcpy

from engine.search.inline cimport *

# The build writes this from constants.py and layout.py.
include "shengji.pxi"

cdef extern from "inline.h" nogil:
    const char *BUCKETS
    const Packed ONES, EVEN_LANES, EVEN_SIXES, EACH_SIX, EACH_TWELVE

cdef inline void copy_suits(Packed *into, const Packed *cards) noexcept nogil:
    memcpy(into, cards, SUITS * sizeof(Packed))

cdef inline Packed one(int lane) noexcept nogil:
    return 1ULL << 3 * lane

cdef inline int copies(Packed cards, int lane) noexcept nogil:
    return cards >> 3 * lane & 7

cdef inline Packed at_least(Packed cards, int count) noexcept nogil:
    return (cards + (COPIES - count) * ONES) >> 2 & ONES if count <= COPIES else 0

cdef inline Packed whole_lanes(Packed flags) noexcept nogil:
    return 7 * flags

# A multiplication adds up 20 lanes. There is no room above the last, which is added by itself.
cdef inline int tally(Packed flags) noexcept nogil:
    return (((flags + (flags >> 3)) & EVEN_LANES) * EACH_SIX >> 54 & 63) + (flags >> 60)

cdef inline int size(Packed cards) noexcept nogil:
    # Six bits cannot count all 84 trumps, so the sum is made in twelve.
    cdef Packed sixes = (cards & EVEN_LANES) + (cards >> 3 & EVEN_LANES)
    return (((sixes + (sixes >> 6)) & EVEN_SIXES) * EACH_TWELVE >> 48 & 255) + (cards >> 60)

cdef inline int points_of(Packed cards, Packed fives, Packed tens) noexcept nogil:
    # A suit is worth at most 44 fives, which six bits hold. The last lane is a joker's.
    cdef Packed in_fives = (cards & (fives | tens) & EVEN_LANES) + ((cards & (fives | tens)) >> 3 & EVEN_LANES)
    in_fives += (cards & tens & EVEN_LANES) + ((cards & tens) >> 3 & EVEN_LANES)
    return 5 * (in_fives * EACH_SIX >> 54 & 63)

cdef inline int lowest(Packed flags) noexcept nogil:
    return lowest_bit(flags) * 43 >> 7

cdef inline int highest(Packed flags) noexcept nogil:
    return highest_bit(flags) * 43 >> 7

cdef inline int bucket(int count) noexcept nogil:
    return BUCKETS[min(count, 30)]

cdef inline int threat_to(Packed higher, int width) noexcept nogil:
    if width == 1:
        return size(higher)
    cdef int spare = tally(at_least(higher, width + 1)) + tally(at_least(higher, width + 2))
    return tally(at_least(higher, width)) + spare + (spare >> 1)

cdef inline int cache_slot(Packed first, Packed second, int slots) noexcept nogil:
    return ((first * 0x9E3779B97F4A7C15ULL + second * 0xC2B2AE3D27D4EB4FULL) >> 32) * slots >> 32

cdef inline int seats_in(int mask) noexcept nogil:
    return (mask * 0x08040201U >> 3 & 0x11111111U) * 0x11111111U >> 28
