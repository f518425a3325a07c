"""The legal moves: each kind, rank and size that a hand can play, with as few wild cards as it needs."""

import cython

from engine.guandan.kernel.orders import Orders
from engine.guandan.kernel.planner import Planner
from engine.guandan.kernel.table import Table

if not cython.compiled:
    from engine.guandan.kernel.constants import (
        ACE,
        BIG,
        BOMB,
        FULL_HOUSE,
        JOKERS,
        LITTLE,
        MAX_MOVES,
        PASS,
        STRAIGHT,
        SUITS,
        WILD,
    )
    from engine.guandan.kernel.inline import at_least, copies, exactly, lowest, one, size, without_jokers
    from engine.search.inline import lowest_bit, zeros


class Moves:
    """A move has `cards` by rank alone. `choose_suits` settles the rest. A pass comes first, if allowed."""

    def __init__(self, orders: Orders) -> None:
        self.orders, self.planner = orders, Planner(orders)
        self.count = self.level = self.against = self.least = 0
        self.hand = 0
        self.cards = zeros(MAX_MOVES)
        self.flushes = zeros(MAX_MOVES)
        self.kinds = zeros(MAX_MOVES)
        self.ranks = zeros(MAX_MOVES)
        self.powers = zeros(MAX_MOVES)

    def list_all(self, table: Table) -> None:
        self.planner.list_runs(table, table.turn)
        self.level, self.hand, self.count = table.level, table.hands[table.turn], 0
        self.against, self.least = table.top_kind, table.top_power + (table.top_kind != PASS)
        if self.against != PASS:
            self.cards[0] = self.flushes[0] = 0
            self.kinds[0], self.ranks[0], self.powers[0], self.count = PASS, 0, 0, 1
        for rank in range(WILD):
            self._list_sets(rank)
        if copies(self.hand, LITTLE) + copies(self.hand, BIG) == 4:
            self._add(JOKERS, BIG, 2 * one(LITTLE) + 2 * one(BIG), 0)
        for run in range(self.planner.run_count):
            kind, cards = self.planner.run_kinds[run], self.planner.run_cards[run]
            if kind == STRAIGHT:
                cards = self._as_plain_straight(table, cards)
            if cards:
                self._add(kind, self.planner.run_ranks[run], cards, self.planner.run_flushes[run])

    def _as_plain_straight(self, table: Table, cards: int) -> int:
        """Five natural cards that can only be of one suit need a wild one among them, or are no straight."""
        for suit in range(SUITS):
            if not copies(cards, WILD) and not (self.hand - table.faces[table.turn][suit]) & 15 * cards:
                return cards - one(lowest(cards)) + one(WILD) if copies(self.hand, WILD) else 0
        return cards

    def _set_of(self, held: int, rank: int, count: int) -> int:
        """The cards for so many of a rank, or none. Wild cards on their own are level cards."""
        natural = min(count, copies(held, rank))
        wilds = copies(held, WILD) if rank <= ACE and (natural or rank == self.level) else 0
        return natural * one(rank) + (count - natural) * one(WILD) if natural + wilds >= count else 0

    def _list_sets(self, rank: int) -> None:
        for count in range(1, copies(self.hand, rank) + copies(self.hand, WILD) + 1):
            cards = self._set_of(self.hand, rank, count)
            if cards:
                self._add(count - 1 if count < 4 else BOMB, rank, cards, 0)
            if cards and count == 3 and self.against in (PASS, FULL_HOUSE):
                self._list_full_houses(rank, cards)

    def _list_full_houses(self, rank: int, triple: int) -> None:
        """With each of the two lowest pairs. With none, it breaks a triple or whatever else it can."""
        rest = (self.hand - triple) & ~(15 * one(rank))
        pairs = exactly(rest, 2)
        if not pairs:
            pairs = exactly(rest, 3) if exactly(rest, 3) else at_least(rest, 2)
        if not pairs and copies(rest, WILD):
            pairs = without_jokers(at_least(rest, 1))
        if not pairs and copies(rest, WILD) == 2:
            self._add(FULL_HOUSE, rank, triple + 2 * one(WILD), 0)
        for _each in range(min(2, size(pairs))):
            lane = self.orders.lowest_lane(self.level, pairs)
            self._add(FULL_HOUSE, rank, triple + self._set_of(rest, lane, 2), 0)
            pairs -= one(lane)

    def _add(self, kind: int, rank: int, cards: int, flush: int) -> None:
        if kind < BOMB and self.against not in (PASS, kind):
            return
        power, at = self.orders.power(self.level, kind, rank, size(cards)), self.count
        if power >= self.least:
            self.cards[at], self.flushes[at] = cards, flush
            self.kinds[at], self.ranks[at], self.powers[at] = kind, rank, power
            self.count += 1

    def choose_suits(self, table: Table, move: int, kept: int) -> None:
        """Set the table's `move`. It spares the cards of the `kept` straight flushes if it can."""
        cards, flush, seat = self.cards[move], self.flushes[move], table.turn
        for suit in range(SUITS):
            table.move[suit] = 0
        if flush:
            table.move[lowest_bit(flush) % SUITS] = flush >> lowest_bit(flush) % SUITS
            table.move[0] += copies(cards, WILD) * one(WILD)
            return
        while cards:
            lane, chosen, most = lowest(cards), 0, 0
            for suit in range(SUITS):
                free = copies(table.faces[seat][suit] - table.move[suit], lane)
                merit = 1 + 4 * (free > (copies(kept, lane) >> suit & 1)) + free if free else 0
                if merit > most:
                    chosen, most = suit, merit
            table.move[chosen] += one(lane)
            cards -= one(lane)
        if self.kinds[move] == STRAIGHT and not copies(self.cards[move], WILD):
            self._mix_suits(table, self.cards[move])

    def _mix_suits(self, table: Table, cards: int) -> None:
        for suit in range(SUITS):
            for other in range(SUITS):
                spare = table.faces[table.turn][other] & 15 * cards
                if table.move[suit] == cards and other != suit and spare:
                    table.move[suit] -= one(lowest(spare))
                    table.move[other] += one(lowest(spare))
