"""The critic: given every card at the start of a trick, it foresees how the deal ends."""

import cython

from engine.guandan.kernel.features import Features
from engine.guandan.kernel.orders import Orders
from engine.guandan.kernel.planner import Planner
from engine.guandan.kernel.table import Table
from engine.search.network import Network

if not cython.compiled:
    from engine.guandan.kernel.constants import LOG_ODDS, OUTCOMES, SEATS
    from engine.guandan.kernel.inline import at_least
    from engine.guandan.kernel.layout import Layer, Rows, Standing
    from engine.search.constants import UNITS
    from engine.search.inline import exp, zeros
    from engine.search.vectors import dense, encode


class Critic:
    """`judge` leaves the `chances` of each outcome for a seat's side.

    Each hand is a bag of features, from the leader's on. A bag begins at its entry in `starts`.
    """

    def __init__(self, network: Network, orders: Orders) -> None:
        self.network, self.orders, self.runs = network, orders, 0
        self.planner, self.features = Planner(orders), Features(orders)
        self.nothing = zeros(UNITS)
        self.code = zeros(UNITS)
        self.total = zeros(UNITS)
        self.chances = zeros(OUTCOMES)
        self.starts = zeros(SEATS + 1)
        self.sets = zeros(SEATS)
        self.costs = zeros(SEATS)
        self.plain_runs = zeros(SEATS)
        self.flushes = zeros(SEATS)
        self.best_bombs = zeros(SEATS)

    def use(self, network: Network) -> None:
        self.network = network

    def judge(self, table: Table, seat: int) -> None:
        if table.rise:
            for outcome in range(OUTCOMES):
                self.chances[outcome] = outcome == table.outcome(seat)
            return
        self.runs += 1
        self._describe(table)
        bits, weights, layers = self.network.bits, self.network.weights, self.network.layers
        for unit in range(UNITS):
            self.total[unit] = 0
        for bag in range(SEATS):
            encode(
                bits,
                weights,
                self.code,
                self.nothing,
                self.features.rows,
                self.starts[bag],
                self.starts[bag + 1],
            )
            dense(bits, layers, self.total, self.total, self.code, Layer.CRITIC_LEADER.first + bag)
        dense(bits, layers, self.total, self.total, self.total, Layer.CRITIC_FIRST_RESIDUAL.first)
        dense(bits, layers, self.total, self.total, self.total, Layer.CRITIC_SECOND_RESIDUAL.first)
        dense(bits, layers, self.code, self.nothing, self.total, Layer.CRITIC_OUTPUT.first)
        whole = 0.0
        for outcome in range(OUTCOMES):
            leaders = OUTCOMES - 1 - outcome if (seat ^ table.turn) & 1 else outcome
            self.chances[outcome] = exp(self.code[leaders] / (1.0 * LOG_ODDS))
            whole += self.chances[outcome]
        for outcome in range(OUTCOMES):
            self.chances[outcome] /= whole

    def _describe(self, table: Table) -> None:
        self.features.count, self.features.level = 0, table.level
        for seat in range(SEATS):
            self.costs[seat] = self.planner.plan(table, seat)
            self.sets[seat] = self.planner.sets
            self.plain_runs[seat] = self.planner.plain_counts[self.planner.best]
            self.flushes[seat] = self.planner.flush_counts[self.planner.best]
            self.best_bombs[seat] = self.features.best_bomb(self.sets[seat], self.flushes[seat])
        for bag in range(SEATS):
            seat = (table.turn + bag) % SEATS
            self.starts[bag] = self.features.count
            self._note_standing(table, seat)
            if table.sizes[seat]:
                sets, runs, flushes = self.sets[seat], self.plain_runs[seat], self.flushes[seat]
                self.features.note_hand(Rows.CRITIC_HAND, table.hands[seat], sets)
                self.features.note_plan(
                    Rows.CRITIC_PLAN, self.costs[seat], sets, self.planner.riders(sets), runs, flushes
                )
        self.starts[SEATS] = self.features.count

    def _best_set(self, table: Table, seat: int, kind: int) -> int:
        """The height of the highest that breaks no bomb."""
        return self.orders.top_height(
            table.level, at_least(self.sets[seat], kind + 1) & ~at_least(self.sets[seat], 4)
        )

    def _note_standing(self, table: Table, seat: int) -> None:
        """It also sets the threats to the seat."""
        self.features.first = Rows.CRITIC_STANDING.first
        self.features.note(Standing.PLACE, 0 if table.sizes[seat] else 1 + (seat != table.first_out))
        if not table.sizes[seat]:
            return
        after, before, own = (seat + 1) % SEATS, (seat + 3) % SEATS, self.best_bombs[seat]
        beaten = 2 * (self.best_bombs[after] > own) + (self.best_bombs[before] > own)
        self.features.note(Standing.BEST_BOMB, 2 * beaten + (own > 0))
        for kind in range(3):
            threat = max(self._best_set(table, after, kind), self._best_set(table, before, kind))
            best = self._best_set(table, seat, kind)
            self.features.threats[kind] = threat
            self.features.note(
                Standing.BEST_SET, (kind * 3 + (best >= threat) + (best > threat)) * 2 + (best >= 0)
            )
