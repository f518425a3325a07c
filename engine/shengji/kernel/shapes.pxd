cimport cython
from engine.shengji.kernel.inline cimport *
from engine.shengji.kernel.order cimport Order

@cython.final
cdef class Shapes:
    cdef readonly int count
    cdef readonly int[MAX_SHAPES] width, length, cap, step
    cdef readonly Packed[MAX_SHAPES] cards
    cdef Packed[MAX_SHAPES][MAX_MOVES] runs

    cdef void add(self, int width, int length, int cap) noexcept nogil
    cdef void copy_from(self, Shapes other) noexcept nogil
    cpdef void split(self, Order order, Packed cards, bint tractors) noexcept nogil
    cdef void _sort_by_size(self) noexcept nogil
    cdef int list_runs(self, Order order, int index, Packed pool, Packed held) noexcept nogil
    cdef int _extend(self, Order order, int index, Packed usable, Packed run, Packed choices, int left, int found) noexcept nogil
    cdef bint supplied(self, Order order, int first, Packed pool, Packed held) noexcept nogil
    cdef bint _tractors_fit(self, Order order, int first, int index, Packed pool, Packed held) noexcept nogil
    @cython.locals(twos=int, threes=int, fours=int, pairs=int, capped_pairs=int, triples=int)
    cdef bint _sets_fit(self, int first, Packed pool, Packed held) noexcept nogil
    cdef bint _try_to_add(self, Order order, int width, int length, int sets, int cap, Packed held) noexcept nogil
    @cython.locals(loose=int)
    cdef void draw(self, Order order, Shapes lead, Packed held, bint protect, bint shorter) noexcept nogil
    cpdef bint paid_by(self, Order order, Shapes lead, Packed held, Packed play, bint protect, bint shorter) noexcept nogil
    cdef bint is_two_pair_tractor(self) noexcept nogil
    cdef int top_step(self, Order order, int index, Packed pool) noexcept nogil
    cdef int main_step(self, Order order, Packed cards) noexcept nogil
