cimport cython
from engine.shengji.kernel.inline cimport *
from engine.shengji.kernel.order cimport Order
from engine.shengji.kernel.position cimport Position
from engine.shengji.kernel.rules cimport Rules
from engine.shengji.kernel.shapes cimport Shapes

@cython.final
cdef class Table(Position):
    cdef readonly Rules rules
    cdef readonly Order order
    cdef readonly Shapes lead

    cpdef void copy_from(self, Table other) noexcept nogil
    cdef void give(self, int holder, int suit, Packed cards) noexcept nogil
    cpdef void seat_dealer(self, int dealer) noexcept nogil
    cpdef void pick_up_kitty(self) noexcept nogil
    cdef bint defends(self, int seat) noexcept nogil
    cpdef void add_call(self, int suit, int lane, int to_come) noexcept nogil
    @cython.locals(best=int, best_suit=int, best_lane=int, best_copy=int, suit=int, lane=int, copy=int, merit=int)
    cpdef void make_calls(self) noexcept nogil
    cdef void _answer_calls(self) noexcept nogil
    cdef int seat_after(self, int step) noexcept nogil
    cdef int after_turn(self, int seat) noexcept nogil
    @cython.locals(count=int)
    cdef int open_calls(self) noexcept nogil
    @cython.locals(is_open=bint, found=int)
    cdef int open_call_in(self, int suit) noexcept nogil
    @cython.locals(holds=bint)
    cdef bint may_join(self) noexcept nogil
    cdef int standing_of(self, int seat) noexcept nogil
    @cython.locals(buried=Packed)
    cdef Packed unseen(self, int suit) noexcept nogil
    @cython.locals(rivals=int)
    cdef double stake(self, int seat) noexcept nogil
    @cython.locals(held=bint, stake=double)
    cpdef double result(self, int seat, int kind) noexcept nogil
    cpdef int total(self) noexcept nogil
    cpdef bint is_hooked(self) noexcept nogil
    cdef bint is_bomb(self, Packed cards) noexcept nogil
    cdef int kitty_points(self) noexcept nogil
    @cython.locals(ruff=bint)
    cpdef int height_of(self, int suit, Packed cards) noexcept nogil
    cpdef void play(self) noexcept nogil
    cdef void _lead(self) noexcept nogil
    cdef int forced_part(self, int suit) noexcept nogil
    cdef bint _is_lower(self, int part, int other) noexcept nogil
    cdef void _follow(self) noexcept nogil
    cdef void _close_trick(self) noexcept nogil
    cdef int multiplier(self) noexcept nogil
