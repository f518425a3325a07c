cimport cython

from engine.guandan.kernel.inline cimport *

@cython.final
cdef class Table:
    cdef readonly Packed[SEATS][SUITS] faces
    cdef readonly Packed[SEATS] hands
    cdef public Packed[SUITS] move
    cdef readonly int[SEATS] sizes, led, led_heights, bombs
    cdef readonly int[SEATS][PLAIN_KINDS] passed
    cdef readonly int level, turn, top_kind, top_power, top_seat, first_out, out, rise, tricks

    cpdef void begin(self, int level, int leader) noexcept nogil
    cpdef void add(self, int seat, int face) noexcept nogil
    cdef void remove(self, int seat, int face) noexcept nogil
    cpdef void copy_from(self, Table other) noexcept nogil
    cdef void _shift(self, int seat, long long sign) noexcept nogil
    cdef void give(self, int giver, int receiver) noexcept nogil
    cpdef void play(self, int kind, int power) noexcept nogil
    cdef void _go_out(self, int seat) noexcept nogil
    @cython.locals(seat=int)
    cdef void _pass_the_turn(self) noexcept nogil
    cpdef int levels_won(self, int seat) noexcept nogil
    cdef int outcome(self, int seat) noexcept nogil
