cimport cython
from engine.kernel.inline cimport *
from engine.kernel.branches cimport Branches
from engine.kernel.features cimport Features
from engine.kernel.policy cimport Policy
from engine.kernel.table cimport Table

@cython.final
cdef class Log:
    cdef short[:, ::1] facts, bags, moves
    cdef float[:, ::1] points, results
    cdef int widths[2 * BAGS]
    cdef Features open
    cdef Branches branches
    cdef int untried, most_choices, most_moves, most_deals, step, column
    cdef readonly int deals, choices, listed

    cpdef void clear(self) noexcept nogil
    cdef bint has_room(self) noexcept nogil
    cdef void end_deal(self, Table table) noexcept nogil
    cdef inline void _note(self, int fact) noexcept nogil
    cdef void _note_bags(self, Features features, int first) noexcept nogil
    @cython.locals(gain=double)
    cdef void add_choice(self, Table table, Policy policy, int best, int chosen) noexcept nogil
