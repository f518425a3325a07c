"""From the attackers' points to the new levels and the next dealer."""

import msgspec

from engine.shengji.rules import LEVELS, SEATS, Levels, Rules, partner_of, side_of

MAX_RISE = 3


class Outcome(msgspec.Struct, frozen=True):
    """`rise` is what the points earn; the top level or `must_play` may stop a side short of it."""

    held: bool
    rise: int
    levels: Levels
    next_dealer: int
    winner: int | None


class Tally(msgspec.Struct, frozen=True):
    """How the attackers' total came about. `multiplier` is 0 unless they captured the kitty."""

    trick_points: int
    penalties: int
    kitty_points: int
    multiplier: int

    @property
    def total(self) -> int:
        return max(0, self.trick_points + self.penalties + self.kitty_points * self.multiplier)


def failed_throw_penalty(seat: int, dealer: int, rules: Rules) -> int:
    """What a seat's failed throw adds to the attackers' total."""
    return rules.throw_penalty if side_of(seat) == side_of(dealer) else -rules.throw_penalty


def thresholds(rules: Rules) -> tuple[int, ...]:
    """The totals at which the result changes, from escaping 小光 to the greatest rise."""
    return (rules.takeover // 2, *(rules.takeover + rise * rules.level_step for rise in range(MAX_RISE + 1)))


def _risen(level: str, rise: int, rules: Rules) -> str:
    for _ in range(rise):
        level = LEVELS[min(LEVELS.index(level) + 1, len(LEVELS) - 1)]
        if level in rules.must_play:
            break
    return level


def score_deal(points: int, dealer: int, levels: Levels, rules: Rules) -> Outcome:
    held = points < rules.takeover
    if held:
        rise = MAX_RISE if points == 0 else 2 if points < rules.takeover // 2 else 1
    else:
        rise = min(MAX_RISE, (points - rules.takeover) // rules.level_step)
    next_dealer = partner_of(dealer) if held else (dealer + 1) % SEATS
    side = side_of(next_dealer)
    before = levels[side]
    after = _risen(before, rise, rules) if held or before not in rules.must_play else before
    winner = side if held and before == LEVELS[-1] else None
    return Outcome(held, rise, (after, levels[1]) if side == 0 else (levels[0], after), next_dealer, winner)


def leading_side(outcome: Outcome) -> int:
    """Who wins a match that stops after this deal: the higher level, or else the side to deal next."""
    if outcome.winner is not None:
        return outcome.winner
    first, second = map(LEVELS.index, outcome.levels)
    return side_of(outcome.next_dealer) if first == second else int(second > first)
