"""`tieniu review`: grade every decision in a record."""

import json
import os
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import fmean
from typing import Any

import msgspec

from engine.cards import InputError
from engine.review import Decision
from engine.search.race import COMPILED
from engine.shengji.actions import Action
from engine.shengji.coach.evaluation import calls_of, cards_of
from engine.shengji.coach.grading import REVIEW_MS, accuracy_of, grade
from engine.shengji.coach.review import decisions, habit_of
from game.cli.records import open_record
from game.players import Players
from game.shengji.plugin import SHENGJI
from game.shengji.words.reasons import verdict_text


def _places(actions: tuple[Action, ...], stored: list[dict[str, Any]]) -> Iterator[int]:
    """Where each action stands in the record, which may also hold passes that changed nothing."""
    remaining = iter(enumerate(stored))
    for action in actions:
        wanted = action.seat, action.__struct_config__.tag
        yield next(at for at, raw in remaining if (raw["seat"], raw["act"].strip().lower()) == wanted)


def _graded(
    think_ms: int, players: Players, deal: int, place: int, decision: Decision, helper: str
) -> dict[str, Any]:
    view, verdict = decision.view, grade(decision.view, decision.played, think_ms)
    calls = {"played_calls": calls_of(verdict.played), "best_calls": calls_of(verdict.best)}
    return {
        "deal": deal,
        "action": place,
        "seat": decision.seat,
        "loss": round(verdict.loss.points, 1),
        "best": list(view.order.arranged(cards_of(verdict.best))),
        "why": verdict_text(verdict, view, players),
        "tactic": verdict.reason.tactic or None if verdict.reason else None,
        "played": list(view.order.arranged(cards_of(verdict.played))),
        "noise": round(verdict.noise, 1),
        "grade": verdict.grade.value,
        "chance": round(verdict.prospect.chance, 3),
        "chance_lost": round(verdict.loss.chance, 3),
        "levels_lost": round(verdict.loss.levels, 2),
        "accuracy": round(accuracy_of(verdict, view), 3),
        "habit": habit_of(view, verdict).value if verdict.is_mistake else None,
        "helped": helper or None,
        **(msgspec.to_builtins(calls) if calls["played_calls"] else {}),
    }


def _choice_text(row: dict[str, Any], key: str) -> str:
    calls = [f"{call['card']} (copy {call['copy']})" for call in row.get(f"{key}_calls", ())]
    return " ".join(calls or row[key]) or "pass"


def _print_report(rows: list[dict[str, Any]], seats: int) -> None:
    own = [row for row in rows if not row["helped"]]
    for row in own:
        if row["loss"]:
            played, best = (_choice_text(row, key) for key in ("played", "best"))
            place = f"deal {row['deal'] + 1}, action {row['action'] + 1}, seat {row['seat']}"
            lost = f"{row['chance_lost']:.0%} of a win, {row['levels_lost']} levels and {row['loss']} points"
            print(f"{place}: {played} lost {lost} against {best}. {row['why']}")
    for seat in range(seats):
        if made := [row for row in own if row["seat"] == seat]:
            mistakes, accuracy = sum(row["loss"] > 0 for row in made), fmean(row["accuracy"] for row in made)
            print(f"seat {seat}: {len(made)} decisions, {mistakes} mistakes, accuracy {accuracy:.0%}")


def review(path: Path, *, as_json: bool, think_ms: int | None) -> None:
    record, saved = open_record(path)
    if saved.game is not SHENGJI:
        raise InputError(
            f"{path}: this is a {saved.game.name.title()} record, and only Shengji can be reviewed"
        )
    match = saved.match
    if not COMPILED:
        print(
            "tieniu review: the kernel is not compiled, so few mistakes can be told from noise",
            file=sys.stderr,
        )
    tasks: list[tuple[int, int, Decision, str]] = []
    for index, deal in enumerate(match.deals):
        places = list(_places(deal.actions, record["deals"][index]["actions"]))
        tasks += [
            (index, places[each.action], each, saved.helped.get(index, {}).get(each.action, ""))
            for each in decisions(SHENGJI.up_to(match, index + 1))
        ]
    rows = []
    pool = ThreadPoolExecutor(os.cpu_count())
    try:
        for row in pool.map(lambda task: _graded(think_ms or REVIEW_MS, saved.players, *task), tasks):
            rows.append(row)
            if sys.stderr.isatty():
                print(
                    f"\r{len(rows)}/{len(tasks)} decisions",
                    end="\n" * (len(rows) == len(tasks)),
                    file=sys.stderr,
                )
    finally:
        pool.shutdown(cancel_futures=True)
    if as_json:
        print(json.dumps({"decisions": rows}))
    else:
        _print_report(rows, match.rules.seats)
