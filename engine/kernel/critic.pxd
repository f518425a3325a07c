cimport cython
from engine.kernel.inline cimport *
from engine.kernel.features cimport Features
from engine.kernel.network cimport Network
from engine.kernel.table cimport Table
from engine.kernel.trunk cimport Trunk

from engine.kernel.vectors cimport *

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
