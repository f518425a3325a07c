cimport cython

from engine.guandan.kernel.inline cimport *
from engine.search.network cimport Network
from engine.guandan.kernel.features cimport Features
from engine.guandan.kernel.moves cimport Moves
from engine.guandan.kernel.orders cimport Orders
from engine.guandan.kernel.table cimport Table
from engine.search.vectors cimport *

@cython.final
cdef class Policy:
    cdef Network network
    cdef Orders orders
    cdef readonly long long runs
    cdef readonly Moves moves
    cdef readonly Features features
    cdef short[UNITS] nothing, code, total, base, gate
    cdef readonly double[MAX_MOVES] scores
    cdef readonly int[MAX_MOVES] losses
    cdef Packed[MAX_MOVES] kept
    cdef readonly int[MAX_MOVES + 1] starts

    @cython.locals(best=int)
    cpdef int rate(self, Table table) noexcept nogil
    @cython.locals(is_choosy=bint, own=int)
    cdef void _describe(self, Table table) noexcept nogil
    cpdef void choose_suits(self, Table table, int move) noexcept nogil
    cpdef void make(self, Table table, int move) noexcept nogil
