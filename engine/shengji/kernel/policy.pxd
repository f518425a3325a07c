cimport cython
from engine.shengji.kernel.inline cimport *
from engine.shengji.kernel.features cimport Features
from engine.shengji.kernel.moves cimport Moves
from engine.search.network cimport Network
from engine.shengji.kernel.suit_cache cimport SuitCache
from engine.shengji.kernel.table cimport Table
from engine.shengji.kernel.trunk cimport Trunk

from engine.shengji.kernel.move_features cimport MoveFeatures
from engine.search.vectors cimport *

@cython.final
cdef class Policy:
    cdef Network network
    cdef Packed state
    cdef readonly long long runs
    cdef readonly Moves moves
    cdef Features features
    cdef readonly MoveFeatures move_features
    cdef Trunk trunk
    cdef short[UNITS] nothing, state_code, base, gate
    cdef SuitCache cache
    cdef int[SUITS] slots
    cdef readonly int[MAX_MOVES] scores
    cdef readonly double[MAX_MOVES] chances

    cpdef int rate(self, Table table) noexcept nogil
    cpdef int run(self, Table table) noexcept nogil
    cdef void _run_trunk(self, Table table) noexcept nogil
    cpdef double log_odds(self, int move, int other) noexcept nogil
    cdef void weigh(self, int best, double temperature) noexcept nogil
    cpdef int draw(self, int best, double temperature) noexcept nogil
    cpdef void make(self, Table table, int move) noexcept nogil
    cpdef int play_out(self, Table table) noexcept nogil
    @cython.locals(is_after=bint, best=int)
    cdef int next_best(self, int last) noexcept nogil
