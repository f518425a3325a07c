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
    cdef double odds[HOLDERS * SUITS][LANES * COPIES]
    # Flat, since Cython mixes up two arrays that differ only in a named length.
    cdef double length_odds[HOLDERS * SUITS * LANES]

    cpdef believe_face(self, int holder, int suit, int lane, list odds)
    cpdef believe_length(self, int holder, int suit, list odds)
    cpdef void hide(self, int suit, int lane, int holder, int barred) noexcept nogil
    @cython.locals(most=int)
    cdef void hide_all(self, Table table) noexcept nogil
    cpdef bint draw(self) noexcept nogil
    cdef void _settle(self) noexcept nogil
    cdef inline double _odds_to_join(self, int holder, int suit, int lane) noexcept nogil
    cdef void _move(self, int card, int holder) noexcept nogil
    cdef double _weigh_move(self, int card, int holder) noexcept nogil
    cdef void _shuffle(self, int swaps, bint mending) noexcept nogil
