cimport cython

from engine.guandan.kernel.inline cimport *
from engine.search.network cimport Network
from engine.guandan.kernel.features cimport Features
from engine.guandan.kernel.orders cimport Orders
from engine.guandan.kernel.planner cimport Planner
from engine.guandan.kernel.table cimport Table
from engine.search.vectors cimport *

@cython.final
cdef class Critic:
    cdef Network network
    cdef Orders orders
    cdef readonly long long runs
    cdef Planner planner
    cdef readonly Features features
    cdef short[UNITS] nothing, code, total
    cdef readonly double[OUTCOMES] chances
    cdef int[SEATS + 1] starts
    cdef Packed[SEATS] sets
    cdef int[SEATS] costs, plain_runs, flushes, best_bombs

    @cython.locals(leaders=int)
    cpdef void judge(self, Table table, int seat) noexcept nogil
    cdef void _describe(self, Table table) noexcept nogil
    cdef int _best_set(self, Table table, int seat, int kind) noexcept nogil
    @cython.locals(beaten=int)
    cdef void _note_standing(self, Table table, int seat) noexcept nogil
