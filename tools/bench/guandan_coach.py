"""Measure Guandan's coach: whether it agrees with itself, the blunders that it finds, and its time."""

import time
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice

from engine.cards import RANKS
from engine.guandan.actions import Play
from engine.guandan.bots.memory import Memory
from engine.guandan.bots.players import Regular
from engine.guandan.bots.slips import slip_of
from engine.guandan.coach.grading import grade
from engine.guandan.coach.hints import hints
from engine.guandan.coach.review import decisions
from engine.guandan.game import Guandan
from engine.guandan.listing import list_plays
from engine.guandan.match import Match, Start, next_deal
from engine.guandan.rules import HAND_SIZE
from engine.guandan.view import Phase, SeatView
from engine.review import Decision
from tools.bench.coach_report import report_on_coach

# In the planner's turns.
_RUINOUS = 3.0


def deal_decisions(seed: int, level: str = "regular") -> list[Decision]:
    """Seat 0's, at the level given and among regular players. Every other deal has a tribute."""
    rank = RANKS[seed % len(RANKS)]
    match = next_deal(Match(start=Start((rank, rank), 0, (0, 2) if seed % 2 else ())), f"review/{seed}")
    match = Guandan().play_deal(match, [Guandan().make_bot(level, 0, 100), *[Regular()] * 3])
    return [it for it in decisions(match) if it.seat == 0]


def blunders(made: Iterable[Decision]) -> Iterator[tuple[SeatView, Play]]:
    """Chosen without the search: a bomb on the partner's play, or a lead that wrecks the plan.

    They are planted only in the first half of a deal, when it is seldom decided.
    """
    for _action, seat, view, _played in made:
        if view.phase is Phase.PLAYING and min((memory := Memory(view)).sizes) > HAND_SIZE // 2:
            plays = list_plays(view.hand, view.order, view.against)
            if memory.is_partners:
                bombs = (Play(seat, *it) for it in plays[-1:] if it.is_bomb)
                yield from ((view, it) for it in bombs if slip_of(it, memory))
            elif not view.against:
                ruinous = (it for it in plays[::7] if memory.damage(it) >= _RUINOUS)
                yield from ((view, Play(seat, *it)) for it in islice(ruinous, 1))


def _measure(seed: int) -> tuple[Counter[str], dict[str, list[float]]]:
    own, counts, began = deal_decisions(seed), Counter[str](), time.perf_counter()
    verdicts = [grade(it.view, it.played) for it in own]
    times = {"a whole review": [time.perf_counter() - began], "a hint": []}
    counts.update(f"regular: {it.grade}" for it in verdicts)
    for each in own:
        began, advice = time.perf_counter(), hints(each.view)
        times["a hint"].append(time.perf_counter() - began)
        counts["hints with a tactic"] += bool(advice[0].reason.tactic)
        counts["hints with a reason"] += 1
        counts.update(f"hints: {grade(each.view, it.action).grade}" for it in advice)
    beginners = [grade(it.view, it.played) for it in deal_decisions(seed, "beginner")]
    counts.update(f"beginner: {it.grade}" for it in beginners)
    reasons = [it.reason for it in verdicts + beginners if it.reason]
    counts["reviews with a tactic"] += sum(bool(it.tactic) for it in reasons)
    counts["reviews with a reason"] += len(reasons)
    counts.update(f"master: {grade(it.view, it.played).grade}" for it in deal_decisions(seed, "master"))
    counts.update(f"blunders: {grade(*it).grade}" for it in blunders(own))
    return counts, times


def main() -> None:
    report_on_coach(__doc__, _measure, ("hints", "master", "regular", "beginner", "blunders"))


if __name__ == "__main__":
    main()
