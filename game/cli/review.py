"""`tieniu review`: grade every decision in a record."""

import json
import os
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

from engine.cards import InputError
from engine.jsondata import Message
from engine.review import Decision, Graded
from engine.search.race import COMPILED
from game.cli.commands import GameCommands
from game.cli.games import COMMANDS
from game.cli.records import open_record
from game.players import Players
from game.rooms.reviewer import Reviewer
from game.storage.saved_match import SavedMatch


class _Choice(NamedTuple):
    """`place` is the action's index in the record's deal."""

    deal: int
    place: int
    decision: Decision
    helper: str


def _places(actions: Sequence[Any], stored: list[Message]) -> Iterator[int]:
    """Where each action stands in the record, which may also hold passes that changed nothing."""
    remaining = iter(enumerate(stored))
    for action in actions:
        wanted = action.seat, action.__struct_config__.tag
        yield next(at for at, raw in remaining if (raw["seat"], raw["act"].strip().lower()) == wanted)


def _choices(reviewer: Reviewer, record: Message, saved: SavedMatch) -> Iterator[_Choice]:
    for index, deal in enumerate(saved.deals):
        places = list(_places(deal.actions, record[saved.game.deals_key][index]["actions"]))
        helped = saved.helped.get(index, {})
        for decision in reviewer.decisions(saved.game.up_to(saved.match, index + 1)):
            yield _Choice(index, places[decision.action], decision, helped.get(decision.action, ""))


def _grade_all(reviewer: Reviewer, choices: list[_Choice], think_ms: int | None) -> Iterator[Graded]:
    def grade(choice: _Choice) -> Graded:
        action, _seat, view, played = choice.decision
        return Graded(action, view, reviewer.grade(view, played, think_ms, bool), choice.helper)

    pool = ThreadPoolExecutor(os.cpu_count())
    try:
        for done, graded in enumerate(pool.map(grade, choices), 1):
            if sys.stderr.isatty():
                ending = "\n" if done == len(choices) else ""
                print(f"\r{done}/{len(choices)} decisions", end=ending, file=sys.stderr)
            yield graded
    finally:
        pool.shutdown(cancel_futures=True)


def _json_row(commands: GameCommands, players: Players, choice: _Choice, graded: Graded) -> Message:
    reviewer, view, verdict = commands.reviewer, graded.view, graded.verdict
    return {
        "deal": choice.deal,
        "action": choice.place,
        "seat": choice.decision.seat,
        **commands.review_keys(view, verdict),
        "why": reviewer.verdict_text(verdict, view, players),
        "tactic": verdict.reason.tactic or None if verdict.reason else None,
        "grade": verdict.grade.value,
        "chance": round(verdict.prospect.chance, 3),
        "chance_lost": round(verdict.loss.chance, 3),
        "levels_lost": round(verdict.loss.levels, 2),
        "accuracy": round(reviewer.accuracy([graded._replace(helper="")]) or 0, 3),
        "habit": reviewer.habit_of(view, verdict) if verdict.is_mistake else None,
        "helped": graded.helper or None,
    }


def _mistake_line(reviewer: Reviewer, players: Players, choice: _Choice, graded: Graded) -> str:
    view, verdict, loss = graded.view, graded.verdict, graded.verdict.loss
    played, best = (reviewer.choice_name(it, view) for it in (verdict.played, verdict.best))
    place = f"deal {choice.deal + 1}, action {choice.place + 1}, seat {choice.decision.seat}"
    points = f", {loss.points:.1f} points" if reviewer.has_points else ""
    lost = f"{loss.chance:.0%} of a win{points} and {loss.levels:.2f} levels"
    return f"{place}: {played} lost {lost} against {best}. {reviewer.verdict_text(verdict, view, players)}"


def _report(reviewer: Reviewer, saved: SavedMatch, results: list[tuple[_Choice, Graded]]) -> Iterator[str]:
    own = [(choice, graded) for choice, graded in results if not graded.helper]
    for choice, graded in own:
        if graded.verdict.is_mistake:
            yield _mistake_line(reviewer, saved.players_in(choice.deal), choice, graded)
    for seat in range(len(saved.players)):
        if made := [graded for choice, graded in own if choice.decision.seat == seat]:
            mistakes, accuracy = sum(it.verdict.is_mistake for it in made), reviewer.accuracy(made)
            yield f"seat {seat}: {len(made)} decisions, {mistakes} mistakes, accuracy {accuracy:.0%}"


def review(path: Path, *, as_json: bool, think_ms: int | None) -> None:
    record, saved = open_record(path)
    if not (commands := COMMANDS.get(saved.game.name)):
        game, games = saved.game.name.title(), " and ".join(map(str.title, COMMANDS))
        raise InputError(f"{path}: this is a {game} record, and only {games} can be reviewed")
    if not COMPILED:
        warning = "the kernel is not compiled, so few mistakes can be told from noise"
        print(f"tieniu review: {warning}", file=sys.stderr)
    choices = list(_choices(commands.reviewer, record, saved))
    results = list(zip(choices, _grade_all(commands.reviewer, choices, think_ms), strict=True))
    if as_json:
        print(
            json.dumps(
                {"decisions": [_json_row(commands, saved.players_in(it[0].deal), *it) for it in results]}
            )
        )
    else:
        for line in _report(commands.reviewer, saved, results):
            print(line)
