cimport cython
from engine.kernel.inline cimport *
from engine.kernel.moves cimport Moves
from engine.kernel.shapes cimport Shapes
from engine.kernel.table cimport Table

@cython.final
cdef class MoveFeatures:
    cdef readonly short[MAX_MOVES][MOVE_SIZE] rows
    cdef readonly int[MAX_MOVES] sizes, suit
    cdef int move, first
    cdef Shapes parts

    cdef inline void _note(self, int value, int values) noexcept nogil
    @cython.locals(takes=bint, suit=int, most=int, height=int, standing=int)
    cdef void describe(self, Table table, Moves moves) noexcept nogil
    @cython.locals(trump=bint)
    cdef void _note_cards(self, Table table, Moves moves, int suit, bint takes) noexcept nogil
    @cython.locals(spends_top=bint, answer=int)
    cdef void _note_whole(self, Table table, Moves moves, int standing) noexcept nogil
    @cython.locals(form=int, sure_single=int)
    cdef void _note_lead(self, Table table, Moves moves, int suit) noexcept nogil
    @cython.locals(voids=int)
    cdef void _note_follow(self, Table table, Moves moves, int main, int height) noexcept nogil
    @cython.locals(shorter=int)
    cdef void _note_burial(self, Table table, Moves moves, int suit) noexcept nogil
