cimport cython
from engine.kernel.inline cimport *
from engine.kernel.vectors cimport *

@cython.final
cdef class Network:
    cdef char[2 * WEIGHT_WORDS + 64] memory
    cdef short *weights
    cdef public int bits
