"""Plays that the kernel's short list leaves out. They are too many to try in every playout."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from engine.cards import Cards
from engine.shengji.tricks import POINTS
from engine.shengji.view import SeatView

# With so few cards in hand, every play is listed; and with a few more, every single follow. Earlier, a higher
# card of the same kind would only ever be chosen by the noise of the search.
_FEW_CARDS, _FEW_FOR_SINGLES = 8, 12
# A further copy makes a set about as hard to beat as so many steps up.
_STEPS_A_COPY = 3.5
_SETS_A_SUIT = 4


def _throws(view: SeatView) -> Iterator[Cards]:
    """Every mix of a suit's strongest sets."""
    order, held = view.order, Counter(view.hand)
    for faces in order.faces.values():
        strongest = sorted(filter(held.get, faces), key=lambda it: -order.step[it] - _STEPS_A_COPY * held[it])
        for count in range(2, _SETS_A_SUIT + 1):
            for chosen in combinations(strongest[:_SETS_A_SUIT], count):
                yield tuple(face for face in chosen for _copy in range(held[face]))


def _swaps(view: SeatView, follow: Cards) -> Iterator[Cards]:
    """The follow with one card changed, for the lowest of each kind that is left."""
    order, left = view.order, Counter(view.hand) - Counter(follow)
    led = order.suit[view.lead[0]]
    in_suit = all(order.suit[card] == led for card in follow)
    lowest = {
        (order.suit[face], POINTS[face], left[face]): face
        for face in order.arranged(left)
        if (order.suit[face] == led) == in_suit
    }
    for card in dict.fromkeys(follow):
        if in_suit or order.suit[card] != led:
            at = follow.index(card)
            yield from ((*follow[:at], other, *follow[at + 1 :]) for other in lowest.values())


def variations(view: SeatView, best: list[Cards]) -> Iterator[Cards]:
    """Given the `best` plays so far. Some may repeat them, and some follows may not be legal."""
    hand, few = view.order.arranged(view.hand), len(view.hand) <= _FEW_CARDS
    if not view.table:
        yield from _throws(view)
        for size in range(2, 5) if few else ():
            for suit in view.order.faces:
                yield from combinations(view.order.in_suit(hand, suit), size)
    elif few or (len(view.lead) == 1 and len(hand) <= _FEW_FOR_SINGLES):
        yield from combinations(hand, len(view.lead))
    elif len(view.lead) > 1:
        for follow in best:
            yield from _swaps(view, follow)
