"""From the attackers' points to the new levels and the next dealer."""

from collections.abc import Sequence

import msgspec

from engine.shengji.rules import Levels, Rules

SHUT_OUT_RISE = 3
HOOK_LEVEL = "J"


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


class Result(msgspec.Struct, frozen=True, omit_defaults=True):
    """A finished deal, as a record holds it. `friends` is None with fixed partners."""

    dealer: int
    level: str
    trump: str
    points: int
    levels: Levels
    next_dealer: int
    winner: int | None
    friends: tuple[int, ...] | None = None


def failed_throw_penalty(seat: int, dealer: int, rules: Rules, friends: Sequence[int] = ()) -> int:
    """What a seat's failed throw adds to the attackers' total."""
    return rules.throw_penalty if seat in rules.defenders(dealer, friends) else -rules.throw_penalty


def stake(seat: int, defenders: Sequence[int], rules: Rules) -> float:
    """How far a seat gains on its rivals for each level that the attackers gain. A defender's is negative.

    With fixed partners it is 1. With called ones, some rivals rise with the seat.
    """
    rivals = rules.seats - rules.seats // rules.sides
    return (len(defenders) - rules.seats if seat in defenders else len(defenders)) / rivals


def thresholds(rules: Rules) -> tuple[int, ...]:
    """The totals at which the result changes, from escaping 小光 to the attackers' rise of three."""
    return (
        rules.takeover // 2,
        *(rules.takeover + rise * rules.level_step for rise in range(4 - rules.takeover_rises)),
    )


def _risen(level: str, rise: int, rules: Rules) -> str:
    for _ in range(min(rise, len(rules.levels))):
        level = rules.levels[min(rules.levels.index(level) + 1, len(rules.levels) - 1)]
        if level in rules.must_play:
            break
    return level


def score_deal(
    points: int,
    dealer: int,
    levels: Levels,
    rules: Rules,
    *,
    hooked: bool = False,
    friends: Sequence[int] = (),
) -> Outcome:
    """`hooked` says that the attackers won the last trick with a jack."""
    held = points < rules.takeover
    if held:
        rise = SHUT_OUT_RISE if points == 0 else 2 if points < rules.takeover // 2 else 1
        rise += len(friends) < rules.calls
    else:
        rise = (points - rules.takeover) // rules.level_step + rules.takeover_rises
        rise = min(rise, rules.rise_limit or rise)
    defenders, played_at = rules.defenders(dealer, friends), levels[rules.side_of(dealer)]
    drops = rules.hook and hooked and not held and played_at == HOOK_LEVEL

    def after(side: int, level: str) -> str:
        if (side in defenders) != held:
            return rules.levels[0] if drops and level == HOOK_LEVEL else level
        return _risen(level, rise, rules) if held or level not in rules.must_play else level

    next_dealer = next(seat for seat in rules.seats_from(dealer + 1) if (seat in defenders) == held)
    winner = rules.side_of(dealer) if held and played_at == rules.levels[-1] else None
    return Outcome(held, rise, tuple(after(*each) for each in enumerate(levels)), next_dealer, winner)


def leading_sides(outcome: Outcome, rules: Rules) -> tuple[int, ...]:
    """Who wins a match that stops after this deal: the highest level.

    Seats that are level share the win. Of two fixed sides that are, the one to deal next has it.
    """
    if outcome.winner is not None:
        return (outcome.winner,)
    highest = max(outcome.levels, key=rules.levels.index)
    sides = tuple(side for side, level in enumerate(outcome.levels) if level == highest)
    return (rules.side_of(outcome.next_dealer),) if len(sides) > 1 and not rules.calls else sides


def leading_side(outcome: Outcome, rules: Rules) -> int:
    return leading_sides(outcome, rules)[0]
