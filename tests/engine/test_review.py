"""Grading, on a few deals. `python -m tools.bench.review` measures it on forty."""

import json
import random
from functools import cache

import pytest
from msgspec.structs import replace

from engine.review import Grade, Graded, Prospect, Verdict, mistakes, swings
from engine.search.race import COMPILED
from engine.shengji.actions import Play
from engine.shengji.bots.master.question import options_for
from engine.shengji.coach.choice import Choice
from engine.shengji.coach.evaluation import Evaluation, action_for
from engine.shengji.coach.facts import Facts
from engine.shengji.coach.grading import grade
from engine.shengji.coach.hints import hints
from engine.shengji.coach.playouts import typical
from engine.shengji.coach.reasons import differences
from engine.shengji.coach.review import Habit, accuracy, decisions, habit_of
from engine.shengji.deal import after_unwritten_passes, apply, history
from engine.shengji.match import Match, view_of, with_deal
from engine.shengji.presets import PRESETS
from engine.shengji.record import to_record
from engine.shengji.view import Phase
from game.words.wording import as_sentence
from tests.support.helpers import cards, tieniu
from tests.support.positions import facing_aces, played_until, stacked
from tools.bench.review import blunders

needs_kernel = pytest.mark.skipif(not COMPILED, reason="the uncompiled kernel tries too few worlds")
FACING_ACES = view_of(facing_aces(), 0)


@cache
def finished(preset="standard"):
    return played_until(Match(rules=PRESETS[preset]), lambda deal: deal.outcome)


@needs_kernel
def test_feeding_the_opponents_is_a_mistake_with_a_better_play_and_the_better_play_is_not():
    verdict = grade(FACING_ACES, Play(0, cards("KS KS")), 100)
    assert verdict.is_mistake and verdict.cost > verdict.noise > 0 and min(verdict.loss) > 0
    assert (verdict.reason.tactic, verdict.reason.evidence.count) == ("hold_back_points", 20)
    assert habit_of(FACING_ACES, verdict) is Habit.POINTS
    fine = grade(FACING_ACES, verdict.best, 100)
    assert not fine.is_mistake and fine.prospect.chance > verdict.prospect.chance


@needs_kernel
def test_a_failed_throw_is_explained_by_its_weak_part():
    view = view_of(stacked({0: "AS AS AS AS 6S 6S KS KS KS KS", 1: "QS QS"}), 0)
    verdict = grade(view, Play(0, cards("AS AS AS AS KS KS KS KS 6S")), 200)
    assert (verdict.reason.tactic, verdict.reason.evidence.cards) == ("throw", ("6S",))


def test_of_two_parts_as_easily_beaten_the_lower_is_the_weak_one():
    view = view_of(stacked({0: "KS KS KS KS QS"}), 0)
    assert Facts(view).weakest_part(cards("KS QS")).cards == ("QS",)


def test_chinese_puts_no_space_round_a_joker_unless_another_card_is_next():
    assert as_sentence("出 大王 小王 ♠5 只送 5 分，把 小王 留着") == "出大王 小王 ♠5 只送 5 分，把小王留着"


@needs_kernel
@pytest.mark.parametrize(("error", "listed"), [(20, False), (2, True)])
def test_a_loss_within_the_noise_is_no_mistake(monkeypatch, error, listed):
    compare = Evaluation.compare
    monkeypatch.setattr(Evaluation, "compare", lambda *it: compare(*it)._replace(gain=15, error=error))
    assert grade(FACING_ACES, Play(0, cards("KS KS")), 50).is_mistake == listed


@needs_kernel
def test_blunders_are_found_and_first_hints_are_not_faulted():
    made = [*decisions(finished()), *decisions(finished("two-decks"))]
    found = [grade(view, action_for(view, played), 150).is_mistake for view, played in blunders(made)]
    assert sum(found) >= 0.75 * len(found) > 1
    for each in made[::7]:
        advice = hints(each.view, 50)[0]
        assert not grade(each.view, action_for(each.view, advice.cards), 100).is_mistake


@pytest.mark.parametrize("preset", ["standard", "two-decks", "find-friends"])
@pytest.mark.slow
def test_no_reason_holds_equally_for_the_play_made(preset):
    found = 0
    for each in (it for it in decisions(finished(preset)) if it.view.phase in (Phase.BURYING, Phase.PLAYING)):
        facts = Facts(each.view)
        one, *others = (Choice(facts, it.action) for it in options_for(each.view, 1)[:3])
        assert not [it for it in differences(one, one) if it.tactic != "throw"]
        for other in others:
            shared = set(differences(one, other)) & set(differences(other, one))
            found += bool(next(differences(one, other), None))
            assert not shared
    assert found > 20


@needs_kernel
@pytest.mark.parametrize("preset", ["steal-kitty", "find-friends"])
def test_a_typical_continuation_keeps_the_seats_cards_and_is_legal_to_the_end(preset):
    match = finished(preset)
    states = list(history(match.deal))
    made = [each for each in decisions(match) if not each.view.is_declaring]
    for each in (*made[:3], made[-5]):
        options = options_for(each.view, 1)
        guess = typical(Evaluation(each.view, 20), options[0], options[-1])
        assert sorted(guess.hands[each.seat]) == sorted(each.view.hand)
        for line in guess.lines:
            deal = replace(states[each.action], hands=guess.hands, kitty=guess.kitty)
            for action in line:
                deal = apply(after_unwritten_passes(deal, action), action)
            assert deal.is_over


def test_helped_choices_are_no_mistakes_and_a_swing_is_the_change_between_two_choices():
    def graded(kind, chance, cost=0.0, helper=""):
        action, prospect = Play(0, ()), Prospect(chance, 0, 0)
        return Graded(
            0, FACING_ACES, Verdict(kind, action, prospect, action, Prospect(0.8, 0, 0), cost=cost), helper
        )

    deal = [
        graded(Grade.GOOD, 0.8),
        graded(Grade.MISTAKE, 0.5, 20, "hint"),
        graded(Grade.GOOD, 0.5),
        graded(Grade.GOOD, 0.1),
    ]
    assert mistakes(deal) == [] and accuracy(deal) == 1
    assert swings(deal, won=False) == pytest.approx([0, 0, -0.4, -0.1])
    assert accuracy([graded(Grade.MISTAKE, 0.5, 20)]) < 0.2


def test_hidden_cards_do_not_change_a_verdict():
    match, chance = finished(), random.Random(0)
    states = list(history(match.deal))
    for action, seat, view, played in list(decisions(match))[::9]:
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


@pytest.mark.slow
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
        assert row["why"] and 0 <= row["chance"] <= 1
        assert (row["best"] == row["played"]) == (row["loss"] == 0) == (row["grade"] != "mistake")
    assert b"seat 3: " in tieniu("review", tmp_path / "r.json", "--think-ms", 1).stdout


def test_the_command_names_a_file_that_it_cannot_read(tmp_path):
    done = tieniu("review", tmp_path / "missing.json")
    assert done.returncode == 1 and b"missing.json" in done.stderr and not done.stdout
