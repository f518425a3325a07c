"""How a lead splits into parts: sets of identical cards, and tractors."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.cards import RANKS, Card, Cards
from engine.shengji.order import Order
from engine.shengji.rules import Rules, faces_of

_SUIT_ORDER = {card: place for place, card in enumerate(faces_of(RANKS))}


class Shape(NamedTuple):
    """`length` sets on consecutive steps, each of `width` identical cards."""

    width: int
    length: int = 1

    @property
    def size(self) -> int:
        return self.width * self.length


BOMBED = Shape(2, 2)


class Part(NamedTuple):
    """One set or tractor. `faces` run upward from `step`."""

    faces: Cards
    width: int
    step: int

    @property
    def shape(self) -> Shape:
        return Shape(self.width, len(self.faces))

    @property
    def size(self) -> int:
        return self.width * len(self.faces)

    @property
    def cards(self) -> Cards:
        return tuple(face for face in self.faces for _ in range(self.width))


def split_lead(cards: Sequence[Card], order: Order, rules: Rules) -> tuple[Part, ...]:
    """The parts of a lead in one suit, main part first: most cards, then widest, then highest."""
    parts: list[Part] = []
    growing: dict[int, int] = {}
    for face in sorted(set(cards), key=order.place.__getitem__):
        width, step = cards.count(face), order.step[face]
        part = Part((face,), width, step)
        if rules.tractors and width > 1:
            run = parts[growing[width]] if width in growing else None
            if run and run.step + len(run.faces) == step:
                parts[growing[width]] = run._replace(faces=(*run.faces, face))
                continue
            # A second set on a step of equal cards stands alone and leaves the first to join upward.
            if not run or run.step + len(run.faces) < step:
                growing[width] = len(parts)
        parts.append(part)
    if len(parts) > 1:
        parts.sort(key=lambda part: (-part.size, -part.width, -part.step))
    return tuple(parts)


def lowest_part(parts: Iterable[Part]) -> Part:
    """Lowest rank; on a tie the fewest cards, then suit order."""
    return min(parts, key=lambda part: (part.step, part.size, _SUIT_ORDER[part.faces[0]]))


def may_be_bombed(parts: Sequence[Part], rules: Rules) -> bool:
    return rules.bombs and len(parts) == 1 and parts[0].shape == BOMBED


def is_quad(cards: Sequence[Card]) -> bool:
    return len(cards) == cards.count(cards[0]) == 4
