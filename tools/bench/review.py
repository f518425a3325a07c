"""Measure the coach: whether it agrees with itself, the blunders that it finds, and its time."""

import random
import time
from collections import Counter
from collections.abc import Iterator

from engine.bots import make_bot
from engine.cards import Cards
from engine.review import Decision, Verdict
from engine.selfplay import play_deal
from engine.shengji.coach.evaluation import action_for, cards_of
from engine.shengji.coach.grading import grade
from engine.shengji.coach.hints import hints
from engine.shengji.coach.reasons import FORCED
from engine.shengji.coach.review import decisions
from engine.shengji.match import Match, next_deal
from engine.shengji.presets import PRESETS
from engine.shengji.selection import Follower
from engine.shengji.view import Played, SeatView, Side, trick_of
from tools.bench.coach_report import report_on_coach

_REGULAR = make_bot("regular")
# In points for each deck.
_BLUNDER_SWING = 7.5


def deal_decisions(seed: int, first: str = "regular") -> list[Decision]:
    """Standard and Two decks take turns. Seat 0 is played at the level given, and the others by regular."""
    match = next_deal(Match(rules=PRESETS[("standard", "two-decks")[seed % 2]]), f"review/{seed}")
    return list(decisions(play_deal(match, [make_bot(first), _REGULAR, _REGULAR, _REGULAR])))


def _trick_gain(view: SeatView, cards: Cards) -> int:
    trick = trick_of((*view.table, Played(view.to_act[0], cards)), view.order, view.rules)
    return trick.points if view.side(trick.winner) is Side.OURS else -trick.points


def blunders(made: list[Decision]) -> Iterator[tuple[SeatView, Cards]]:
    """Last plays that swing a trick against the side by 30 points with four decks, beside what was played."""
    chance = random.Random(0)
    for _action, _seat, view, played in made:
        if len(view.table) == view.rules.seats - 1:
            follower = Follower(view.lead, view.hand, view.order, view.rules)
            tries = (follower.complete((), chance.sample(view.hand, len(view.hand))) or () for _ in range(20))
            worst = min(tries, key=lambda cards: _trick_gain(view, cards))
            if _trick_gain(view, cards_of(played)) - _trick_gain(view, worst) >= max(
                20, _BLUNDER_SWING * view.rules.decks
            ):
                yield view, worst


def _timed_review(own: list[Decision]) -> tuple[list[Verdict], float, float]:
    began, verdicts, times = time.perf_counter(), [], []
    for each in own:
        verdicts.append(grade(each.view, each.played))
        times.append(time.perf_counter() - began)
    return verdicts, times[0], times[-1]


def _measure(seed: int) -> tuple[Counter[str], dict[str, list[float]]]:
    made, counts = deal_decisions(seed), Counter[str]()
    own = [each for each in made if each.seat == 0]
    verdicts, first, whole = _timed_review(own)
    times = {"a review's first result": [first], "a whole review": [whole], "a hint": []}
    counts.update(f"regular: {verdict.grade}" for verdict in verdicts)
    for each in own:
        began, advice = time.perf_counter(), hints(each.view)[0]
        times["a hint"].append(time.perf_counter() - began)
        counts["hints with a tactic"] += bool(advice.reason.tactic)
        counts["hints with a reason"] += advice.reason != FORCED
        counts[
            f"first hints: {grade(each.view, action_for(each.view, advice.cards, advice.calls)).grade}"
        ] += 1
    beginners = [grade(it.view, it.played) for it in deal_decisions(seed, "beginner") if it.seat == 0]
    reasons = [it.reason for it in verdicts + beginners if it.reason]
    counts["reviews with a tactic"] += sum(bool(it.tactic) for it in reasons)
    counts["reviews with a reason"] += len(reasons)
    masters = [each for each in deal_decisions(seed, "master") if each.seat == 0]
    counts.update(f"master: {grade(each.view, each.played).grade}" for each in masters)
    counts.update(f"blunders: {grade(view, action_for(view, cards)).grade}" for view, cards in blunders(made))
    return counts, times


def main() -> None:
    report_on_coach(__doc__, _measure, ("first hints", "master", "regular", "blunders"))


if __name__ == "__main__":
    main()
