cimport cython
from engine.shengji.kernel.inline cimport *
from engine.shengji.kernel.policy cimport Policy
from engine.shengji.kernel.table cimport Table
from engine.shengji.kernel.trials cimport Trials

@cython.final
cdef class Branches:
    cdef Trials trials
    cdef int count
    cdef double temperature
    cdef Packed state
    cdef double[MAX_MOVES] odds, results
    cdef bint[MAX_MOVES] tried

    @cython.locals(total=double)
    cdef void run(self, Table table, Policy policy, int best) noexcept nogil
    cdef void _try(self, Table table, Policy policy, int move) noexcept nogil
