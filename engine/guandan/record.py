"""The match record: JSON that holds every shuffle and action, and is checked by replaying it."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec.structs import replace

from engine.cards import JOKERS, Cards, FileFault, InputError, parse_rank
from engine.guandan.actions import Action, IllegalAction, Pass, Play
from engine.guandan.deal import Shuffle, apply, result_of
from engine.guandan.match import Match, Start, begin_deal, numbered_shuffle, with_deal
from engine.guandan.rules import Levels, check_seat, parse_cards, parse_levels, parse_rules, side_of
from engine.guandan.scoring import Result, check_order, check_side
from engine.jsondata import check_format, convert, lowered, plain_json

FORMAT = "tieniu-guandan"
VERSION = 1


class _StoredDeal(msgspec.Struct):
    first: int
    deck: Cards
    actions: list[Any]
    result: Result | None = None
    number: Any = None


class _StoredStart(msgspec.Struct):
    levels: Levels
    side: Literal[0, 1] | None = None
    last_order: tuple[int, ...] = ()

    def checked(self) -> Start:
        start = Start(parse_levels(self.levels), self.side, self.last_order)
        check_side(start.side, start.levels)
        if start.last_order:
            check_order(start.last_order)
            if side_of(start.last_order[0]) != start.side:
                raise InputError("start: side must be that of the first seat in last_order")
        return start


class _StoredMatch(msgspec.Struct):
    deals: list[Any]
    rules: dict[str, Any] = {}
    start: _StoredStart | None = None
    max_deals: Annotated[int, msgspec.Meta(ge=1)] | None = None


def to_record(match: Match) -> dict[str, Any]:
    """The match as plain JSON data. Callers may add keys of their own."""
    record = {"format": FORMAT, "version": VERSION, "rules": match.rules, "players": []}
    record |= {key: it for key, it in (("start", match.start), ("max_deals", match.max_deals)) if it}
    record["deals"] = [
        {**msgspec.to_builtins(deal.shuffle), "actions": deal.actions, "result": result_of(deal)}
        for deal in match.deals
    ]
    return plain_json(record)


def parse_play_rank(text: str) -> str:
    return joker if (joker := text.strip().upper()) in JOKERS else parse_rank(text)


def parse_action(data: object) -> Action:
    action: Action = convert(lowered(lowered(data, "act"), "kind"), Action)
    check_seat(action.seat)
    if isinstance(action, Play):
        action = replace(action, rank=parse_play_rank(action.rank))
    return action if isinstance(action, Pass) else replace(action, cards=parse_cards(action.cards))


def from_record(data: object) -> Match:
    """Replay a record. Raises InputError, which says where the record goes wrong and why."""
    stored = convert(check_format(data, "Guandan record", FORMAT, VERSION), _StoredMatch)
    start = stored.start.checked() if stored.start else None
    match = Match(rules=parse_rules(stored.rules), start=start, max_deals=stored.max_deals)
    for number, raw in enumerate(stored.deals, 1):
        try:
            match = _replay_deal(match, convert(raw, _StoredDeal))
        except InputError as error:
            raise InputError(f"deal {number}: {error}").with_fault(
                error.fault._replace(deal=number)
            ) from None
    return match


def _replay_deal(match: Match, stored: _StoredDeal) -> Match:
    shuffle = Shuffle(stored.first, parse_cards(stored.deck))
    # Another program may use the key for something else, so it counts only if it gives these cards.
    if type(stored.number) is int and replace(shuffle, number=stored.number) == numbered_shuffle(
        stored.number
    ):
        shuffle = replace(shuffle, number=stored.number)
    match = begin_deal(match, shuffle)
    deal = match.deal
    for number, raw in enumerate(stored.actions, 1):
        try:
            deal = apply(deal, parse_action(raw))
        except (InputError, IllegalAction) as error:
            fault = FileFault("illegal") if isinstance(error, IllegalAction) else error.fault
            raise InputError(f"action {number}: {error}").with_fault(fault._replace(action=number)) from None
    if said := stored.result:
        said = replace(said, level=parse_rank(said.level), levels=parse_levels(said.levels))
    if said != (actual := result_of(deal)):
        words = f"its stored result is wrong: the play gives {msgspec.json.encode(actual).decode()}"
        raise InputError(words).with_fault(FileFault("result"))
    return with_deal(match, deal)
