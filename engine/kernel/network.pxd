cimport cython
from engine.kernel.inline cimport *

@cython.final
cdef class Network:
    cdef short[ROWS][UNITS] rows

    cpdef load(self, const short[::1] values)
