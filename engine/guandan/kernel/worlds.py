"""Guesses at the hidden cards: a Markov chain of swaps, which favours hands that fit the play."""

import cython

from engine.guandan.kernel.orders import Orders
from engine.guandan.kernel.table import Table

if not cython.compiled:
    from engine.guandan.kernel.constants import (
        DECK_SIZE,
        FULL_HOUSE,
        LANES,
        NO_HEIGHT,
        SEATS,
        SUITS,
        TRIPLE,
        WILD,
    )
    from engine.guandan.kernel.inline import copies
    from engine.guandan.kernel.layout import CLUES, COUNTS, Clue
    from engine.search.inline import below, exp, fraction, next_state, zeros


class Worlds:
    """`draw` puts the next guess in `world`. `weights` are the beliefs: a log-odds for each clue and count.

    `odds` sums them for each seat, rank and count. `known` cards, packed by suit, stay where they are, and
    a seat's other cards are no higher than its entry in `ceilings`.
    """

    def __init__(self, orders: Orders, seed: int) -> None:
        self.orders, self.state, self.world = orders, seed, Table()
        self.count = self.clue_count = 0
        self.faces = zeros(DECK_SIZE)
        self.owners = zeros(DECK_SIZE)
        self.known = [[0] * SUITS for _ in range(SEATS)]
        self.ceilings = [NO_HEIGHT for _ in range(SEATS)]
        self.weights = [[0.0] * COUNTS for _ in range(CLUES)]
        self.odds = [[[0.0] * COUNTS for _ in range(LANES)] for _ in range(SEATS)]
        self.clues = zeros(8)

    def _list_clues(self, seat: int, lane: int) -> None:
        height, length = (
            self.orders.heights[self.world.level][lane],
            min(8, (self.world.sizes[seat] - 1) // 3),
        )
        self.clues[0] = Clue.CARDS.first + height * 9 + length
        self.clues[1] = Clue.BOMBS_PLAYED.first + min(2, self.world.bombs[seat]) * 9 + length
        self.clue_count = 2
        for kind in range(FULL_HOUSE + 1):
            if self.world.passed[seat][kind] < height < NO_HEIGHT:
                self.clues[self.clue_count] = (
                    Clue.ABOVE_PASS.first + (kind * 4 + height // 4) * 3 + length // 3
                )
                self.clue_count += 1
        if self.world.led[seat] <= TRIPLE and height < self.world.led_heights[seat]:
            self.clues[self.clue_count] = Clue.BELOW_LEAD.first + self.world.led[seat] * 2 + (length > 2)
            self.clue_count += 1

    def begin(self, table: Table, viewer: int) -> None:
        """Begin the chain at the table's own hands. `shuffle` then forgets where the hidden cards were."""
        self.world.copy_from(table)
        self.count = 0
        for seat in range(SEATS):
            if seat != viewer and table.sizes[seat]:
                self._add_hand(table, seat)

    def _add_hand(self, table: Table, seat: int) -> None:
        for lane in range(LANES):
            self._list_clues(seat, lane)
            for count in range(COUNTS):
                self.odds[seat][lane][count] = 0.0
                for at in range(self.clue_count):
                    self.odds[seat][lane][count] += self.weights[self.clues[at]][count]
            for suit in range(SUITS):
                for _copy in range(copies(table.faces[seat][suit] - self.known[seat][suit], lane)):
                    self.faces[self.count], self.owners[self.count] = suit * LANES + lane, seat
                    self.count += 1

    def _below(self, bound: int) -> int:
        self.state = next_state(self.state)
        return below(self.state, bound)

    def _swap(self, first: int, second: int) -> None:
        self.world.remove(self.owners[first], self.faces[first])
        self.world.add(self.owners[second], self.faces[first])
        self.world.remove(self.owners[second], self.faces[second])
        self.world.add(self.owners[first], self.faces[second])
        self.faces[first], self.faces[second] = self.faces[second], self.faces[first]

    def shuffle(self) -> None:
        for at in range(1, self.count):
            self._swap(at, self._below(at + 1))
        for _each in range(20):
            self.draw()

    def _change(self, seat: int, out: int, into: int) -> float:
        """In the log-odds of a hand that gives up a card of one rank for one of another."""
        had, has = copies(self.world.hands[seat], out), copies(self.world.hands[seat], into)
        change = self.odds[seat][out][min(COUNTS - 1, had - 1)] - self.odds[seat][out][min(COUNTS - 1, had)]
        change += (
            self.odds[seat][into][min(COUNTS - 1, has + 1)] - self.odds[seat][into][min(COUNTS - 1, has)]
        )
        return change + 30.0 * (self._is_barred(seat, out) - self._is_barred(seat, into))

    def _is_barred(self, seat: int, lane: int) -> bool:
        return lane != WILD and self.orders.heights[self.world.level][lane] > self.ceilings[seat]

    def draw(self) -> None:
        for first in range(self.count):
            second = self._below(self.count)
            seat, other = self.owners[first], self.owners[second]
            out, into = self.faces[first] % LANES, self.faces[second] % LANES
            if seat != other:
                change = (
                    self._change(seat, out, into) + self._change(other, into, out) if out != into else 0.0
                )
                self.state = next_state(self.state)
                if change >= 0 or fraction(self.state) < exp(change):
                    self._swap(first, second)

    def learn(self, table: Table, rate: float) -> None:
        """One step of contrastive divergence: toward the true hands, and away from a guess near them."""
        self.begin(table, table.turn)
        for _each in range(4):
            self.draw()
        for seat in range(SEATS):
            for lane in range(LANES if seat != table.turn and table.sizes[seat] else 0):
                held, guessed = copies(table.hands[seat], lane), copies(self.world.hands[seat], lane)
                self._list_clues(seat, lane)
                for at in range(self.clue_count):
                    self.weights[self.clues[at]][min(COUNTS - 1, held)] += rate
                    self.weights[self.clues[at]][min(COUNTS - 1, guessed)] -= rate
