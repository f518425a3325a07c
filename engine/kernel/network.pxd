cimport cython
from engine.kernel.inline cimport *

@cython.final
cdef class Network:
    cdef short[ROWS][UNITS] rows

    @cython.locals(low=int, high=int)
    cpdef load(self, bytes data)
