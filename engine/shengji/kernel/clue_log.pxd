cimport cython
from engine.search.bags cimport Bags
from engine.shengji.kernel.clues cimport Clues
from engine.shengji.kernel.history cimport History
from engine.shengji.kernel.inline cimport *
from engine.shengji.kernel.table cimport Table

@cython.final
cdef class ClueLog:
    cdef readonly Bags suits, faces
    cdef int[::1] suit_of_face
    cdef int[:, ::1] lengths, copies
    cdef readonly int swaps
    cdef Packed state
    cdef readonly History history
    cdef readonly Table table
    cdef Clues clues
    cdef int[HOLDERS][SUITS] suit_bag
    cdef int face_bag[HOLDERS * SUITS][LANES]
    cdef int[DECK] holder, suit, lane
    cdef int hidden

    cpdef void clear(self) noexcept nogil
    cdef int _below(self, int bound) noexcept nogil
    @cython.locals(knows=bint, holder=int)
    cpdef add(self, Table dealt, History history, int swaps)
    @cython.locals(shown=Packed)
    cdef void _add_suit(self, int holder, int suit) noexcept nogil
    @cython.locals(has_one=bint, lacks_pairs=bint)
    cdef bint _may_take(self, int holder, int card) noexcept nogil
    @cython.locals(one_suit=bint)
    cdef void _add_swap(self, int first, int second) noexcept nogil
    cdef void _add_odds(self, int column, int holder, int card, bint is_held, bint is_one_longer) noexcept nogil
