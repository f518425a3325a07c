cimport cython
from engine.shengji.kernel.inline cimport *
from engine.search.network cimport Network
from engine.search.vectors cimport *

@cython.final
cdef class Trunk:
    cdef int side_suits, state, led_suit, first_residual, second_residual
    cdef short[UNITS] sides, total

    cdef void run(self, Network network, short *of_trumps, short *state, short *led, bint is_led) noexcept nogil
