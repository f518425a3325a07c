"""What the network is told of a hand, of its plan, of the table and of a move. layout.py names them."""

import cython

from engine.guandan.kernel.moves import Moves
from engine.guandan.kernel.orders import Orders
from engine.guandan.kernel.planner import Planner
from engine.guandan.kernel.table import Table

if not cython.compiled:
    from engine.guandan.kernel.constants import (
        ACE,
        BIG,
        BOMB,
        FULL_HOUSE,
        HAND_SIZE,
        LANES,
        LITTLE,
        MAX_MOVE_FEATURES,
        MAX_MOVES,
        NO_HEIGHT,
        PAIR,
        PASS,
        PLAIN_KINDS,
        SEATS,
        SINGLE,
        STRAIGHT,
        TRIPLE,
        TURN,
        WILD,
    )
    from engine.guandan.kernel.inline import at_least, copies, exactly, holds, lowest, one, size
    from engine.guandan.kernel.layout import Hand, Move, Plan, Rows, Seen
    from engine.search.inline import zeros
    from engine.search.layout import Block


class Features:
    """They gather in `rows`. `threats` has, for singles, pairs and triples, the opponents' highest."""

    def __init__(self, orders: Orders) -> None:
        self.orders = orders
        self.rows = zeros(MAX_MOVES * MAX_MOVE_FEATURES)
        self.threats = zeros(3)
        self.count = self.first = self.level = 0
        self.unseen = 0

    def note(self, block: Block, value: int) -> None:
        """A value outside the block counts as the nearest."""
        self.rows[self.count] = self.first + block.first + max(0, min(value, block.size - 1))
        self.count += 1

    def _note_ranks(self, block: Block, cards: int, counts: int) -> None:
        flags = at_least(cards, 1)
        while flags:
            lane = lowest(flags)
            self.note(
                block, self.orders.heights[self.level][lane] * counts + min(counts, copies(cards, lane)) - 1
            )
            flags &= flags - 1

    def note_hand(self, rows: Block, hand: int, sets: int) -> None:
        self.first = rows.first
        self.note(Hand.LEVEL, self.level)
        self.note(Hand.CARDS, size(hand))
        self.note(Hand.WILDS, copies(hand, WILD))
        self._note_ranks(Hand.RANK, hand, 7)
        self._note_ranks(Hand.RANK_AFTER_RUNS, sets, 5)

    def best_bomb(self, sets: int, flushes: int) -> int:
        """Its power, or 0. Every straight flush counts as a middling one."""
        if copies(sets, LITTLE) + copies(sets, BIG) == 4:
            return 9 * LANES
        count = 3
        while count < 8 and at_least(sets, count + 1):
            count += 1
        power = (count - 2 - (count < 6)) * LANES + self.orders.top_height(self.level, at_least(sets, count))
        return max(power if count > 3 else 0, (3 * LANES + 7) * (flushes > 0))

    def _beaten(self, flags: int, kind: int) -> int:
        threat = self.threats[kind]
        return size(flags & ~self.orders.above[self.level][threat - 1]) if threat > 0 else 0

    def _lowest_height(self, flags: int) -> int:
        return self.orders.heights[self.level][self.orders.lowest_lane(self.level, flags) if flags else WILD]

    def note_plan(self, rows: Block, cost: int, sets: int, riders: int, runs: int, flushes: int) -> None:
        self.first = rows.first
        singles, pairs, triples = exactly(sets, 1), exactly(sets, 2) - riders, exactly(sets, 3)
        plain, bombs = size(singles + pairs + triples), min(4, size(at_least(sets, 4)) + flushes)
        losers = self._beaten(singles, SINGLE) + self._beaten(pairs, PAIR) + self._beaten(triples, TRIPLE)
        best, from_least = self.best_bomb(sets, flushes), max(0, cost + 6 * TURN)
        self.note(Plan.COST, from_least // 32)
        self.note(Plan.ROUGH_COST, (from_least + 48) // 128)
        self.note(Plan.PLAYS_AND_BOMBS, min(11, plain + runs) * 5 + bombs)
        self.note(Plan.LOSERS_AND_BOMBS, min(8, losers + runs) * 5 + bombs)
        self.note(Plan.LOSERS_AND_WINNERS, min(8, losers + runs) * 5 + min(4, plain - losers))
        self.note(Plan.BEST_BOMB, best // 4)
        self.note(Plan.RUNS, min(3, runs) * 3 + min(2, flushes))
        self.note(Plan.SINGLES_AND_PAIRS, min(6, size(singles)) * 6 + min(5, size(pairs)))
        self.note(Plan.TRIPLES, size(triples))
        self.note(Plan.LOWEST_SINGLE, self._lowest_height(singles))
        self.note(Plan.HIGHEST_SINGLE, self.orders.top_height(self.level, singles) + 1)
        if size(singles) > 1:
            others = singles - one(self.orders.lowest_lane(self.level, singles))
            self.note(Plan.SECOND_SINGLE, self._lowest_height(others))
        if pairs:
            self.note(Plan.LOWEST_PAIR, self._lowest_height(pairs))
            self.note(Plan.HIGHEST_PAIR, self.orders.top_height(self.level, pairs))
        if triples:
            self.note(Plan.HIGHEST_TRIPLE, self.orders.top_height(self.level, triples))

    def note_best_plan(self, rows: Block, planner: Planner, cost: int) -> None:
        runs, flushes = planner.plain_counts[planner.best], planner.flush_counts[planner.best]
        self.note_plan(rows, cost, planner.sets, planner.riders(planner.sets), runs, flushes)

    def begin_seat(self, table: Table) -> None:
        """For the seat whose turn it is. The three other hands are read only as their sum."""
        self.count, self.level, self.unseen = 0, table.level, 0
        for step in range(1, SEATS):
            self.unseen += table.hands[(table.turn + step) % SEATS]
        longest = max(table.sizes[(table.turn + 1) % SEATS], table.sizes[(table.turn + 3) % SEATS])
        for kind in range(3):
            flags = at_least(self.unseen, kind + 1) if longest > kind else 0
            self.threats[kind] = self.orders.top_height(self.level, flags)

    def note_seen(self, table: Table) -> None:
        self.first = Rows.POLICY_SEEN.first
        for lane in range(LANES):
            self.note(Seen.UNSEEN, self.orders.heights[self.level][lane] * 9 + copies(self.unseen, lane))
        self.note(Seen.UNSEEN_BOMBS, size(at_least(self.unseen, 4)))
        self.note(Seen.FIRST_OUT, (table.first_out + SEATS - table.turn) % SEATS if table.out else 0)
        owner = self._owner(table)
        self.note(Seen.TOP_OWNER, table.top_kind * 4 + owner)
        if owner:
            self.note(Seen.TOP_HEIGHT, table.top_kind * LANES + table.top_power % LANES)
            self.note(Seen.TOP_BOMB, table.top_power // LANES)
            self.note(Seen.TOP_OWNERS_CARDS, owner * 14 + min(13, table.sizes[table.top_seat]))
        for step in range(SEATS - 1):
            seat = (table.turn + 1 + step) % SEATS
            self.note(Seen.CARDS, step * (HAND_SIZE + 2) + table.sizes[seat])
            if table.sizes[seat]:
                self.note(Seen.LED, step * (PASS + 1) + table.led[seat])
                self.note(Seen.BOMBS_PLAYED, step * 4 + min(3, table.bombs[seat]))
                for kind in range(PLAIN_KINDS):
                    if table.passed[seat][kind] != NO_HEIGHT:
                        self.note(
                            Seen.PASSED, (step * PLAIN_KINDS + kind) * 5 + table.passed[seat][kind] // 3
                        )

    def _owner(self, table: Table) -> int:
        """The place after the seat of whoever made the top play, or 0 on lead."""
        return 0 if table.top_kind == PASS else (table.top_seat + SEATS - table.turn) % SEATS

    def _higher_unseen(self, kind: int, height: int) -> int:
        """How many higher plays of a plain kind the unseen cards could make, wild ones aside."""
        if kind <= FULL_HOUSE:
            return size(at_least(self.unseen, min(3, kind + 1)) & self.orders.above[self.level][height])
        able, count = at_least(self.unseen, kind - STRAIGHT + 1), 0
        for rank in range(height + 1, ACE + 1):
            count += holds(able, self.orders.runs[kind][rank])
        return count

    def note_move(self, table: Table, moves: Moves, move: int, loss: int, gain: int) -> None:
        """The planner has just costed the rest of the hand. `loss` is what the play spoils of the plan."""
        self.first = Rows.POLICY_MOVE.first
        kind, cards, power, owner = (
            moves.kinds[move],
            moves.cards[move],
            moves.powers[move],
            self._owner(table),
        )
        self.note(Move.AGAINST, kind * 4 + owner)
        self.note(Move.CARDS_LEFT, table.sizes[table.turn] - size(cards))
        if kind == PASS:
            return
        self.note(Move.HEIGHT, kind * LANES + power % LANES)
        self.note(Move.WILDS, copies(cards, WILD) * 2 + (kind >= BOMB))
        self.note(Move.LOSS, (max(0, loss) + 12) // 16)
        self.note(Move.GAIN, max(0, gain + 4 * TURN) // 16)
        if kind >= BOMB:
            self.note(Move.BOMB, min(7, power // LANES) * 2 + (table.top_power >= LANES))
        else:
            self._note_plain_play(table, kind, cards, power, moves.planner.sets)
        if kind == FULL_HOUSE:
            self.note(Move.RIDER, self._lowest_height(at_least(cards, 1) & ~one(moves.ranks[move])))

    def _note_plain_play(self, table: Table, kind: int, cards: int, height: int, sets: int) -> None:
        count, passers, owner = size(cards), 0, self._owner(table)
        self.note(Move.HIGHER_UNSEEN, kind * 8 + min(7, self._higher_unseen(kind, height)))
        if owner:
            self.note(Move.STEP, min(7, height - table.top_power - 1) * 2 + (owner == 2))
        if kind <= FULL_HOUSE:
            width = min(3, kind + 1)
            best = self.orders.top_height(self.level, exactly(sets, width))
            self.note(Move.RECOVERS, kind * 3 + (best > height) * (1 + (best >= self.threats[width - 1])))
        for step in range(SEATS - 1):
            seat = (table.turn + 1 + step) % SEATS
            passers = 2 * passers + (table.passed[seat][kind] <= height or table.sizes[seat] < count)
            if 0 < table.sizes[seat] <= 10:
                self.note(Move.OTHERS_CARDS, (step * 4 + min(3, kind)) * 11 + table.sizes[seat])
            if table.sizes[seat] == count:
                self.note(Move.FITS, step * 5 + height // 3)
        self.note(Move.OTHERS_PASSED, kind * 8 + passers)
