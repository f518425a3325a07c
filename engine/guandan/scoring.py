"""What the order of going out is worth."""

from collections.abc import Sequence

import msgspec

from engine.cards import RANKS, InputError
from engine.guandan.rules import SEATS, Levels, Rules, check_seat, partner_of, side_of


class Outcome(msgspec.Struct, frozen=True):
    """`side` won the deal, and the next is its own. `winner` is a side that has passed A (过A)."""

    levels: Levels
    failures: tuple[int, int]
    side: int
    winner: int | None

    @property
    def leading_side(self) -> int:
        """The winner of a match that ends here."""
        if self.winner is not None:
            return self.winner
        return max((0, 1), key=lambda side: (RANKS.index(self.levels[side]), side == self.side))


class Result(msgspec.Struct, frozen=True):
    """A finished deal, as the record and the score sheet have it."""

    level: str
    order: tuple[int, ...]
    levels: Levels
    failures: tuple[int, int]
    side: int
    winner: int | None


def rise_of(order: Sequence[int]) -> int:
    return SEATS - order.index(partner_of(order[0]))


def level_of(levels: Levels, side: int | None) -> str:
    """That of a deal. One that is nobody's is played at the level which both sides have."""
    return levels[side or 0]


def score(
    rules: Rules, levels: Levels, side: int | None, order: Sequence[int], failures: tuple[int, int]
) -> Outcome:
    """`side` is the one whose deal it was."""
    first, rise, after, failed = side_of(order[0]), rise_of(order), list(levels), list(failures)
    after[first] = RANKS[min(RANKS.index(levels[first]) + rise, len(RANKS) - 1)]
    is_at_ace = side is not None and levels[side] == RANKS[-1]
    has_won = is_at_ace and side == first and rise > 1
    if side is not None and is_at_ace and rules.ace_tries and not has_won:
        failed[side] += 1
        if failed[side] == rules.ace_tries:
            after[side], failed[side] = RANKS[0], 0
    return Outcome((after[0], after[1]), (failed[0], failed[1]), first, first if has_won else None)


def check_order(order: Sequence[int]) -> None:
    for seat in order:
        check_seat(seat)
    is_double = len(order) >= 2 and order[1] == partner_of(order[0])
    if len(set(order)) != len(order) or len(order) != (2 if is_double else SEATS):
        raise InputError("an order lists two partners who went out first and second, or else all four seats")


def check_failures(failures: tuple[int, int], levels: Levels, rules: Rules) -> None:
    for count, level in zip(failures, levels, strict=True):
        if count and not (count in range(rules.ace_tries or 0) and level == RANKS[-1]):
            raise InputError("failures must be 0, or under the rule ace_tries 1 or 2 for a side at A")


def check_side(side: int | None, levels: Levels) -> None:
    if side is None and levels[0] != levels[1]:
        raise InputError("side must say whose deal it is, since the levels differ")
