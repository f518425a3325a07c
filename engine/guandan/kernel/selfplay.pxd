cimport cython

from engine.guandan.kernel.inline cimport *
from engine.guandan.kernel.policy cimport Policy
from engine.guandan.kernel.table cimport Table
from engine.guandan.kernel.worlds cimport Worlds

@cython.final
cdef class SelfPlay:
    cdef Packed state
    cdef double temperature
    cdef readonly Table table
    cdef int[DECK_SIZE] deck
    cdef double[MAX_MOVES] odds

    cdef double chance(self) noexcept nogil
    cdef int _below(self, int bound) noexcept nogil
    @cython.locals(is_wild=bint, at=int)
    cpdef void deal(self, Packed seed) noexcept nogil
    cdef double weigh(self, Policy policy, int best, double temperature) noexcept nogil
    cdef int draw(self, Policy policy, int best) noexcept nogil
    @cython.locals(won=int)
    cpdef double duel(self, Policy first, Policy second, Packed seed) noexcept nogil
    cpdef void train_beliefs(self, Policy policy, Worlds worlds, Packed seed, double rate) noexcept nogil
