from engine.shengji.kernel.inline cimport *

# Numbers and arrays only, since it is copied as bytes.
cdef class Position:
    cdef public Packed[HOLDERS][SUITS] hands
    cdef public Packed[SUITS] unplayed, move
    cdef public int[SUITS] void, pairless, has_led, declared
    cdef public int dealer, burier, declarer, defenders, turn, to_bury, cards_left, points
    cdef public Packed shown, best_trumps
    cdef public bint kitty_waits
    cdef public int made, friends
    cdef readonly int[MAX_CALLS] call_suit, call_lane, to_come
    cdef public int[MAX_SEATS] taken, fines
    cdef public int led_suit, led_size, played, trick_points, best_seat, best_height
