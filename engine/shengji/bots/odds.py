"""The chances of winning a trick, from what a seat has counted."""

from collections.abc import Sequence
from math import comb

from engine.shengji.bots.memory import Memory
from engine.shengji.bots.sides import allies, cards_that_join
from engine.shengji.bots.weights import Weights
from engine.shengji.order import TRUMPS
from engine.shengji.shapes import Part, Shape

# A play's height is its step in the led suit, or RUFF plus its step in trumps.
RUFF = 16
HEIGHTS = 2 * RUFF


def _at_least(wanted: int, copies: int, chance: float) -> float:
    if wanted <= 0:
        return 1.0
    return sum(comb(copies, k) * chance**k * (1 - chance) ** (copies - k) for k in range(wanted, copies + 1))


class Odds:
    """Hands are treated as independent, which is close enough to rank plays."""

    def __init__(self, memory: Memory, weights: Weights, *, joining: bool = False) -> None:
        self.memory, self._weights = memory, weights
        self.allies = allies(memory, joining=joining)
        self._holds: dict[tuple[int, str, Shape], list[float]] = {}
        self._prospects: dict[object, list[tuple[float, float]]] = {}

    def holds(self, seat: int, suit: str, shape: Shape) -> list[float]:
        """For each step, the chance that the seat holds the shape starting there."""
        key = (seat, suit, shape)
        if key not in self._holds:
            self._holds[key] = self._count_holds(seat, suit, shape)
        return self._holds[key]

    def _count_holds(self, seat: int, suit: str, shape: Shape) -> list[float]:
        memory = self.memory
        sets = [0.0] * (RUFF + shape.length)
        if shape.width <= memory.widest.get((seat, suit), shape.width):
            share = memory.share[suit][seat]
            chances = [_at_least(shape.width, copies, share) for copies in range(5)]
            for face in memory.order.faces[suit]:
                copies, shown = memory.unseen[face], memory.shown[seat].get(face, 0)
                chance = _at_least(shape.width - shown, copies - shown, share) if shown else chances[copies]
                step = memory.order.step[face]
                sets[step] += (1 - sets[step]) * chance
        runs = sets[:RUFF]
        for offset in range(1, shape.length):
            runs = [chance * sets[step + offset] for step, chance in enumerate(runs)]
        return runs

    def beaten_in_suit(self, suit: str, shape: Shape, step: int, seats: Sequence[int]) -> float:
        safe = 1.0
        for seat in seats:
            for chance in self.holds(seat, suit, shape)[step + 1 :]:
                safe *= 1 - chance
        return 1 - safe

    def _best_heights(self, seat: int, suit: str, shapes: Sequence[Shape], effort: float) -> list[float]:
        """The chance that each height is the best the seat can and will play."""
        heights = [0.0] * HEIGHTS
        if len(shapes) == 1:
            self._spread(heights, 0, self.holds(seat, suit, shapes[0]), effort if suit == TRUMPS else 1.0)
        if suit != TRUMPS and (ruffs := self.memory.void_chance(seat, suit)) > 0.005:
            for shape in shapes[1:]:
                ruffs *= self.beaten_in_suit(TRUMPS, shape, -1, [seat]) * self._weights.extra_part_ruffed
            self._spread(
                heights, RUFF, self.holds(seat, TRUMPS, shapes[0]), ruffs * self._weights.ruff_effort
            )
        return heights

    @staticmethod
    def _spread(heights: list[float], base: int, holds: list[float], left: float) -> None:
        for step in range(RUFF - 1, -1, -1):
            heights[base + step] = left * holds[step]
            left -= heights[base + step]

    def prospects(
        self, parts: Sequence[Part], to_play: Sequence[int], effort: float
    ) -> list[tuple[float, float]]:
        """For each height now winning, our side's chance of the trick if that play is (theirs, ours)."""
        suit, shapes = self.memory.order.suit[parts[0].faces[0]], tuple(part.shape for part in parts)
        key = (suit, shapes, tuple(to_play), effort)
        if key not in self._prospects:
            view, chances = self.memory.view, [(0.0, 1.0)] * HEIGHTS
            # Whoever plays a called card is on the dealer's side.
            called = [view.order.step[card] for card in cards_that_join(view, suit, shapes[0].width)]
            for seat in reversed(to_play):
                best = self._best_heights(seat, suit, shapes, effort)
                overtakes = then_ours = 0.0
                for height in range(HEIGHTS - 1, -1, -1):
                    theirs, ours = chances[height]
                    stays = max(0.0, 1 - overtakes)
                    chances[height] = (then_ours + stays * theirs, then_ours + stays * ours)
                    overtakes += best[height]
                    friend = self.allies[view.dealer if height in called else seat]
                    then_ours += best[height] * (friend * ours + (1 - friend) * theirs)
            self._prospects[key] = chances
        return self._prospects[key]
