cimport cython
from engine.shengji.kernel.inline cimport *
from engine.shengji.kernel.features cimport Features
from engine.search.network cimport Network
from engine.shengji.kernel.table cimport Table
from engine.search.vectors cimport *

@cython.final
cdef class SuitCache:
    cdef Packed[CACHED_SUITS] hand, unseen, others
    cdef int[CACHED_SUITS] context
    cdef bint[CACHED_SUITS] has_for_moves, has_for_trunk
    cdef short[CACHED_SUITS][UNITS] card_sums, codes, for_moves, for_trunk
    cdef short[UNITS] nothing

    cpdef void clear(self) noexcept nogil
    @cython.locals(context=int, others=Packed, slot=int)
    cdef int find(self, Network network, Features features, Table table, int suit) noexcept nogil
    cdef void need_for_moves(self, Network network, int slot) noexcept nogil
    cdef void need_for_trunk(self, Network network, int slot) noexcept nogil
