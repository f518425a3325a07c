cimport cython

from engine.guandan.kernel.inline cimport *
from engine.guandan.kernel.orders cimport Orders
from engine.guandan.kernel.planner cimport Planner
from engine.guandan.kernel.table cimport Table

@cython.final
cdef class Moves:
    cdef Orders orders
    cdef readonly Planner planner
    cdef readonly int count
    cdef int level, against, least
    cdef Packed hand
    cdef readonly Packed[MAX_MOVES] cards, flushes
    cdef readonly int[MAX_MOVES] kinds, ranks, powers

    cdef void list_all(self, Table table) noexcept nogil
    cdef Packed _as_plain_straight(self, Table table, Packed cards) noexcept nogil
    @cython.locals(natural=int, wilds=int)
    cdef Packed _set_of(self, Packed held, int rank, int count) noexcept nogil
    cdef void _list_sets(self, int rank) noexcept nogil
    cdef void _list_full_houses(self, int rank, Packed triple) noexcept nogil
    cdef void _add(self, int kind, int rank, Packed cards, Packed flush) noexcept nogil
    @cython.locals(chosen=int, most=int, merit=int)
    cdef void choose_suits(self, Table table, int move, Packed kept) noexcept nogil
    cdef void _mix_suits(self, Table table, Packed cards) noexcept nogil
