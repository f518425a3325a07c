cimport cython

from engine.guandan.kernel.inline cimport *
from engine.search.bags cimport Bags
from engine.guandan.kernel.critic cimport Critic
from engine.guandan.kernel.policy cimport Policy
from engine.guandan.kernel.selfplay cimport SelfPlay
from engine.guandan.kernel.table cimport Table
from engine.guandan.kernel.trials cimport Trials

@cython.final
cdef class Log:
    cdef SelfPlay play
    cdef Policy policy
    cdef Trials trials
    cdef Table table
    cdef Critic critic
    cdef readonly Bags states, moves, hands
    cdef int[::1] counts
    cdef float[::1] gains
    cdef float[:, ::1] targets
    cdef public double share, temperature, branches, td_lambda
    cdef readonly int choices, leads
    cdef int[DECK_SIZE] leaders
    cdef double[OUTCOMES] later

    cpdef fill(self, int choices, Packed seed)
    cdef void _add_deal(self, Packed seed) noexcept nogil
    cdef void _add_lead(self, int number) noexcept nogil
    @cython.locals(own=int, lead=int)
    cdef void _set_targets(self, int first_lead) noexcept nogil
    @cython.locals(is_rated=bint)
    cdef void _add_choice(self, int best) noexcept nogil
    cdef void _try(self, int move) noexcept nogil
