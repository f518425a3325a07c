# The C twins of inline.py, which explains them. Cython inlines across modules only from a .pxd.
from libc.math cimport exp

ctypedef unsigned long long Packed

cdef enum:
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
    ROWS = 5379
    UNITS = 32
    SCALE = 256

cdef extern from *:
    """
    #ifdef _MSC_VER
    #include <intrin.h>
    static int lowest_bit(unsigned long long x) { unsigned long at; _BitScanForward64(&at, x); return at; }
    static int highest_bit(unsigned long long x) { unsigned long at; _BitScanReverse64(&at, x); return at; }
    #else
    #define lowest_bit(x) __builtin_ctzll(x)
    #define highest_bit(x) (63 - __builtin_clzll(x))
    #endif
    static const char BUCKETS[] = {0,1,2,3,4,5,5,6,6,7,7,7,8,8,8,8,9,9,9,9,9,9,10,10,10,10,10,10,10,10,11};
    """
    int lowest_bit(Packed x) nogil
    int highest_bit(Packed x) nogil
    const char *BUCKETS
    const Packed ONES "0x111111111111111ULL"

cdef inline list zeros(int count):
    return [0] * count

cdef inline Packed one(int lane) noexcept nogil:
    return 1ULL << 4 * lane

cdef inline int copies(Packed cards, int lane) noexcept nogil:
    return cards >> 4 * lane & 15

cdef inline Packed at_least(Packed cards, int count) noexcept nogil:
    return ((cards | ONES * 8) - count * ONES) >> 3 & ONES

cdef inline int tally(Packed flags) noexcept nogil:
    return flags * ONES >> 56 & 15

cdef inline int size(Packed cards) noexcept nogil:
    return ((cards + (cards >> 4)) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL >> 56

cdef inline int points_of(Packed cards, Packed fives, Packed tens) noexcept nogil:
    return 5 * size(cards & fives) + 10 * size(cards & tens)

cdef inline int lowest(Packed flags) noexcept nogil:
    return lowest_bit(flags) >> 2

cdef inline int highest(Packed flags) noexcept nogil:
    return highest_bit(flags) >> 2

cdef inline int step_of(int lane) noexcept nogil:
    return lane - (lane > FIRST_LEVEL) - (lane > FIRST_LEVEL + 1)

cdef inline Packed above(int step) noexcept nogil:
    cdef int first = step + 1 + 2 * (step >= FIRST_LEVEL)
    return ONES * 15 >> 4 * first << 4 * first

cdef inline int bucket(int count) noexcept nogil:
    return BUCKETS[min(count, 30)]

cdef inline Packed next_state(Packed state) noexcept nogil:
    return state * 6364136223846793005ULL + 1442695040888963407ULL

cdef inline int below(Packed state, int bound) noexcept nogil:
    return (state >> 32) * bound >> 32

cdef inline double fraction(Packed state) noexcept nogil:
    return <int>(state >> 40) / 16777216.0

cdef inline void sum_rows(
    short *into, const short *base, short (*rows)[UNITS], const short *chosen, int start, int stop
) noexcept nogil:
    # A local total stays in vector registers.
    cdef short[UNITS] total
    cdef const short *row
    cdef Py_ssize_t unit, slot
    for unit in range(UNITS):
        total[unit] = base[unit]
    for slot in range(start, stop):
        row = rows[chosen[slot]]
        for unit in range(UNITS):
            total[unit] += row[unit]
    for unit in range(UNITS):
        into[unit] = total[unit]

cdef inline int rectified_dot(const short *row, const short *weights) noexcept nogil:
    cdef Py_ssize_t unit
    cdef short value
    cdef int total = 0
    for unit in range(UNITS):
        value = row[unit] if row[unit] > 0 else 0
        total += value * weights[unit]
    return total
