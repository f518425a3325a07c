"""`tieniu review`: grade every decision in a record."""

import json
import os
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import msgspec

from engine.cards import InputError
from engine.coach.grading import REVIEW_MS, grade
from engine.coach.review import Decision, decisions, up_to_deal
from engine.kernel import COMPILED
from engine.shengji.actions import Action
from game.cli.records import open_record
from game.shengji.plugin import SHENGJI
from game.words.reasons import verdict_text


def _places(actions: tuple[Action, ...], stored: list[dict[str, Any]]) -> Iterator[int]:
    """Where each action stands in the record, which may also hold passes that changed nothing."""
    remaining = iter(enumerate(stored))
    for action in actions:
        wanted = action.seat, action.__struct_config__.tag
        yield next(at for at, raw in remaining if (raw["seat"], raw["act"].strip().lower()) == wanted)


def _graded(think_ms: int, deal: int, place: int, decision: Decision) -> dict[str, Any]:
    verdict = grade(decision.view, decision.played, think_ms, calls=decision.calls)
    calls = {"played_calls": verdict.played_calls, "best_calls": verdict.best_calls}
    return {
        "deal": deal,
        "action": place,
        "seat": decision.seat,
        "loss": round(verdict.loss, 1),
        "best": list(verdict.best),
        "why": verdict_text(verdict, decision.view),
        "played": list(verdict.played),
        "noise": round(verdict.noise, 1),
        **(msgspec.to_builtins(calls) if decision.calls else {}),
    }


def _choice_text(row: dict[str, Any], key: str) -> str:
    calls = [f"{call['card']} (copy {call['copy']})" for call in row.get(f"{key}_calls", ())]
    return " ".join(calls or row[key]) or "pass"


def _print_report(rows: list[dict[str, Any]], seats: int) -> None:
    for row in rows:
        if row["loss"]:
            played, best = (_choice_text(row, key) for key in ("played", "best"))
            place = f"deal {row['deal'] + 1}, action {row['action'] + 1}, seat {row['seat']}"
            print(f"{place}: {played} lost {row['loss']} points against {best}. {row['why']}")
    for seat in range(seats):
        losses = [row["loss"] for row in rows if row["seat"] == seat]
        mistakes = f"{sum(map(bool, losses))} mistakes, {sum(losses):.0f} points lost"
        print(f"seat {seat}: {len(losses)} decisions, {mistakes}")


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
    tasks: list[tuple[int, int, Decision]] = []
    for index, deal in enumerate(match.deals):
        places = list(_places(deal.actions, record["deals"][index]["actions"]))
        tasks += [(index, places[each.action], each) for each in decisions(up_to_deal(match, index))]
    rows = []
    pool = ThreadPoolExecutor(os.cpu_count())
    try:
        for row in pool.map(lambda task: _graded(think_ms or REVIEW_MS, *task), tasks):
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
