cimport cython

@cython.final
cdef class Bags:
    cdef int[::1] rows, starts
    cdef readonly int count, size

    cdef void clear(self) noexcept nogil
    cdef void add(self, short *rows, int first, int last) noexcept nogil
