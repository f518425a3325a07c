cimport cython
from engine.kernel.features cimport Features
from engine.kernel.inline cimport *
from engine.kernel.moves cimport Moves
from engine.kernel.network cimport Network
from engine.kernel.table cimport Table

@cython.final
cdef class Policy:
    cdef Network network
    cdef Packed state
    cdef readonly Moves moves
    cdef readonly Features features
    cdef short[UNITS] position, hidden
    cdef readonly int[MAX_MOVES] scores
    cdef readonly double[MAX_MOVES] chances

    cpdef int rate(self, Table table) noexcept nogil
    cpdef int sample(self, Table table) noexcept nogil
    cpdef void make(self, Table table, int move) noexcept nogil
    cpdef int play_out(self, Table table) noexcept nogil
