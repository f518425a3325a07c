# The C twins of inline.py, which explains them. Cython inlines across modules only from a .pxd.

from libc.math cimport exp, sqrt

ctypedef unsigned long long Packed

cdef extern from "bits.h" nogil:
    int lowest_bit(Packed word)
    int highest_bit(Packed word)

cdef extern from "fields.h" nogil:
    void copy_fields(object into, object other)

cdef inline list zeros(int count):
    return [0] * count

cdef inline Packed next_state(Packed state) noexcept nogil:
    return state * 6364136223846793005ULL + 1442695040888963407ULL

cdef inline int below(Packed state, int bound) noexcept nogil:
    return (state >> 32) * bound >> 32

cdef inline double fraction(Packed state) noexcept nogil:
    return <int>(state >> 40) / 16777216.0
