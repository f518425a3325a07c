"""The one map of the cards' order: which lane and step each has, once trumps and level are known."""

import cython

from engine.shengji.kernel.rules import Rules

if not cython.compiled:
    from engine.search.inline import zeros
    from engine.shengji.kernel.constants import LANES, RANKS, RUFF, TRUMPS
    from engine.shengji.kernel.inline import ONES, copies, one, whole_lanes


class Order:
    """Ranks count from 0 for the 2, and suits from 0 for the side suits. The last is the trump suit, if any.

    A card's lane is `lane[rank][suit]`. It lies among the trumps if its lane is one of the `constant_trumps`,
    or if it is of the trump suit. Equal cards have a lane each, but share a `step`. `from_step[step]` masks
    the lanes on that step and above. `ace` is both the lane and the step of a suit's highest plain card.
    """

    def __init__(self) -> None:
        self.level = self.ace = self.little_joker = self.lanes = self.steps = 0
        self.no_trump = False
        self.fives = self.tens = self.level_cards = self.constant_trumps = 0
        self.lane = [[0] * TRUMPS for _ in range(RANKS)]
        self.step: list[int] = zeros(LANES)
        self.points_class: list[int] = zeros(LANES)
        self.from_step: list[int] = zeros(RUFF + 1)

    def build(self, rules: Rules, level: int, no_trump: bool) -> None:
        """Ranks that the deck lacks keep their lanes, so that an ace's is the same from 5 as from 2."""
        self.level, self.no_trump = level, no_trump
        self.lanes = self.steps = 0
        for step in range(RUFF + 1):
            self.from_step[step] = 0
        for rank in range(rules.constant_twos, RANKS):
            if rank != level:
                for suit in range(TRUMPS):
                    self.lane[rank][suit] = self.lanes
                self._add_step(1)
        self.ace = self.lanes - 1
        if rules.constant_twos:
            self._add_constant_trumps(0)
        self._add_constant_trumps(level)
        self.little_joker = self.lanes
        self._add_step(1)
        self._add_step(1)
        five, ten, king = 3, 8, 11
        self.constant_trumps = self.from_step[self.ace + 1]
        self.level_cards = self._lanes_of(level)
        self.fives = self._lanes_of(five)
        self.tens = self._lanes_of(ten) | self._lanes_of(king)
        for lane in range(LANES):
            self.points_class[lane] = (copies(self.fives, lane) & 1) + 2 * (copies(self.tens, lane) & 1)

    def _add_constant_trumps(self, rank: int) -> None:
        """Those of the side suits are equal, and the trump suit's is a step higher."""
        for suit in range(TRUMPS):
            self.lane[rank][suit] = self.lanes + suit
        self._add_step(TRUMPS if self.no_trump else TRUMPS - 1)
        if not self.no_trump:
            self._add_step(1)

    def _add_step(self, lanes: int) -> None:
        self.from_step[self.steps] = whole_lanes(ONES) >> 3 * self.lanes << 3 * self.lanes
        for lane in range(self.lanes, self.lanes + lanes):
            self.step[lane] = self.steps
        self.lanes += lanes
        self.steps += 1

    def _lanes_of(self, rank: int) -> int:
        lanes = 0
        for suit in range(TRUMPS):
            lanes |= whole_lanes(one(self.lane[rank][suit]))
        return lanes
