cimport cython
from engine.shengji.kernel.inline cimport *
from engine.search.bags cimport Bags
from engine.shengji.kernel.branches cimport Branches
from engine.shengji.kernel.features cimport Features
from engine.shengji.kernel.policy cimport Policy
from engine.shengji.kernel.table cimport Table

@cython.final
cdef class Log:
    cdef readonly Bags own, face_up, moves
    cdef int[::1] deal, step, turn, seats, decks, led, move_count, chosen, move_suit
    cdef float[::1] branch_gain
    cdef unsigned char[::1] tried
    cdef float[:, ::1] points
    cdef float[:, :, ::1] results
    cdef Features features
    cdef Branches branches
    cdef int steps
    cdef readonly int deals, choices

    cpdef void clear(self) noexcept nogil
    cdef void begin_deal(self, int other_styles) noexcept nogil
    cdef void end_deal(self, Table table) noexcept nogil
    cdef void _add_bags(self, Bags bags) noexcept nogil
    cpdef void add_choice(self, Table table, Policy policy, int best, int chosen) noexcept nogil
