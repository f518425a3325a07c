cimport cython
from engine.kernel.inline cimport *

from engine.kernel.vectors cimport *

@cython.final
cdef class Network:
    cdef signed char[ROWS][UNITS] rows
    cdef short blocks[BLOCKS * BLOCK_ROWS][UNITS]
    cdef public bint avx2
