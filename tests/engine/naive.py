"""The rules for shapes, written for plainness instead of speed, to hold the engine to."""

from collections import Counter
from itertools import combinations

from engine.shengji.shapes import lowest_part, split_lead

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


def drawn(parts, held, order, protect, shorter):
    needs, loose = [], []
    for part in parts:
        left, cap = len(part.faces), part.width if protect else 4
        while True:
            lengths = range(left, 1, -1) if shorter else [left] * (left > 1)
            fitting = [n for n in lengths if supplies(held, held, [*needs, (part.width, n, cap)], order)]
            if not fitting:
                break
            needs.append((part.width, fitting[0], cap))
            left -= fitting[0]
        loose += [part.width] * left
    for led in sorted(loose, reverse=True):
        options = ([(width, 1, led if protect else 4) for width in widths] for widths in DRAWS[led])
        needs += next((more for more in options if supplies(held, held, needs + more, order)), [])
    return needs


def is_bomb(parts, cards, rules):
    return rules.bombs and [part.shape for part in parts] == [(2, 2)] and len(set(cards)) == 1


def legal_among(plays, lead, hand, order, rules):
    held, parts = Counter(hand), split_lead(lead, order, rules)
    duties = [
        drawn(parts, held, order, protect, rules.short_tractors) for protect in {False, rules.protect_sets}
    ]
    return {
        play
        for play in plays
        if is_bomb(parts, play, rules) or any(supplies(Counter(play), held, needs, order) for needs in duties)
    }


def legal_follows(lead, hand, order, rules):
    """Every legal play from a hand that is all in the led suit, as sorted tuples."""
    return legal_among(set(combinations(sorted(hand), len(lead))), lead, hand, order, rules)


def is_legal(lead, hand, cards, order, rules):
    return bool(legal_among([tuple(cards)], lead, hand, order, rules))


def winner(plays, order, rules):
    parts, led = split_lead(plays[0], order, rules), order.suit[plays[0][0]]

    def rank(index):
        cards = plays[index]
        suits = {order.suit[card] for card in cards}
        ruff = suits == {"T"} and led != "T"
        if index == 0:
            return False, False, parts[0].step
        if not ruff and (suits != {led} or len(parts) > 1):
            return ()
        if is_bomb(parts, cards, rules):
            return True, ruff, order.step[cards[0]]
        height = ruff_height(cards, parts, order)
        return () if height is None else (False, ruff, height)

    return max(range(len(plays)), key=rank)


def ruff_height(cards, parts, order):
    pool = Counter(cards)
    main, *others = [(part.width, len(part.faces), 4) for part in parts]
    others = [need for need in others if need[0] > 1]
    steps = [
        step for step, rest in placements(pool, pool, main, order) if supplies(rest, pool, others, order)
    ]
    return max(steps, default=None)


def lead_played(cards, rivals, order, rules):
    """What is left on the table of a lead, once it has been tested against the other hands."""
    parts = split_lead(cards, order, rules)
    pools = [Counter(order.in_suit(hand, order.suit[cards[0]])) for hand in rivals]
    beaten = [
        part
        for part in parts
        for pool in pools
        if any(low > part.step for low, _rest in placements(pool, pool, (*part.shape, 4), order))
    ]
    if len(parts) == 1 or not beaten:
        return cards
    if rules.failed_throw == "smallest":
        beaten = [part for part in beaten if part.size == min(each.size for each in beaten)]
    return lowest_part(parts if rules.failed_throw == "lowest" else beaten).cards
