cimport cython
from engine.shengji.kernel.inline cimport *
from engine.shengji.kernel.dealing cimport Dealing
from engine.shengji.kernel.history cimport History
from engine.shengji.kernel.log cimport Log
from engine.shengji.kernel.player cimport Player
from engine.shengji.kernel.policy cimport Policy
from engine.shengji.kernel.table cimport Table

@cython.final
cdef class SelfPlay:
    cdef Packed state
    cdef Dealing dealing
    cdef Table empty, table
    cdef readonly Table start
    cdef double[MAX_SEATS] temperatures

    cdef int _below(self, int bound) noexcept nogil
    cdef void _deal(self, Table empty) noexcept nogil
    cpdef double play(self, Table empty, Policy policy, int deals)
    cpdef play_loosely(self, Table empty, Policy policy, list temperatures, History history)
    @cython.locals(pairs=bint, turns=int, seat=int)
    cpdef tuple duel(self, Table empty, Player first, Player second)
    @cython.locals(other_styles=int)
    cpdef record(self, Table empty, Policy policy, Policy older_policy, Log log, int choices)
    cdef void _play_and_log(self, Policy policy, Log log) noexcept nogil
    @cython.locals(lane=int)
    cdef void _call_at_random(self) noexcept nogil
