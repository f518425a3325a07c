"""The policy: from what the seat to move knows, it estimates what each move gains in levels."""

import cython

from engine.guandan.kernel.features import Features
from engine.guandan.kernel.moves import Moves
from engine.guandan.kernel.orders import Orders
from engine.guandan.kernel.table import Table
from engine.search.network import Network

if not cython.compiled:
    from engine.guandan.kernel.constants import LEVEL_SCORE, MAX_MOVES, PASS, TURN
    from engine.guandan.kernel.inline import size
    from engine.guandan.kernel.layout import Layer, Rows
    from engine.search.constants import UNITS
    from engine.search.inline import zeros
    from engine.search.vectors import dense, encode, gated_score


class Policy:
    """After `rate`, `scores` holds each move's worth, and `losses` what it spoils of the plan.

    The state's features come first in `features`, and each move's begin at its entry in `starts`.
    """

    def __init__(self, network: Network, orders: Orders) -> None:
        self.network, self.orders, self.runs = network, orders, 0
        self.moves, self.features = Moves(orders), Features(orders)
        self.nothing = zeros(UNITS)
        self.code = zeros(UNITS)
        self.total = zeros(UNITS)
        self.base = zeros(UNITS)
        self.gate = zeros(UNITS)
        self.scores = zeros(MAX_MOVES)
        self.losses = zeros(MAX_MOVES)
        self.kept = zeros(MAX_MOVES)
        self.starts = zeros(MAX_MOVES + 1)

    def use(self, network: Network) -> None:
        self.network = network

    def rate(self, table: Table) -> int:
        """List the moves, and return the best."""
        self.moves.list_all(table)
        if self.moves.count == 1:
            self.kept[0], self.scores[0], self.losses[0] = 0, 0.0, 0
            return 0
        self.runs += 1
        self._describe(table)
        bits, weights, layers = self.network.bits, self.network.weights, self.network.layers
        encode(bits, weights, self.code, self.nothing, self.features.rows, 0, self.starts[0])
        dense(bits, layers, self.total, self.code, self.code, Layer.POLICY_STATE.first)
        dense(bits, layers, self.total, self.total, self.total, Layer.POLICY_RESIDUAL.first)
        dense(bits, layers, self.base, self.nothing, self.total, Layer.POLICY_MOVE_BASE.first)
        dense(bits, layers, self.gate, self.nothing, self.total, Layer.POLICY_MOVE_GATE.first)
        best = 0
        for move in range(self.moves.count):
            first, last = self.starts[move], self.starts[move + 1]
            self.scores[move] = -99.0
            if last > first:
                score = gated_score(
                    bits, weights, self.base, self.nothing, self.gate, self.features.rows, first, last
                )
                self.scores[move] = score / (1.0 * LEVEL_SCORE)
            if self.scores[move] > self.scores[best]:
                best = move
        return best

    def _describe(self, table: Table) -> None:
        """A lead that wrecks the plan is not worth the network's time, and gets no features."""
        whole = self.moves.planner.plan_listed_runs()
        self.features.begin_seat(table)
        self.features.note_hand(Rows.POLICY_HAND, table.hands[table.turn], self.moves.planner.sets)
        self.features.note_best_plan(Rows.POLICY_PLAN, self.moves.planner, whole)
        self.features.note_seen(table)
        is_choosy = table.top_kind == PASS and table.sizes[table.turn] > 12
        for move in range(self.moves.count):
            self.starts[move] = self.features.count
            kind, cards = self.moves.kinds[move], self.moves.cards[move]
            rest = self.moves.planner.cost_without(cards, self.moves.flushes[move])
            own = (
                0
                if kind == PASS
                else self.orders.cost(table.level, kind, self.moves.ranks[move], size(cards))
            )
            self.losses[move] = rest + own - whole
            self.kept[move] = self.moves.planner.flushes[self.moves.planner.best]
            if not is_choosy or self.losses[move] < 2 * TURN:
                self.features.note_move(table, self.moves, move, self.losses[move], whole - rest)
                self.features.note_best_plan(Rows.POLICY_REST, self.moves.planner, rest)
        self.starts[self.moves.count] = self.features.count

    def choose_suits(self, table: Table, move: int) -> None:
        self.moves.choose_suits(table, move, self.kept[move])

    def make(self, table: Table, move: int) -> None:
        self.choose_suits(table, move)
        table.play(self.moves.kinds[move], self.moves.powers[move])
