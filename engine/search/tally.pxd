cimport cython

from engine.search.race cimport Race

include "search.pxi"

@cython.final
cdef class Tally:
    cdef int count, worlds
    cdef double[MAX_CANDIDATES] latest, sums
    cdef double[RESULTS][MAX_CANDIDATES] kinds
    cdef double[MAX_CANDIDATES][MAX_CANDIDATES] products

    cdef void clear(self, int count) noexcept nogil
    cdef void add(self, int at, double worth, double *results) noexcept nogil
    cdef void end_world(self) noexcept nogil
    cdef void report(self, Race race) noexcept nogil
