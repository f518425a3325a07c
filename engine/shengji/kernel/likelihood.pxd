cimport cython
from engine.shengji.kernel.history cimport History
from engine.shengji.kernel.inline cimport *
from engine.shengji.kernel.policy cimport Policy
from engine.shengji.kernel.table cimport Table

@cython.final
cdef class Likelihood:
    cdef readonly Policy policy
    cdef History history
    cdef Table table
    cdef long long replayed
    cdef double[STYLES] share, temperature, stray
    cdef readonly double[STYLES] products
    cdef Packed[SUITS] hand
    cdef Packed[MAX_SEATS][SUITS] played
    cdef Packed keys[MAX_PLAYS * REMEMBERED_HANDS]
    cdef float chances[MAX_PLAYS * REMEMBERED_HANDS][STYLES]

    cdef long long work(self) noexcept nogil
    cpdef double of(self, Table world, int seat, double floor) noexcept nogil
    @cython.locals(key=Packed)
    cdef Packed _key(self) noexcept nogil
    @cython.locals(slot=int)
    cdef double _weigh(self, int play) noexcept nogil
    @cython.locals(best=int, chance=double)
    cdef void _rate(self, int play, int slot) noexcept nogil
