cimport cython
from engine.kernel.inline cimport *

from engine.kernel.vectors cimport *

@cython.final
cdef class Network:
    cdef char[WEIGHT_BYTES + 64] memory
    cdef ByteRow *rows
    cdef ShortRow *blocks
    cdef public int bits
