cimport cython
from engine.shengji.kernel.inline cimport *
from engine.shengji.kernel.shapes cimport Shapes
from engine.shengji.kernel.table cimport Table

@cython.final
cdef class Moves:
    cdef readonly int count
    cdef public bint wide
    cdef readonly Packed[MAX_MOVES][SUITS] cards
    cdef Packed[SUITS] hand, unseen, draft
    cdef Shapes shapes

    cpdef void generate(self, Table table) noexcept nogil
    cpdef replace(self, list moves)
    @cython.locals(seen=Packed, kept=Packed, kind=int)
    cdef Packed _kinds(self, Table table, int suit, Packed pool, bint by_height) noexcept nogil
    cdef void _start(self, int suit, Packed cards) noexcept nogil
    @cython.locals(differences=Packed)
    cdef int find(self, Packed *cards) noexcept nogil
    cdef void _keep(self) noexcept nogil
    cdef void _append(self) noexcept nogil
    cdef void _add_new(self, int suit, Packed cards) noexcept nogil
    cdef void _add_singles(self, int suit, Packed faces) noexcept nogil
    @cython.locals(faces=Packed)
    cdef void _add_single_follows(self, Table table, int suit, int beyond) noexcept nogil
    cdef int _cheapest(self, Table table, Packed pool, bint feeding) noexcept nogil
    cdef void _fill_in_suit(self, Table table, int suit, int wanted, bint feeding) noexcept nogil
    @cython.locals(best_suit=int)
    cdef void _fill_from_any(self, Table table, bint feeding) noexcept nogil
    @cython.locals(width=int)
    cdef void _add_leads(self, Table table, int suit) noexcept nogil
    cdef void _add_tractors(self, Table table, int suit, Packed cards) noexcept nogil
    @cython.locals(sure=Packed, likely=Packed, linked=Packed)
    cdef void _add_throws(self, Table table, int suit) noexcept nogil
    cdef void _add_throw(self, int suit, Packed cards) noexcept nogil
    cdef void _add_follows(self, Table table) noexcept nogil
    @cython.locals(quads=Packed)
    cdef void _add_bombs(self, Table table, int suit) noexcept nogil
    cdef void _add_shaped(self, Table table, int suit) noexcept nogil
    @cython.locals(best=Packed)
    cdef void _take_other_shapes(self, Table table, int suit, bint feeding) noexcept nogil
    cdef void _add_discards(self, Table table) noexcept nogil
