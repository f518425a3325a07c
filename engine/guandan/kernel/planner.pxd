cimport cython

from engine.guandan.kernel.inline cimport *
from engine.guandan.kernel.orders cimport Orders
from engine.guandan.kernel.table cimport Table

@cython.final
cdef class Planner:
    cdef Orders orders
    cdef int level, best, run_count, count
    cdef Packed hand, sets, last_sets
    cdef Packed[MAX_RUNS] run_cards, run_flushes
    cdef int[MAX_RUNS] run_kinds, run_ranks
    cdef Packed[MAX_PLANS] cards, flushes
    cdef int[MAX_PLANS] run_costs, totals, last_runs, plain_counts, flush_counts

    cdef void list_runs(self, Table table, int seat) noexcept nogil
    @cython.locals(usable=Packed, length=int)
    cdef void _list_kind(self, int kind, Packed cards, int width, int suit) noexcept nogil
    cpdef int plan(self, Table table, int seat) noexcept nogil
    @cython.locals(at=int)
    cdef int plan_listed_runs(self) noexcept nogil
    cdef void _try_adding(self, int at, int run) noexcept nogil
    @cython.locals(least=int)
    cdef int cost_without(self, Packed cards, Packed flush) noexcept nogil
    cdef Packed _with_wilds_used(self, Packed cards) noexcept nogil
    @cython.locals(cost=int)
    cdef int _cost_as_sets(self, Packed cards) noexcept nogil
    @cython.locals(found=Packed)
    cdef Packed riders(self, Packed cards) noexcept nogil
