"""All that changes in the play of a deal, and the rules that change it."""

import cython

if not cython.compiled:
    from engine.guandan.kernel.constants import BOMB, LANES, NO_HEIGHT, PASS, PLAIN_KINDS, SEATS, SUITS
    from engine.guandan.kernel.inline import one, size
    from engine.search.inline import copy_fields, zeros


class Table:
    """`faces` has each seat's cards by suit, with the jokers and the wild cards in the first.

    `hands` has their sums. `top_kind` is PASS on lead. For the network, `passed` has the lowest height of
    each kind that a seat has let an opponent keep, and `led` and `led_heights` its latest lead.
    `move` holds the cards of the next play, by suit.
    """

    def __init__(self) -> None:
        self.faces = [[0] * SUITS for _ in range(SEATS)]
        self.hands = zeros(SEATS)
        self.sizes = zeros(SEATS)
        self.passed = [[0] * PLAIN_KINDS for _ in range(SEATS)]
        self.led = zeros(SEATS)
        self.led_heights = zeros(SEATS)
        self.bombs = zeros(SEATS)
        self.move = zeros(SUITS)
        self.begin(0, 0)

    def begin(self, level: int, leader: int) -> None:
        """With empty hands."""
        self.level, self.turn, self.top_kind = level, leader, PASS
        self.top_power = self.top_seat = self.first_out = self.out = self.rise = self.tricks = 0
        for seat in range(SEATS):
            self.led[seat] = PASS
            self.hands[seat] = 0
            self.sizes[seat] = self.led_heights[seat] = self.bombs[seat] = 0
            for suit in range(SUITS):
                self.faces[seat][suit] = 0
            for kind in range(PLAIN_KINDS):
                self.passed[seat][kind] = NO_HEIGHT

    def add(self, seat: int, face: int) -> None:
        """A face is LANES times its suit, plus its lane."""
        self.faces[seat][face // LANES] += one(face % LANES)
        self.hands[seat] += one(face % LANES)
        self.sizes[seat] += 1

    def remove(self, seat: int, face: int) -> None:
        self.faces[seat][face // LANES] -= one(face % LANES)
        self.hands[seat] -= one(face % LANES)
        self.sizes[seat] -= 1

    def copy_from(self, other: "Table") -> None:
        copy_fields(self, other)

    def _shift(self, seat: int, sign: int) -> None:
        for suit in range(SUITS):
            self.faces[seat][suit] += sign * self.move[suit]
            self.hands[seat] += sign * self.move[suit]
        self.sizes[seat] = size(self.hands[seat])

    def give(self, giver: int, receiver: int) -> None:
        self._shift(giver, -1)
        self._shift(receiver, 1)

    def play(self, kind: int, power: int) -> None:
        """The seat whose turn it is plays `move`, or passes."""
        seat = self.turn
        if kind != PASS:
            self._shift(seat, -1)
            if self.top_kind == PASS:
                self.led[seat], self.led_heights[seat] = kind, power % LANES
            self.bombs[seat] += kind >= BOMB
            self.top_kind, self.top_power, self.top_seat = kind, power, seat
            if not self.sizes[seat]:
                self._go_out(seat)
        elif self.top_kind < PLAIN_KINDS and (seat ^ self.top_seat) & 1:
            self.passed[seat][self.top_kind] = min(self.passed[seat][self.top_kind], self.top_power)
        self._pass_the_turn()

    def _go_out(self, seat: int) -> None:
        self.first_out = self.first_out if self.out else seat
        self.out += 1
        if seat == self.first_out ^ 2:
            self.rise = 5 - self.out
        elif self.out == SEATS - 1:
            self.rise = 1

    def _pass_the_turn(self) -> None:
        seat = (self.turn + 1) % SEATS
        while not self.sizes[seat] and seat != self.top_seat:
            seat = (seat + 1) % SEATS
        if seat == self.top_seat:
            self.top_kind, self.top_power = PASS, 0
            self.tricks += 1
        self.turn = seat if self.sizes[seat] else seat ^ 2

    def levels_won(self, seat: int) -> int:
        """By the seat's side, once the deal has its `rise`."""
        return -self.rise if (seat ^ self.first_out) & 1 else self.rise

    def outcome(self, seat: int) -> int:
        """The same as a number below OUTCOMES."""
        won = self.levels_won(seat)
        return won + 3 - (won > 0)
