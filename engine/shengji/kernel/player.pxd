cimport cython
from engine.shengji.kernel.inline cimport *
from engine.search.network cimport Network
from engine.shengji.kernel.policy cimport Policy
from engine.search.race cimport Race
from engine.shengji.kernel.table cimport Table
from engine.shengji.kernel.trials cimport Trials
from engine.shengji.kernel.worlds cimport Worlds

@cython.final
cdef class Player:
    cdef readonly Policy policy
    cdef readonly Race race
    cdef readonly Trials trials
    cdef public int work, width
    cdef public double reach

    cdef int choose(self, Table table) noexcept nogil
    @cython.locals(top=int, last=int, best=int)
    cdef void _enter_best(self) noexcept nogil
