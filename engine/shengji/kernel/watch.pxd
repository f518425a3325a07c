cimport cython
from engine.shengji.kernel.inline cimport *
from engine.search.race cimport Race
from engine.shengji.kernel.table cimport Table
from engine.shengji.kernel.trials cimport Trials

@cython.final
cdef class Watch:
    cdef Trials trials
    cdef Table table
    cdef int tricks, noted
    cdef bint failed
    cdef int[MAX_TRICKS] winner, points
    cdef bint[MAX_TRICKS] ruffed
    cdef public double[MAX_NOTES] notes

    cpdef play_out(self, Race race, int move)
    @cython.locals(playing=bint)
    cdef void _play_out(self, Race race, int move) noexcept nogil
    cdef void _play(self) noexcept nogil
    cdef inline void _note(self, double value) noexcept nogil
    cdef inline bint _is_ours(self, int trick) noexcept nogil
    @cython.locals(ours=bint, later=int, own_ruffs=int, is_guarded=bint, captured=int)
    cdef void _note_all(self, int seat) noexcept nogil
