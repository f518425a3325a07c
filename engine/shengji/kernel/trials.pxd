cimport cython
from engine.shengji.kernel.inline cimport *
from engine.shengji.kernel.critic cimport Critic
from engine.shengji.kernel.dealing cimport Dealing
from engine.search.network cimport Network
from engine.shengji.kernel.policy cimport Policy
from engine.search.race cimport Race
from engine.search.tally cimport Tally
from engine.shengji.kernel.table cimport Table
from engine.shengji.kernel.worlds cimport Worlds

@cython.final
cdef class Trials:
    cdef readonly Policy policy
    cdef readonly Critic critic
    cdef readonly Worlds worlds
    cdef Dealing dealing
    cdef bint is_dealing
    cdef readonly Table table
    cdef public int seat, horizon, ending
    cdef readonly long long drawn
    cdef public double[RESULTS] weights
    cdef Tally tally

    cpdef long long work(self) noexcept nogil
    cpdef run(self, Race race, int rounds)
    cdef void try_all(self, Race race, int rounds) noexcept nogil
    cpdef void report(self, Race race) noexcept nogil
    @cython.locals(cards=Packed, code=int)
    cpdef void make(self, Race race, int move) noexcept nogil
    @cython.locals(tricks=int)
    cdef double play_on(self) noexcept nogil
