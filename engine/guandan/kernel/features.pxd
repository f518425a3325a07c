cimport cython

from engine.guandan.kernel.inline cimport *
from engine.guandan.kernel.moves cimport Moves
from engine.guandan.kernel.orders cimport Orders
from engine.guandan.kernel.planner cimport Planner
from engine.guandan.kernel.table cimport Table

@cython.final
cdef class Features:
    cdef Orders orders
    cdef readonly short[MAX_MOVES * MAX_MOVE_FEATURES] rows
    cdef int[3] threats
    cdef readonly int count
    cdef int first, level
    cdef Packed unseen

    cdef void note(self, Block block, int value) noexcept nogil
    cdef void _note_ranks(self, Block block, Packed cards, int counts) noexcept nogil
    cdef void note_hand(self, Block rows, Packed hand, Packed sets) noexcept nogil
    @cython.locals(count=int, power=int)
    cdef int best_bomb(self, Packed sets, int flushes) noexcept nogil
    cdef int _beaten(self, Packed flags, int kind) noexcept nogil
    cdef int _lowest_height(self, Packed flags) noexcept nogil
    cdef void note_plan(self, Block rows, int cost, Packed sets, Packed riders, int runs, int flushes) noexcept nogil
    cdef void note_best_plan(self, Block rows, Planner planner, int cost) noexcept nogil
    @cython.locals(flags=Packed)
    cdef void begin_seat(self, Table table) noexcept nogil
    cdef void note_seen(self, Table table) noexcept nogil
    cdef int _owner(self, Table table) noexcept nogil
    @cython.locals(count=int)
    cdef int _higher_unseen(self, int kind, int height) noexcept nogil
    cdef void note_move(self, Table table, Moves moves, int move, int loss, int gain) noexcept nogil
    @cython.locals(passers=int)
    cdef void _note_plain_play(self, Table table, int kind, Packed cards, int height, Packed sets) noexcept nogil
