cimport cython
from engine.kernel.inline cimport *
from engine.kernel.policy cimport Policy
from engine.kernel.table cimport Table
from engine.kernel.worlds cimport Worlds

@cython.final
cdef class Trials:
    cdef Policy policy
    cdef Worlds worlds
    cdef Table table
    cdef double worth[ENDINGS * TOTALS]
    cdef int seat
    cdef Packed[MAX_CANDIDATES][SUITS] moves
    cdef double[MAX_CANDIDATES] results, sums
    cdef double[MAX_CANDIDATES][MAX_CANDIDATES] products

    @cython.locals(count=int, move=int, other=int)
    cpdef tuple run(self, list moves, int rounds)
    @cython.locals(cards=Packed)
    cdef void _try_all(self, int count) noexcept nogil
    @cython.locals(code=int)
    cdef void _call(self, int move) noexcept nogil
