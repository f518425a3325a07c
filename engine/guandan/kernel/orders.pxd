cimport cython

from engine.guandan.kernel.inline cimport *

@cython.final
cdef class Orders:
    cdef public int[LEVELS_PLAYED][LANES] heights
    cdef public Packed[LEVELS_PLAYED][LANES] above
    cdef public int[LEVELS_PLAYED][LANES][LANES] set_costs
    cdef public short[LEVELS_PLAYED][LANE_PAIRS][256] byte_costs
    cdef public Packed[PASS][LANES] runs
    cdef public int[PASS][LANES] run_costs
    cdef public int jokers_cost

    cdef int height(self, int level, int kind, int rank) noexcept nogil
    @cython.locals(sort=int)
    cpdef int power(self, int level, int kind, int rank, int count) noexcept nogil
    cdef int top_height(self, int level, Packed flags) noexcept nogil
    cdef int lowest_lane(self, int level, Packed flags) noexcept nogil
    cdef int cost(self, int level, int kind, int rank, int count) noexcept nogil
