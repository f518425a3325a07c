# The C twins of vectors.py, which explains them.
from libc.string cimport memcpy

cdef extern from "vectors.h" nogil:
    const int VECTOR_UNITS, VECTOR_WORDS
    int vector_bits()
    void half_sum(short *into, const short *first, const short *second, const short *third, const short *fourth)
    void any_sum_rows(int bits, short *into, const short *start, const short *rows, const short *chosen, int count)
    void any_encode(int bits, short *into, const short *start, const short *rows, const short *chosen, int count)
    void any_dense(int bits, short *into, const short *start, const short *inputs, const short *layer)
    int any_score(int bits, const short *, const short *, const short *, const short *, const short *, int count)

cdef inline short *aligned_copy(char *memory, const char *words, size_t size) noexcept nogil:
    return <short *>memcpy(memory + -<size_t>memory % 64, words, size)

cdef inline short *words_from(short *words, int first) noexcept nogil:
    return words + first

cdef inline void sum_rows(
    int bits, short *weights, short *into, const short *start, const short *rows, int first, int last
) noexcept nogil:
    any_sum_rows(bits, into, start, weights, rows + first, last - first)

cdef inline void encode(
    int bits, short *weights, short *into, const short *start, const short *rows, int first, int last
) noexcept nogil:
    any_encode(bits, into, start, weights, rows + first, last - first)

cdef inline void dense(
    int bits, short *layers, short *into, const short *start, const short *inputs, int layer
) noexcept nogil:
    any_dense(bits, into, start, inputs, layers + layer * VECTOR_UNITS * (VECTOR_WORDS + 1))

cdef inline int gated_score(
    int bits, short *weights, const short *base, const short *more, const short *gate,
    const short *rows, int first, int last
) noexcept nogil:
    return any_score(bits, base, more, gate, weights, rows + first, last - first)
