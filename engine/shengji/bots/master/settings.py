"""How the search spends its effort. tools/bench/duel.py measures a change."""

import math
from typing import NamedTuple

from engine.search.race import Race


def points_scale(decks: int) -> float:
    """How the points that a move gains or loses vary with the decks."""
    return math.sqrt(decks / 4)


class Search(NamedTuple):
    """The kernel's Race and Trials explain most of these. Points are for four decks."""

    width: int = 14
    reach: float = 22.0
    depth: float = 0.6
    ending: int = 6
    trust: float = 0.4
    doubt: float = 5.0
    bias: float = 0.5
    caution: float = 3.0
    # By how much another move must beat the usual one, and by how much more if it is a slip.
    margin: float = 0.6
    slip_margin: float = 6.0

    def set_up(self, race: Race, decks: int) -> Race:
        scale = points_scale(decks)
        race.trust, race.doubt, race.bias = self.trust * scale, self.doubt * scale, self.bias * scale
        race.caution = self.caution
        return race

    def horizon(self, work: float) -> int:
        """Each further trick judges a move more truly, but is noisier, and so needs more worlds."""
        return max(2, math.ceil(self.depth * math.sqrt(math.sqrt(work))))


SEARCH = Search()
