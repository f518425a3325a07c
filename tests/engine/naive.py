"""The rules for shapes, written for plainness instead of speed, to hold the engine to."""

from collections import Counter
from itertools import combinations

from engine.shengji.shapes import split_lead

DRAWS = {4: [[4], [3], [2, 2], [2]], 3: [[3], [2]], 2: [[2]], 1: []}


def placements(pool, held, need, order):
    width, length, cap = need
    faces = sorted((face for face in pool if pool[face] >= width and held[face] <= cap), key=order.step.get)
    for run in combinations(faces, length):
        low = order.step[run[0]]
        if [order.step[face] for face in run] == list(range(low, low + length)):
            yield low, pool - Counter(dict.fromkeys(run, width))


def supplies(pool, held, needs, order):
    return not needs or any(
        supplies(rest, held, needs[1:], order) for _, rest in placements(pool, held, needs[0], order)
    )


def drawn(parts, held, order, protect):
    needs, loose = [], []
    for part in parts:
        need = (part.width, len(part.faces), part.width if protect else 4)
        if len(part.faces) > 1 and supplies(held, held, [*needs, need], order):
            needs.append(need)
        else:
            loose += [part.width] * len(part.faces)
    for led in sorted(loose, reverse=True):
        options = ([(width, 1, led if protect else 4) for width in widths] for widths in DRAWS[led])
        needs += next((more for more in options if supplies(held, held, needs + more, order)), [])
    return needs


def legal_follows(lead, hand, order, rules):
    """Every legal play from a hand that is all in the led suit, as sorted tuples."""
    held, parts = Counter(hand), split_lead(lead, order, rules)
    duties = [drawn(parts, held, order, protect) for protect in {False, rules.protect_sets}]
    plays = set(combinations(sorted(hand), len(lead)))
    return {play for play in plays if any(supplies(Counter(play), held, needs, order) for needs in duties)}


def ruff_height(cards, parts, order):
    pool = Counter(cards)
    main, *others = [(part.width, len(part.faces), 4) for part in parts]
    steps = [
        step for step, rest in placements(pool, pool, main, order) if supplies(rest, pool, others, order)
    ]
    return max(steps, default=None)
