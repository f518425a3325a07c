"""What changes in the course of a deal."""

import cython

if not cython.compiled:
    from engine.search.inline import zeros
    from engine.shengji.kernel.constants import HOLDERS, MAX_CALLS, MAX_SEATS, SUITS


class Position:
    """`hands` has a row for each seat, and KITTY's. `move` is the one to make next, or the last one made.

    A height is a step in the led suit, plus RUFF if it is in trumps instead, plus BOMB for a bomb. `void`,
    `pairless`, `has_led` and `declared` hold what everyone has seen: for each suit, a bit for each seat.

    `defenders` has a bit for each seat on the dealer's side. Points are kept by seat, in `taken` and `fines`,
    so that it may change until the deal ends. `points` are the attackers' from before this was set up.

    `made` calls have been made. Call i is answered by the seat that plays the last of `to_come[i]` more
    copies of its card. `shown` are the trumps that the `declarer` is known to hold.
    """

    def __init__(self) -> None:
        self.hands = [[0] * SUITS for _ in range(HOLDERS)]
        self.unplayed = zeros(SUITS)
        self.move = zeros(SUITS)
        self.void = zeros(SUITS)
        self.pairless = zeros(SUITS)
        self.has_led = zeros(SUITS)
        self.declared = zeros(SUITS)
        self.dealer = self.burier = self.defenders = self.turn = self.to_bury = self.cards_left = (
            self.points
        ) = 0
        self.declarer = -1
        self.shown = self.best_trumps = 0
        self.kitty_waits = False
        self.made = self.friends = 0
        self.call_suit: list[int] = zeros(MAX_CALLS)
        self.call_lane: list[int] = zeros(MAX_CALLS)
        self.to_come: list[int] = zeros(MAX_CALLS)
        self.taken: list[int] = zeros(MAX_SEATS)
        self.fines: list[int] = zeros(MAX_SEATS)
        self.led_suit = self.led_size = self.played = self.trick_points = self.best_seat = (
            self.best_height
        ) = 0
