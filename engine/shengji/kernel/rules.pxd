cimport cython

@cython.final
cdef class Rules:
    cdef public int seats, decks, lowest, kitty_size, hand_size, calls
    cdef public int takeover, level_step, rise_limit, hook_drop, throw_penalty
    cdef public int failed_throw, kitty_multiplier, undeclared
    cdef public bint tractors, short_tractors, protect_sets, bombs, takeover_rises
    cdef public bint no_trump, steal_kitty, constant_twos, joker_to_declare, self_counter
