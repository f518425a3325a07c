cimport cython
from engine.shengji.kernel.inline cimport *
from engine.shengji.kernel.rules cimport Rules
from engine.shengji.kernel.table cimport Table

@cython.final
cdef class Dealing:
    cdef Table start
    cdef Rules rules
    cdef Packed state
    cdef public Packed[HOLDERS][SUITS] known
    cdef Packed[HOLDERS][SUITS] hands
    cdef int[DECK] deck
    cdef int[MAX_SEATS] boldness
    cdef int[TRUMPS] declared
    cdef public bint first_deal
    cdef public int dealt, asker
    cdef int count, drawn, seat, face, copies

    cdef int _below(self, int bound) noexcept nogil
    @cython.locals(lane=int)
    cpdef void shuffle(self) noexcept nogil
    cdef inline void _take(self, int holder, int at) noexcept nogil
    cpdef void deal(self, Table table, int seat, int face, int shown) noexcept nogil
    cdef int _undeclared(self, int kitty) noexcept nogil
    cdef inline int _length(self, int seat, int suit) noexcept nogil
    @cython.locals(face=int, outranks=bint, changes_own=bint, allied=bint, margin=int, surplus=int)
    cdef void _consider(self, int seat, int suit, int cards, int full) noexcept nogil
    cdef void _lay(self, Table table, int trump) noexcept nogil
    @cython.locals(cards=Packed)
    cdef void _lay_suit(self, Table table, int holder, int printed, int suit) noexcept nogil
