cimport cython
from engine.shengji.kernel.inline cimport *
from engine.shengji.kernel.features cimport Features
from engine.search.network cimport Network
from engine.shengji.kernel.table cimport Table
from engine.shengji.kernel.trunk cimport Trunk

from engine.search.vectors cimport *

@cython.final
cdef class Critic:
    cdef Network network
    cdef readonly long long runs
    cdef readonly Features features
    cdef Trunk trunk
    cdef short[BAGS][UNITS] codes
    cdef short[UNITS] nothing, of_trumps, outputs
    cdef readonly double[RESULTS] results

    cpdef void judge(self, Table table, int seat) noexcept nogil
