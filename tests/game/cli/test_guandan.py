"""Guandan through the commands: its requests, its records and bad input."""

import copy
import json
import shlex
import sys
from functools import cache

import msgspec
import pytest
from msgspec.structs import replace

from engine.cards import InputError
from engine.guandan.bots.players import Beginner
from engine.guandan.deal import Shuffle
from engine.guandan.match import Match, Start
from engine.guandan.rules import Rules
from game.cli import bot, judge
from game.cli.guandan.bot import action_from_answer, request_from_view
from game.games import GAMES
from game.guandan.plugin import GUANDAN
from game.storage.records import read_record, record_of
from tests.support.helpers import SAMPLES, tieniu


@cache
def steps():
    match = Match(rules=Rules(ace_tries=3), start=Start(("4", "6"), 1), max_deals=3)
    return list(GUANDAN.self_play(match, [Beginner()] * 4, 2))


def views():
    return [GUANDAN.view_of(it, seat) for it in steps() for seat in it.deal.to_act]


def test_a_request_carries_all_that_a_seat_needs_to_choose():
    serve, asked = bot.server("beginner", None, None), set()
    for view in [it for at, it in enumerate(views()) if at % 5 == 0 or it.phase != "playing"]:
        request = request_from_view(view)
        asked.add(request["ask"])
        assert action_from_answer(json.loads(json.dumps(serve(request))), view) == Beginner().choose(view)
    assert asked == {"play", "return", "tribute"}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda it: it.update(game="guandun"), "unknown game 'guandun'"),
        (lambda it: it.update(seat=(it["seat"] + 1) % 4), "cannot be asked to play"),
        (lambda it: it.update(ask="tribute"), "cannot be asked to tribute"),
        (lambda it: it["hand"].pop(), "should hold"),
        (lambda it: it["hand"].extend(["AS"] * 3), "two decks hold only 2"),
        (lambda it: it.update(level="3"), "level must be"),
        (lambda it: it.update(side=None), "side must say"),
        (lambda it: it.update(failures=[1, 0]), "failures must be"),
        (lambda it: it.update(last_order=[0, 1]), "an order lists"),
        (lambda it: it.update(against=None), "against is not"),
        (lambda it: it["plays"].pop(1), "play 2: the deal is not waiting"),
        (lambda it: it["plays"][0].update(kind="plate"), "play 1: those cards cannot be read"),
        (lambda it: it["plays"][0].update(kind="run"), "'run' is no kind"),
        (lambda it: it.update(rules={"tribut": False}), "tribut"),
    ],
)
def test_a_request_that_no_deal_could_produce_names_its_cause(change, cause):
    request = request_from_view(next(it for it in views()[9:] if it.against))
    change(request)
    with pytest.raises(InputError, match=cause):
        bot.server("regular", None, None)(request)


def test_the_judge_takes_any_letter_case_and_an_unnamed_request_is_never_guandans():
    request = {"op": "Read", "level": "10", "cards": ["10♥", "as"]}
    assert judge.answer({**request, "game": "Guandan"}) == {"readings": [{"kind": "pair", "rank": "A"}]}
    with pytest.raises(InputError, match="unknown op"):
        judge.answer(request)


def test_a_record_gives_back_the_match_at_any_point():
    for match in (*steps()[::23], steps()[-1], GUANDAN.next_deal(Match(), None)):
        assert GUANDAN.from_record(GUANDAN.to_record(match)) == match


def test_no_view_depends_on_another_seats_cards():
    for match in steps()[::7]:
        hidden = replace(match.deal, hands=(match.deal.hands[0], (), (), ()), shuffle=Shuffle(0, ()))
        assert hidden.view_of(0) == match.deal.view_of(0) and not match.deal.view_of(None).hand


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda deals: deals[0]["deck"].pop(), "deal 1: the deck must be"),
        (lambda deals: deals[1]["actions"].pop(0), "deal 2: action"),
        (lambda deals: deals[0]["result"].update(levels=["A", "A"]), "deal 1: its stored result is wrong"),
        (
            lambda deals: deals[0].update(actions=[], result=None),
            "deal 2: the deal before this one is not finished",
        ),
        (lambda deals: deals.append(deals[0]), "deal 4: the match is already over"),
    ],
)
def test_a_wrong_record_says_where_and_why(change, cause):
    record = copy.deepcopy(GUANDAN.to_record(steps()[-1]))
    change(record["deals"])
    with pytest.raises(InputError, match=cause):
        GUANDAN.from_record(record)


@pytest.mark.slow
def test_selfplay_check_and_an_arena_against_a_program(tmp_path):
    played = tieniu("selfplay", "--game", "guandan", "--deals", 2, "--seed", 1, "--out", tmp_path / "r.json")
    assert b"deal 2: " in played.stdout and tieniu("check", tmp_path / "r.json").stdout == played.stdout
    program = shlex.join([sys.executable, "-m", "game", "bot", "--level", "beginner"])
    duel = tieniu("arena", "beginner", program, "--game", "guandan", "--pairs", 2, "--jobs", 1).stdout
    assert b"levels a deal  +0.00" in duel and b"points" not in duel


def test_a_stored_version_1_record_opens_whole():
    stored = json.loads((SAMPLES / "guandan-v1.json").read_bytes())
    saved = read_record(stored, stored["id"], GAMES)
    assert json.loads(msgspec.json.encode(record_of(saved))) == stored
    assert saved.finished_deals == 3 and saved.players[1].level == "rung-1"
    assert saved.match.deals[1].exchange.resisted


@pytest.mark.slow
def test_review_grades_a_guandan_record_and_names_its_mistakes(tmp_path):
    record = GUANDAN.to_record(GUANDAN.up_to(steps()[-1], 1))
    (path := tmp_path / "r.json").write_text(json.dumps(record))
    rows = json.loads(tieniu("review", path, "--json", "--think-ms", 20).stdout)["decisions"]
    actions, mistakes = record["deals"][0]["actions"], [it for it in rows if it["grade"] == "mistake"]
    assert [(it["seat"], it["played"]) for it in rows] == [
        (actions[it["action"]]["seat"], actions[it["action"]].get("cards", [])) for it in rows
    ]
    assert mistakes and all(it["best"] != it["played"] and it["why"] and it["habit"] for it in mistakes)
    report = tieniu("review", path, "--think-ms", 20).stdout.decode()
    assert report.count(" levels against ") == len(mistakes) and "points" not in report
