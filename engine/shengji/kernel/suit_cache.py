"""What the policy has worked out for suits that it has seen. A trick leaves most suits as they were."""

import cython

from engine.search.network import Network
from engine.shengji.kernel.features import Features
from engine.shengji.kernel.table import Table

if not cython.compiled:
    from engine.search.constants import UNITS
    from engine.search.inline import zeros
    from engine.search.vectors import dense, encode, sum_rows
    from engine.shengji.kernel.constants import CACHED_SUITS, RANKS, SUITS, TRUMPS
    from engine.shengji.kernel.inline import cache_slot
    from engine.shengji.kernel.layout import Layer


class SuitCache:
    """A slot's `card_sums` hold for its `hand`, `unseen` and `context`, and the rest for its `others` too.

    `for_moves` and `for_trunk` are dense layers of the code, made when first needed. Each suit has slots of
    its own, so that those of one position never collide. The last stays empty, for the suit that is trumps.
    """

    def __init__(self) -> None:
        self.hand = zeros(CACHED_SUITS)
        self.unseen = zeros(CACHED_SUITS)
        self.others = zeros(CACHED_SUITS)
        self.context = zeros(CACHED_SUITS)
        self.has_for_moves = zeros(CACHED_SUITS)
        self.has_for_trunk = zeros(CACHED_SUITS)
        if not cython.compiled:
            self.nothing = zeros(UNITS)
            self.card_sums = [[0] * UNITS for _ in range(CACHED_SUITS)]
            self.codes = [[0] * UNITS for _ in range(CACHED_SUITS)]
            self.for_moves = [[0] * UNITS for _ in range(CACHED_SUITS)]
            self.for_trunk = [[0] * UNITS for _ in range(CACHED_SUITS)]
        self.clear()

    def clear(self) -> None:
        for slot in range(CACHED_SUITS):
            self.context[slot] = -1

    def find(self, network: Network, features: Features, table: Table, suit: int) -> int:
        """The slot that now holds the suit's code."""
        if suit == TRUMPS - 1 and not table.order.no_trump:
            return CACHED_SUITS - 1
        hand, unseen = table.hands[table.turn][suit], table.unseen(suit)
        context = (features.open_call(table, suit) + 1 if table.made else 0) * RANKS + table.order.level
        context = (
            context * 8 + table.order.no_trump * 4 + table.rules.constant_twos * 2 + table.rules.tractors
        )
        slot = cache_slot(hand, unseen, (CACHED_SUITS - 1) // SUITS) * SUITS + suit
        if self.hand[slot] != hand or self.unseen[slot] != unseen or self.context[slot] != context:
            self.hand[slot] = hand
            self.unseen[slot] = unseen
            self.context[slot] = context
            self.others[slot] = 0
            features.count = 0
            features.note_own_cards(table, suit)
            sum_rows(
                network.bits,
                network.weights,
                self.card_sums[slot],
                self.nothing,
                features.rows,
                0,
                features.count,
            )
        others = features.others_key(table, suit)
        if self.others[slot] != others:
            features.count = 0
            features.note_others_in_suit(table, suit)
            self.others[slot] = others
            self.has_for_moves[slot] = False
            self.has_for_trunk[slot] = False
            encode(
                network.bits,
                network.weights,
                self.codes[slot],
                self.card_sums[slot],
                features.rows,
                0,
                features.count,
            )
        return slot

    def need_for_moves(self, network: Network, slot: int) -> None:
        if not self.has_for_moves[slot]:
            self.has_for_moves[slot] = True
            layer = Layer.POLICY_MOVE_SUIT.first
            dense(network.bits, network.layers, self.for_moves[slot], self.nothing, self.codes[slot], layer)

    def need_for_trunk(self, network: Network, slot: int) -> None:
        if not self.has_for_trunk[slot]:
            self.has_for_trunk[slot] = True
            layer = Layer.POLICY_TRUMPS.first
            dense(network.bits, network.layers, self.for_trunk[slot], self.nothing, self.codes[slot], layer)
