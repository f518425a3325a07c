cimport cython
from engine.search.vectors cimport *

@cython.final
cdef class Network:
    cdef bytearray memory
    cdef short *weights
    cdef short *layers
    cdef public int bits
