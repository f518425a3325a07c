"""The match record: JSON that holds every shuffle and action, and is checked by replaying it."""

from typing import Annotated, Any

import msgspec
from msgspec.structs import replace

from engine.cards import Cards, FileFault, InputError
from engine.jsondata import check_format, convert, lowered, plain_json
from engine.niuniu.actions import Action, IllegalAction, Show
from engine.niuniu.match import Match, begin_round, with_round
from engine.niuniu.round import Round, Shuffle, apply
from engine.niuniu.rules import SEAT_COUNTS, parse_cards, parse_rules

FORMAT = "tieniu-niuniu"
VERSION = 1
MOST_ROUNDS = 1000


class Result(msgspec.Struct, frozen=True):
    banker: int | None
    classes: tuple[str, ...]
    gains: tuple[int, ...]


class _StoredRound(msgspec.Struct):
    deck: Cards
    lot: tuple[int, ...]
    actions: list[Any]
    result: Result | None = None


class _StoredMatch(msgspec.Struct):
    seats: Annotated[int, msgspec.Meta(ge=SEAT_COUNTS[0], le=SEAT_COUNTS[-1])]
    max_rounds: Annotated[int, msgspec.Meta(ge=1, le=MOST_ROUNDS)]
    rounds: list[Any]
    rules: dict[str, Any] = {}


def result_of(state: Round) -> Result | None:
    if not state.shown:
        return None
    return Result(
        state.banker, tuple(it.kind.label for it in state.shown), tuple(it.gain for it in state.shown)
    )


def to_record(match: Match) -> dict[str, Any]:
    """The match as plain JSON data. Callers may add keys of their own."""
    rounds = [
        _StoredRound(it.shuffle.deck, it.shuffle.lot, list(it.actions), result_of(it)) for it in match.rounds
    ]
    record = {"format": FORMAT, "version": VERSION, "rules": match.rules, "players": []}
    record.update(seats=match.seats, max_rounds=match.max_rounds, rounds=rounds)
    return plain_json(record)


def from_record(data: object) -> Match:
    """Replay a record. Raises InputError, which says where the record goes wrong and why."""
    stored = convert(check_format(data, "Niuniu record", FORMAT, VERSION), _StoredMatch)
    match = Match(rules=parse_rules(stored.rules), seats=stored.seats, max_rounds=stored.max_rounds)
    for number, raw in enumerate(stored.rounds, 1):
        try:
            match = _replay_round(match, convert(raw, _StoredRound))
        except InputError as error:
            raise InputError(f"round {number}: {error}").with_fault(
                error.fault._replace(deal=number)
            ) from None
    return match


def _replay_round(match: Match, stored: _StoredRound) -> Match:
    match = begin_round(match, Shuffle(parse_cards(stored.deck), stored.lot))
    state = match.round
    for number, raw in enumerate(stored.actions, 1):
        try:
            action: Action = convert(lowered(raw, "act"), Action)
            state = apply(
                state,
                replace(action, cards=parse_cards(action.cards)) if isinstance(action, Show) else action,
            )
        except (InputError, IllegalAction) as error:
            fault = FileFault("illegal") if isinstance(error, IllegalAction) else error.fault
            raise InputError(f"action {number}: {error}").with_fault(fault._replace(action=number)) from None
    if stored.result != (actual := result_of(state)):
        words = f"its stored result is wrong: the play gives {msgspec.json.encode(actual).decode()}"
        raise InputError(words).with_fault(FileFault("result"))
    return with_round(match, state)
