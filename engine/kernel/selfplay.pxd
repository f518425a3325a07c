cimport cython
from engine.kernel.inline cimport *
from engine.kernel.dealing cimport Dealing
from engine.kernel.log cimport Log
from engine.kernel.player cimport Player
from engine.kernel.policy cimport Policy
from engine.kernel.table cimport Table

@cython.final
cdef class SelfPlay:
    cdef Packed state
    cdef Dealing dealing
    cdef Table rules, table
    cdef readonly Table start

    cdef int _below(self, int bound) noexcept nogil
    cdef void _deal(self, Table rules) noexcept nogil
    cpdef double play(self, Table rules, Policy policy, int deals)
    @cython.locals(pairs=bint, turns=int, seat=int)
    cpdef tuple duel(self, Table rules, Player first, Player second)
    cpdef record(self, Table rules, Policy policy, Policy stranger, Log log, int choices)
    cdef void _step(self, Policy policy, Policy stranger, Log log) noexcept nogil
    @cython.locals(lane=int)
    cdef void _call_at_random(self) noexcept nogil
