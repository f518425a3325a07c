"""The beliefs' network: from the clues, how likely each holder is to have each card."""

import cython

from engine.search.weights_file import Layout
from engine.shengji.kernel import layout
from engine.shengji.kernel.clues import Clues
from engine.shengji.kernel.history import History

if not cython.compiled:
    from engine.search.inline import exp, zeros
    from engine.shengji.kernel.constants import CLUE_ONE, COPIES, LANES
    from engine.shengji.kernel.layout import CLUE_LAYER_WORDS, CLUE_ROW_WORDS, CLUE_UNITS, ClueLayer


CLUE_LAYOUT = Layout(layout.CLUE_UNITS, layout.CLUE_BLOCKS, layout.CLUE_LAYERS)


class Beliefs:
    """The odds are those that Worlds takes: of a card that joins so many of its suit, or copies of itself."""

    def __init__(self, weights: memoryview, history: History, power: float) -> None:
        self.weights, self.clues, self.power = weights, Clues(history), power
        self.clues.read()
        self.of_suit = zeros(CLUE_UNITS)
        self.units = zeros(CLUE_UNITS)
        self.outputs = zeros(CLUE_UNITS)

    def length_odds(self, holder: int, suit: int, unseen: int) -> list[float]:
        """Ask this before the odds of the suit's faces."""
        self.clues.of_suit(holder, suit, unseen)
        self._sum_rows(0.0)
        self._dense(self.outputs, self.units, ClueLayer.SUIT_HIDDEN.first)
        self._dense(self.of_suit, self.outputs, ClueLayer.SUIT_TO_FACE.first)
        self._dense(self.units, self.outputs, ClueLayer.SUIT_LENGTHS.first)
        return [exp(self.power * self.units[joined]) for joined in range(LANES)]

    def face_odds(self, holder: int, suit: int, lane: int, unseen: int) -> list[float]:
        self.clues.of_face(holder, suit, lane, unseen)
        self._sum_rows(1.0)
        self._dense(self.outputs, self.units, ClueLayer.FACE_HIDDEN.first)
        self._dense(self.units, self.outputs, ClueLayer.FACE_COPIES.first)
        return [exp(self.power * self.units[joined]) for joined in range(COPIES)]

    def _sum_rows(self, share_of_suit: float) -> None:
        for unit in range(CLUE_UNITS):
            total = 0
            for at in range(self.clues.count):
                total += self.weights[self.clues.rows[at] * CLUE_UNITS + unit]
            self.units[unit] = total / (1.0 * CLUE_ONE) + share_of_suit * self.of_suit[unit]

    def _dense(self, into: list[float], inputs: list[float], layer: int) -> None:
        """Of the rectified inputs. The bias is a last row of weights."""
        for unit in range(CLUE_UNITS):
            into[unit] = 0.0
        for at in range(CLUE_UNITS + 1):
            value = (inputs[at] if at < CLUE_UNITS else 1.0) / CLUE_ONE
            first = CLUE_ROW_WORDS + layer * CLUE_LAYER_WORDS + at * CLUE_UNITS
            for unit in range(CLUE_UNITS if value > 0 else 0):
                into[unit] += value * self.weights[first + unit]
