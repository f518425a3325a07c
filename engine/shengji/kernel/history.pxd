cimport cython
from engine.shengji.kernel.inline cimport *
from engine.shengji.kernel.table cimport Table

@cython.final
cdef class History:
    cdef readonly Table start
    cdef public int count
    cdef Packed[MAX_PLAYS][SUITS] moves
    cdef bint[MAX_PLAYS] failed

    cpdef void begin(self, Table table) noexcept nogil
    cpdef void add(self, Table table, bint failed) noexcept nogil
    cdef void replay(self, Table table, int play) noexcept nogil
