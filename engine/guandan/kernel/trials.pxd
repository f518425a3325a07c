cimport cython

from engine.guandan.kernel.inline cimport *
from engine.search.network cimport Network
from engine.search.race cimport Race
from engine.search.tally cimport Tally
from engine.guandan.kernel.critic cimport Critic
from engine.guandan.kernel.orders cimport Orders
from engine.guandan.kernel.policy cimport Policy
from engine.guandan.kernel.table cimport Table
from engine.guandan.kernel.worlds cimport Worlds

@cython.final
cdef class Trials:
    cdef readonly Policy policy
    cdef readonly Critic critic
    cdef readonly Worlds worlds
    cdef readonly Table table
    cdef Tally tally
    cdef public int seat, horizon
    cdef long long drawn
    cdef public double[OUTCOMES] worths
    cdef readonly double[RESULTS] results

    cpdef long long work(self) noexcept nogil
    cpdef run(self, Race race, int rounds)
    cdef void try_all(self, Race race, int rounds) noexcept nogil
    cpdef void report(self, Race race) noexcept nogil
    @cython.locals(kind=int, power=int)
    cpdef void make(self, Race race, int move) noexcept nogil
    @cython.locals(is_won=int, outcome=int)
    cpdef void play_on(self, int tricks) noexcept nogil
