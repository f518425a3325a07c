cimport cython
from engine.shengji.kernel.evidence cimport Evidence
from engine.shengji.kernel.inline cimport *
from engine.shengji.kernel.likelihood cimport Likelihood
from engine.shengji.kernel.table cimport Table

@cython.final
cdef class Worlds:
    cdef readonly Table world
    cdef readonly Evidence evidence
    cdef Packed state
    cdef readonly int count
    cdef int excess
    cdef bint settled, is_weighed
    cdef Likelihood likelihood
    cdef double power
    cdef public int sweeps
    cdef long long swaps
    cdef double[HOLDERS] fits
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
    cdef long long work(self) noexcept nogil
    cdef double _fit(self, int holder, double floor) noexcept nogil
    cdef void _begin_weighing(self) noexcept nogil
    cdef double _chance(self) noexcept nogil
    @cython.locals(first=int, second=int, fits=bint)
    cdef void _weighed_shuffle(self, int swaps) noexcept nogil
    @cython.locals(floor=double, of_giver=double, of_taker=double)
    cdef bint _accepts(self, int giver, int taker) noexcept nogil
    cdef int _any_card(self) noexcept nogil
