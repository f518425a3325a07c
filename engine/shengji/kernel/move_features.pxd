cimport cython
from engine.shengji.kernel.inline cimport *
from engine.shengji.kernel.moves cimport Moves
from engine.shengji.kernel.shapes cimport Shapes
from engine.shengji.kernel.table cimport Table

@cython.final
cdef class MoveFeatures:
    cdef readonly short[MAX_MOVES * MAX_MOVE_FEATURES] rows
    cdef readonly int[MAX_MOVES + 1] starts
    cdef readonly int[MAX_MOVES] suit
    cdef int move, count, suits, lane, length, points
    cdef Packed[SUITS] winners
    cdef Shapes parts

    cdef inline void _add(self, Block block, int value) noexcept nogil
    cdef inline void _note(self, Block block, int value) noexcept nogil
    @cython.locals(takes=bint, height=int, standing=int)
    cpdef void describe(self, Table table, Moves moves) noexcept nogil
    @cython.locals(suit=int, most=int, suits=int)
    cdef inline int _main_suit(self, Table table, Moves moves) noexcept nogil
    @cython.locals(trump=bint, rank=int)
    cdef inline void _note_cards(self, Table table, Moves moves, int suit, bint takes) noexcept nogil
    @cython.locals(spends_top=bint, answer=int, points=int, count=int, trumps=int)
    cdef inline void _note_whole(self, Table table, Moves moves, int suit, int standing) noexcept nogil
    @cython.locals(form=int, sure_single=int)
    cdef inline void _note_lead(self, Table table, Moves moves, int suit) noexcept nogil
    @cython.locals(voids=int, sets_lost=int, winners=int, steps=int, threat=int, ace=int)
    cdef inline void _note_follow(self, Table table, Moves moves, int main, int height) noexcept nogil
    @cython.locals(shorter=int)
    cdef void _note_burial(self, Table table, Moves moves, int suit) noexcept nogil
