"""Endgame puzzles. `python -m tools.assets.puzzles` finds and proves them."""

from functools import cache, cached_property
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from engine.cards import Cards
from engine.shengji.actions import Play
from engine.shengji.deal import apply
from engine.shengji.match import Match, view_of
from engine.shengji.record import from_record
from engine.shengji.view import SeatView, Trick
from game.resources import ASSETS

PATH = ASSETS / "lessons" / "shengji" / "puzzles.json"


class Puzzle(msgspec.Struct, frozen=True, dict=True):
    """Seat 0 is to play at the end of `record`.

    `totals` is the attackers' final total after each legal play (cards sorted) if all then play their best.
    `lines` is that best play after each. `lesson` is the last that the solver needs,
    and `tactic` is the one that solves it.
    """

    id: str
    grade: int
    record: dict[str, Any]
    answer: Cards
    totals: dict[str, int]
    lines: dict[str, tuple[Cards, ...]]
    lesson: str
    tactic: str

    @cached_property
    def match(self) -> Match:
        return from_record(self.record)

    def cost_of(self, cards: Cards) -> int:
        return abs(self.totals[" ".join(sorted(cards))] - self.totals[" ".join(self.answer)])

    @property
    def rival(self) -> Cards:
        """The best of the wrong plays."""
        return min(filter(self.cost_of, (tuple(it.split()) for it in self.totals)), key=self.cost_of)

    def ending(self, cards: Cards) -> "Ending":
        """How the deal ends after a legal play."""
        deal = start = self.match.deal
        for played in (cards, *self.lines[" ".join(sorted(cards))]):
            deal = apply(deal, Play(deal.turn, played))
        assert deal.tally is not None
        first, *later = deal.tricks[len(start.tricks) :]

        def is_ours(trick: Trick) -> bool:
            return (trick.winner in deal.defenders) == (0 in deal.defenders)

        return Ending(
            is_ours(first),
            first.points,
            sum(trick.points for trick in later if is_ours(trick)),
            is_ours(deal.tricks[-1]),
            deal.tally.kitty_points * deal.tally.multiplier,
            len(first.plays[0].cards) < len(cards),
        )


class Ending(NamedTuple):
    """For the solver's side. `captured` is what the kitty brings the attackers."""

    wins_trick: bool
    trick_points: int
    later_points: int
    wins_last: bool
    captured: int
    throw_fails: bool


def puzzle_view(match: Match) -> SeatView:
    """The solver is shown the kitty, so that the unseen cards are exactly the other three hands."""
    return replace(view_of(match, 0), kitty=match.deal.kitty)


@cache
def all_puzzles() -> list[Puzzle]:
    return msgspec.json.decode(PATH.read_bytes(), type=list[Puzzle])


def what_differs(puzzle: Puzzle, cards: Cards) -> str:
    """Where a wrong play loses most: "throw", "kitty", "multiplier", "trick", "points" or "later"."""
    good, bad = puzzle.ending(puzzle.answer), puzzle.ending(cards)
    now = [each.trick_points * (1 if each.wins_trick else -1) for each in (good, bad)]
    if bad.throw_fails:
        return "throw"
    if (
        good.wins_last
        and not bad.wins_last
        and abs(good.captured - bad.captured) * 2 >= puzzle.cost_of(cards)
    ):
        return "kitty"
    if abs(good.captured - bad.captured) * 2 > puzzle.cost_of(cards):
        return "multiplier"
    if now[0] <= now[1]:
        return "later"
    return "trick" if good.wins_trick != bad.wins_trick else "points"
