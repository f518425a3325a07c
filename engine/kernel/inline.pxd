# The C twins of inline.py, which explains them. Cython inlines across modules only from a .pxd.
from libc.math cimport exp, sqrt

ctypedef unsigned long long Packed

cdef enum:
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
    static const char STEPS[] = {0,1,2,3,4,5,6,7,8,9,10,11,12,12,12,12,13,14,15};
    """
    int lowest_bit(Packed x) nogil
    int highest_bit(Packed x) nogil
    const char *BUCKETS
    const char *STEPS
    const Packed ONES "01111111111111111111ULL"
    const Packed EVEN_LANES "007070707070707070707ULL"
    const Packed EVEN_SIXES "000770077007700770077ULL"
    const Packed EACH_SIX "001010101010101010101ULL"
    const Packed EACH_TWELVE "000010001000100010001ULL"

cdef inline list zeros(int count):
    return [0] * count

cdef inline Packed one(int lane) noexcept nogil:
    return 1ULL << 3 * lane

cdef inline int copies(Packed cards, int lane) noexcept nogil:
    return cards >> 3 * lane & 7

cdef inline Packed at_least(Packed cards, int count) noexcept nogil:
    return (cards + (COPIES - count) * ONES) >> 2 & ONES if count <= COPIES else 0

cdef inline Packed whole_lanes(Packed flags) noexcept nogil:
    return 7 * flags

cdef inline int tally(Packed flags) noexcept nogil:
    return ((flags + (flags >> 3)) & EVEN_LANES) * EACH_SIX >> 54 & 63

cdef inline int size(Packed cards) noexcept nogil:
    # Six bits cannot count all 72 trumps, so the sum is made in twelve.
    cdef Packed sixes = (cards & EVEN_LANES) + (cards >> 3 & EVEN_LANES)
    return ((sixes + (sixes >> 6)) & EVEN_SIXES) * EACH_TWELVE >> 48 & 255

cdef inline int points_of(Packed cards, Packed fives, Packed tens) noexcept nogil:
    # A suit is worth at most 44 fives, which six bits hold.
    cdef Packed in_fives = (cards & (fives | tens) & EVEN_LANES) + ((cards & (fives | tens)) >> 3 & EVEN_LANES)
    in_fives += (cards & tens & EVEN_LANES) + ((cards & tens) >> 3 & EVEN_LANES)
    return 5 * (in_fives * EACH_SIX >> 54 & 63)

cdef inline int lowest(Packed flags) noexcept nogil:
    return lowest_bit(flags) * 43 >> 7

cdef inline int highest(Packed flags) noexcept nogil:
    return highest_bit(flags) * 43 >> 7

cdef inline int step_of(int lane) noexcept nogil:
    return STEPS[lane]

cdef inline Packed above(int step) noexcept nogil:
    cdef int first = step + 1 + 3 * (step >= FIRST_LEVEL)
    return ONES * 7 >> 3 * first << 3 * first

cdef inline int points_class(int lane, Packed fives, Packed tens) noexcept nogil:
    return (copies(fives, lane) & 1) + 2 * (copies(tens, lane) & 1)

cdef inline int sure_winners(Packed cards, Packed unseen, int width) noexcept nogil:
    cdef Packed rivals = at_least(unseen, width), sets = cards & whole_lanes(at_least(cards, width))
    return size(sets & above(step_of(highest(rivals)) - 1) if rivals else sets)

cdef inline int threat_to(Packed unseen, int width, int step) noexcept nogil:
    cdef Packed higher = unseen & above(step)
    if width == 1:
        return size(higher)
    cdef int spare = tally(at_least(higher, width + 1)) + tally(at_least(higher, width + 2))
    return tally(at_least(higher, width)) + spare + (spare >> 1)

cdef inline int bucket(int count) noexcept nogil:
    return BUCKETS[min(count, 30)]

cdef inline Packed next_state(Packed state) noexcept nogil:
    return state * 6364136223846793005ULL + 1442695040888963407ULL

cdef inline int below(Packed state, int bound) noexcept nogil:
    return (state >> 32) * bound >> 32

cdef inline double fraction(Packed state) noexcept nogil:
    return <int>(state >> 40) / 16777216.0

cdef inline int seats_in(int mask) noexcept nogil:
    return (mask * 0x08040201U >> 3 & 0x11111111U) * 0x11111111U >> 28
