cimport cython
from libc.math cimport sqrt

include "search.pxi"

@cython.final
cdef class Race:
    cdef public double trust, doubt, bias, caution
    cdef readonly int count, worlds
    cdef public int alive
    cdef readonly unsigned long long[MAX_CANDIDATES][MOVE_WORDS] moves
    cdef public int[MAX_CANDIDATES] live
    cdef readonly double[MAX_CANDIDATES] priors, margins, sums, behind
    cdef readonly double[RESULTS][MAX_CANDIDATES] results
    cdef double[MAX_CANDIDATES][MAX_CANDIDATES] products

    cpdef void clear(self) noexcept nogil
    cdef void begin(self, double log_odds, double margin) noexcept nogil
    cpdef enter(self, list words, double log_odds, double margin=*)
    cpdef double gain(self, int move, int other) noexcept nogil
    cpdef double error(self, int move, int other) noexcept nogil
    cpdef double spread(self, int move) noexcept nogil
    cdef double _weight(self, double error) noexcept nogil
    cpdef double edge(self, int move, int other) noexcept nogil
    cpdef int leader(self) noexcept nogil
    cpdef void prune(self, double progress) noexcept nogil
