"""Grading, on a few deals. `python -m tools.bench.review` measures it on twenty."""

import json
import random
from functools import cache

import pytest
from msgspec.structs import replace

from engine.coach.grading import grade
from engine.coach.review import decisions
from engine.kernel import COMPILED
from engine.shengji.deal import history
from engine.shengji.match import Match, view_of, with_deal
from engine.shengji.record import to_record
from tests.support.helpers import cards, tieniu
from tests.support.positions import played_until, stacked
from tools.bench.review import blunders, loss_of_seat_0

needs_kernel = pytest.mark.skipif(not COMPILED, reason="the uncompiled kernel tries too few worlds")
FACING_ACES = played_until(
    stacked({1: "AS AS", 0: "KS KS 6S 6S"}, dealer=1, plays=("AS AS",)), lambda deal: deal.turn == 0
)


@cache
def finished():
    return played_until(Match(), lambda deal: deal.outcome)


@needs_kernel
def test_feeding_the_opponents_is_a_mistake_with_a_better_play_and_the_better_play_is_not():
    view = view_of(FACING_ACES, 0)
    verdict = grade(view, cards("KS KS"), 100)
    assert verdict.loss > verdict.noise > 0 and verdict.fault.count == 20
    fine = grade(view, verdict.best, 100)
    assert (fine.loss, fine.best) == (0, verdict.best)
    assert fine.expected > verdict.expected


def test_nothing_is_a_mistake_on_too_little_evidence():
    assert grade(view_of(FACING_ACES, 0), cards("KS KS"), 1).loss == 0


@needs_kernel
def test_random_play_is_charged_far_more_than_regular_and_blunders_are_found():
    regular, careless = (
        sum(loss_of_seat_0(seed, at_random=each, think_ms=60) for seed in range(3)) for each in (False, True)
    )
    assert careless > 3 * regular
    planted = [each for seed in range(3) for each in blunders(seed)]
    assert sum(grade(view, played).loss > 0 for view, played in planted) >= 0.9 * len(planted) > 3


def test_hidden_cards_do_not_change_a_verdict():
    match, chance = finished(), random.Random(0)
    states = list(history(match.deal))
    for action, seat, view, played, _calls in list(decisions(match))[::9]:
        deal = states[action]
        hidden = [card for each in range(4) if each != seat for card in deal.hands[each]]
        hidden += () if seat == deal.dealer else deal.kitty
        chance.shuffle(hidden)
        hands = tuple(
            hand if each == seat else tuple(hidden.pop() for _ in hand)
            for each, hand in enumerate(deal.hands)
        )
        other = replace(deal, hands=hands, kitty=tuple(hidden) or deal.kitty)
        assert other.hands != deal.hands
        assert grade(view_of(with_deal(match, other), seat), played, 10) == grade(view, played, 10)


def test_the_command_grades_each_choice_and_points_into_the_record(tmp_path):
    record = to_record(finished())
    actions = record["deals"][0]["actions"]
    # Passes that change nothing must not shift the indexes.
    actions[:0] = [{"seat": 0, "act": "PASS"}] * 2
    (tmp_path / "r.json").write_text(json.dumps(record), "utf-16")
    rows = json.loads(tieniu("review", tmp_path / "r.json", "--json", "--think-ms", 10).stdout)["decisions"]
    assert len(rows) == len(list(decisions(finished())))
    assert {actions[row["action"]]["act"] for row in rows} >= {"declare", "bury", "play"}
    for row in rows:
        stored = actions[row["action"]]
        assert (stored["seat"], sorted(stored.get("cards", []))) == (row["seat"], sorted(row["played"]))
        assert row["why"] and (row["loss"] == 0 or row["loss"] >= row["noise"])
        assert (row["best"] == row["played"]) == (row["loss"] == 0)
    assert b"seat 3: " in tieniu("review", tmp_path / "r.json", "--think-ms", 1).stdout


def test_the_command_names_a_file_that_it_cannot_read(tmp_path):
    done = tieniu("review", tmp_path / "missing.json")
    assert done.returncode == 1 and b"missing.json" in done.stderr and not done.stdout
