cimport cython
from engine.kernel.inline cimport *
from engine.kernel.policy cimport Policy

@cython.final
cdef class Race:
    cdef public double trust, doubt, bias, caution
    cdef readonly int count, worlds
    cdef public int alive
    cdef readonly Packed[MAX_CANDIDATES][SUITS] moves
    cdef public int[MAX_CANDIDATES] live
    cdef readonly double[MAX_CANDIDATES] priors, margins, sums, behind
    cdef readonly double[RESULTS][MAX_CANDIDATES] results
    cdef double[MAX_CANDIDATES][MAX_CANDIDATES] products

    cpdef void clear(self) noexcept nogil
    cdef void _enter(self, double log_odds, double margin) noexcept nogil
    cpdef enter(self, list cards, double log_odds, double margin=*)
    @cython.locals(is_next=bint, top=int, last=int, best=int, log_odds=double)
    cpdef void enter_best(self, Policy policy, int most, double reach) noexcept nogil
    cpdef double gain(self, int move, int other) noexcept nogil
    cpdef double error(self, int move, int other) noexcept nogil
    cpdef double spread(self, int move) noexcept nogil
    cdef double _weight(self, double error) noexcept nogil
    cpdef double edge(self, int move, int other) noexcept nogil
    cpdef int leader(self) noexcept nogil
    cpdef void prune(self, double progress) noexcept nogil
