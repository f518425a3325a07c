cimport cython
from engine.shengji.kernel.history cimport History
from engine.shengji.kernel.inline cimport *
from engine.shengji.kernel.table cimport Table

@cython.final
cdef class Clues:
    cdef History history
    cdef Table table
    cdef readonly short[MAX_FEATURES] rows
    cdef readonly int count
    cdef int first
    cdef int[MAX_PLAYS] seat, led, to_beat, stake, setting, main_suit
    cdef Packed[MAX_PLAYS][SUITS] unplayed
    cdef int[MAX_PLAYS][SUITS] kind, lane
    cdef Packed[MAX_SEATS][SUITS] played

    @cython.locals(seat=int, setting=int)
    cpdef void read(self) noexcept nogil
    cdef int _standing(self, int seat) noexcept nogil
    @cython.locals(kind=int)
    cdef void _read_suit(self, int play, int suit) noexcept nogil
    cdef inline void _add(self, Block block, int value) noexcept nogil
    cdef inline int _manner(self, int play, int suit) noexcept nogil
    cdef inline int _place(self, int play, int suit, int lane) noexcept nogil
    cdef int _role(self, int holder) noexcept nogil
    @cython.locals(trump=bint, is_kitty=bint, seat=int, decks=int, declares=int)
    cpdef void of_suit(self, int holder, int suit, Packed unseen) noexcept nogil
    @cython.locals(trump=bint, is_kitty=bint, seat=int, own=int, showed=int, rank=int)
    cpdef void of_face(self, int holder, int suit, int lane, Packed unseen) noexcept nogil
    @cython.locals(scores=bint, relation=int, beats=bint, is_high=bint)
    cdef void _add_beside(self, int play, int suit, int lane) noexcept nogil
    @cython.locals(face=int, lead=int, worth=int, follow=int)
    cdef void _add_instead(self, int play, int suit, int lane) noexcept nogil
