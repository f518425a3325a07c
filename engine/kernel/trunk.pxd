cimport cython
from engine.kernel.inline cimport *
from engine.kernel.features cimport Features
from engine.kernel.network cimport Network

from engine.kernel.vectors cimport *

@cython.final
cdef class Trunk:
    cdef Network network
    cdef int group, block
    cdef short[BAGS][UNITS] codes
    cdef short[UNITS] total, hidden

    cdef void run(self, Features features) noexcept nogil
