"""How the search spends its effort. tools/bench/duel.py measures a change."""

from typing import NamedTuple

from engine.kernel.race import Race


class Search(NamedTuple):
    """The kernel's Race and Trials explain most of these. Points are for four decks."""

    width: int = 16
    reach: float = 14.0
    horizon: int = 2
    ending: int = 6
    trust: float = 0.25
    doubt: float = 2.0
    bias: float = 0.5
    caution: float = 2.0

    def set_up(self, race: Race, decks: int) -> Race:
        scale = (decks / 4) ** 0.5
        race.trust, race.doubt, race.bias = self.trust * scale, self.doubt * scale, self.bias * scale
        race.caution = self.caution
        return race


SEARCH = Search()
