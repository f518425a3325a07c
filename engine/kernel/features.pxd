cimport cython
from engine.kernel.inline cimport *
from engine.kernel.table cimport Table

@cython.final
cdef class Features:
    cdef readonly short[BAGS][BAG_SIZE] rows
    cdef readonly int[BAGS] sizes
    cdef int[MAX_SEATS] standing
    cdef int[LANES] places
    cdef int bag, first, led

    cdef inline void _begin(self, int bag) noexcept nogil
    cdef inline void _add(self, int value) noexcept nogil
    cdef inline void _note(self, int value, int values) noexcept nogil
    cpdef void describe_own(self, Table table) noexcept nogil
    cpdef void describe_all(self, Table table) noexcept nogil
    cdef void _note_own_suit(self, Table table, int suit) noexcept nogil
    @cython.locals(foes=int, allies=int, has_played=bint)
    cdef void _note_others_in_suit(self, Table table, int suit) noexcept nogil
    @cython.locals(winning=bint, tractors=int)
    cdef void _note_open_suit(self, Table table, int suit) noexcept nogil
    @cython.locals(over=int, defends=int)
    cdef void _note_state(self, Table table, bint knows_kitty) noexcept nogil
    cdef int _shown(self, Table table) noexcept nogil
    cdef void _note_sides(self, Table table) noexcept nogil
    @cython.locals(ruffed=bint, foes=int, allies=int, shape=int)
    cdef void _note_trick(self, Table table) noexcept nogil
