cimport cython
from engine.shengji.kernel.inline cimport *
from engine.shengji.kernel.rules cimport Rules

@cython.final
cdef class Order:
    cdef readonly int level, ace, little_joker, lanes, steps
    cdef readonly bint no_trump
    cdef readonly Packed fives, tens, level_cards, constant_trumps
    cdef readonly short[RANKS][TRUMPS] lane
    cdef readonly short[LANES] step
    cdef short[LANES] points_class
    cdef Packed[RUFF + 1] from_step

    @cython.locals(rank=int)
    cpdef void build(self, Rules rules, int level, bint no_trump) noexcept nogil
    cdef void _add_constant_trumps(self, int rank) noexcept nogil
    cdef void _add_step(self, int lanes) noexcept nogil
    @cython.locals(lanes=Packed)
    cdef Packed _lanes_of(self, int rank) noexcept nogil
