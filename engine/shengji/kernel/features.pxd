cimport cython
from engine.shengji.kernel.inline cimport *
from engine.shengji.kernel.table cimport Table

@cython.final
cdef class Features:
    cdef readonly short[MAX_FEATURES] rows
    cdef readonly int[BAGS + 1] starts
    cdef readonly int count
    cdef public int other_styles
    cdef int first, standings
    cdef int[MAX_SEATS] standing
    cdef int[LANES] places

    cdef inline void _add(self, Block block, int value) noexcept nogil
    cdef inline void _note(self, Block block, int value) noexcept nogil
    cdef inline void _flag(self, Block block, bint is_on) noexcept nogil
    cdef void begin_own(self, Table table) noexcept nogil
    cpdef void describe_own(self, Table table) noexcept nogil
    cpdef void describe_all(self, Table table) noexcept nogil
    cdef int open_call(self, Table table, int suit) noexcept nogil
    @cython.locals(place=int)
    cdef void note_own_cards(self, Table table, int suit) noexcept nogil
    cdef inline int _played_to(self, Table table, int suit) noexcept nogil
    @cython.locals(key=Packed)
    cdef Packed others_key(self, Table table, int suit) noexcept nogil
    @cython.locals(foes=int, allies=int, has_played=bint, shown=int, seat=int)
    cdef void note_others_in_suit(self, Table table, int suit) noexcept nogil
    @cython.locals(place=int, winning=bint, tractors=int)
    cdef void _note_open_suit(self, Table table, int suit) noexcept nogil
    cdef void note_own_state(self, Table table) noexcept nogil
    @cython.locals(over=int, defends=int, points=int)
    cdef void _note_state(self, Table table, bint knows_kitty) noexcept nogil
    @cython.locals(decks=int, play_rules=int)
    cdef void _note_rules(self, Table table) noexcept nogil
    cdef void _note_sides(self, Table table) noexcept nogil
    @cython.locals(ruffed=bint, foes=int, allies=int, shape=int)
    cdef void _note_trick(self, Table table) noexcept nogil
