cimport cython
from engine.kernel.inline cimport *
from engine.kernel.network cimport Network
from engine.kernel.policy cimport Policy
from engine.kernel.race cimport Race
from engine.kernel.table cimport Table
from engine.kernel.trials cimport Trials
from engine.kernel.worlds cimport Worlds

@cython.final
cdef class Player:
    cdef readonly Policy policy
    cdef readonly Race race
    cdef readonly Trials trials
    cdef public int work, width
    cdef public double reach

    cdef int choose(self, Table table) noexcept nogil
