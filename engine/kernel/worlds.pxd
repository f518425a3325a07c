cimport cython
from engine.kernel.evidence cimport Evidence
from engine.kernel.inline cimport *
from engine.kernel.table cimport Table

@cython.final
cdef class Worlds:
    cdef readonly Table world
    cdef readonly Evidence evidence
    cdef Packed state
    cdef int count, excess
    cdef bint settled
    cdef int[DECK] suit, lane, holder, barred
    cdef public Packed[HOLDERS][SUITS] caps
    cdef double odds[HOLDERS * SUITS][LANES]
    # As wide as `odds`: Cython mixes up two arrays that differ only in a named length.
    cdef double crowding[HOLDERS * SUITS][LANES]

    cpdef believe(self, int holder, int suit, list odds, list crowding)
    cpdef void hide(self, int suit, int lane, int holder, int barred) noexcept nogil
    @cython.locals(most=int)
    cdef void hide_all(self, Table table) noexcept nogil
    cpdef bint draw(self) noexcept nogil
    cdef void _settle(self) noexcept nogil
    cdef double _move(self, int card, int holder) noexcept nogil
    cdef void _shuffle(self, int swaps, bint mending) noexcept nogil
