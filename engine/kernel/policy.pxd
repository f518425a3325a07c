cimport cython
from engine.kernel.inline cimport *
from engine.kernel.features cimport Features
from engine.kernel.moves cimport Moves
from engine.kernel.network cimport Network
from engine.kernel.suit_cache cimport SuitCache
from engine.kernel.table cimport Table
from engine.kernel.trunk cimport Trunk

from engine.kernel.move_features cimport MoveFeatures
from engine.kernel.vectors cimport *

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
