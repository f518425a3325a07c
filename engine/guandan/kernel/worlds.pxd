cimport cython

from engine.guandan.kernel.inline cimport *
from engine.guandan.kernel.orders cimport Orders
from engine.guandan.kernel.table cimport Table

@cython.final
cdef class Worlds:
    cdef Orders orders
    cdef Packed state
    cdef readonly Table world
    cdef int count, clue_count
    cdef int[DECK_SIZE] faces, owners
    cdef public Packed[SEATS][SUITS] known
    cdef public int[SEATS] ceilings
    cdef public double[CLUES][COUNTS] weights
    cdef double[SEATS][LANES][COUNTS] odds
    cdef int[8] clues

    cdef void _list_clues(self, int seat, int lane) noexcept nogil
    cpdef void begin(self, Table table, int viewer) noexcept nogil
    cdef void _add_hand(self, Table table, int seat) noexcept nogil
    cdef int _below(self, int bound) noexcept nogil
    cdef void _swap(self, int first, int second) noexcept nogil
    cpdef void shuffle(self) noexcept nogil
    @cython.locals(change=double)
    cdef double _change(self, int seat, int out, int into) noexcept nogil
    cdef int _is_barred(self, int seat, int lane) noexcept nogil
    @cython.locals(change=double)
    cpdef void draw(self) noexcept nogil
    cpdef void learn(self, Table table, double rate) noexcept nogil
