"""How the cards rank at each level, and what each play costs the planner. The bridge fills it in."""

import cython

if not cython.compiled:
    from engine.guandan.kernel.constants import (
        ACE,
        BOMB,
        FULL_HOUSE,
        JOKERS,
        LANE_PAIRS,
        LANES,
        LEVELS_PLAYED,
        PASS,
        STRAIGHT_FLUSH,
    )
    from engine.guandan.kernel.inline import copies, highest, lowest, one, without_jokers


class Orders:
    """All but the runs go by level first. `above` has the flags of the ranks above each height.

    `set_costs` go by count and lane, and `byte_costs` sum them for two lanes at once. `runs` has the flags
    of each kind of run by its top lane, or none.
    """

    def __init__(self) -> None:
        self.heights = [[0] * LANES for _ in range(LEVELS_PLAYED)]
        self.above = [[0] * LANES for _ in range(LEVELS_PLAYED)]
        self.set_costs = [[[0] * LANES for _ in range(LANES)] for _ in range(LEVELS_PLAYED)]
        self.byte_costs = [[[0] * 256 for _ in range(LANE_PAIRS)] for _ in range(LEVELS_PLAYED)]
        self.runs = [[0] * LANES for _ in range(PASS)]
        self.run_costs = [[0] * LANES for _ in range(PASS)]
        self.jokers_cost = 0

    def height(self, level: int, kind: int, rank: int) -> int:
        """Among plays of its own kind."""
        return rank if self.runs[kind][ACE] else self.heights[level][rank]

    def power(self, level: int, kind: int, rank: int, count: int) -> int:
        """Its sort of bomb and then its height. Four and five cards are sorts 1 and 2, and a flush is 3."""
        sort = 3 if kind == STRAIGHT_FLUSH else 9 if kind == JOKERS else count - 2 - (count < 6)
        return (kind >= BOMB) * sort * LANES + self.height(level, kind, rank)

    def top_height(self, level: int, flags: int) -> int:
        """Of the highest flagged rank, or -1."""
        if not flags:
            return -1
        lane = highest(flags)
        return self.heights[level][level if lane <= ACE and copies(flags, level) else lane]

    def lowest_lane(self, level: int, flags: int) -> int:
        """Of the lowest flagged rank."""
        plain = without_jokers(flags) & ~one(level)
        return lowest(plain if plain else flags)

    def cost(self, level: int, kind: int, rank: int, count: int) -> int:
        if kind == JOKERS:
            return self.jokers_cost
        if self.runs[kind][ACE]:
            return self.run_costs[kind][rank]
        return self.set_costs[level][3 if kind == FULL_HOUSE else count][rank]
