cimport cython
from engine.shengji.kernel.clues cimport Clues
from engine.shengji.kernel.inline cimport *

@cython.final
cdef class Beliefs:
    cdef double power
    cdef const short[::1] weights
    cdef Clues clues
    cdef double[CLUE_UNITS] of_suit, units, outputs

    cpdef list length_odds(self, int holder, int suit, Packed unseen)
    cpdef list face_odds(self, int holder, int suit, int lane, Packed unseen)
    @cython.locals(total=int)
    cdef void _sum_rows(self, double share_of_suit) noexcept nogil
    @cython.locals(value=double, first=int)
    cdef void _dense(self, double *into, double *inputs, int layer) noexcept nogil
