cimport cython
from engine.shengji.kernel.inline cimport *
from engine.shengji.kernel.shapes cimport Shapes
from engine.shengji.kernel.table cimport Table

@cython.final
cdef class Evidence:
    cdef int count
    cdef int[MAX_EVIDENCE] is_throw, seat, suit
    cdef Packed[MAX_EVIDENCE] led, played
    cdef Packed[MAX_EVIDENCE][MAX_SEATS] since
    cdef Table then
    cdef Shapes duty

    cpdef add(self, bint is_throw, int seat, int suit, Packed led, Packed played, list since)
    cdef int conflicts(self, Table world) noexcept nogil
    cdef bint _agrees(self, int item, Table world) noexcept nogil
