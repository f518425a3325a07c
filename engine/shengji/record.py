"""The match record: JSON that holds every shuffle and action, and is checked by replaying it."""

from collections.abc import Sequence
from typing import Annotated, Any

import msgspec
from msgspec.structs import replace

from engine.cards import Cards, FileFault, InputError, parse_suit, quoted
from engine.jsondata import check_format, convert, lowered, plain_json
from engine.shengji.actions import Action, Call, Declare, Pass
from engine.shengji.deal import Deal, Shuffle, after_unwritten_passes, apply, deal_cards
from engine.shengji.friends import parse_calls
from engine.shengji.match import Match, Start, begin_deal, numbered_shuffle, with_deal
from engine.shengji.refusals import IllegalAction
from engine.shengji.rules import (
    Rules,
    parse_cards,
    parse_level,
    parse_levels,
    parse_rules,
    parse_trump,
)
from engine.shengji.scoring import Result
from engine.shengji.view import Phase
from engine.shuffle import NUMBER_DIGITS

FORMAT = "tieniu-shengji"
VERSION = 3


class _StoredDeal(msgspec.Struct):
    first: int
    deck: Cards
    drawn_suit: str
    actions: list[Any]
    result: Result | None = None
    dealt: int | None = None
    number: Any = None


class _StoredMatch(msgspec.Struct):
    deals: list[Any]
    rules: dict[str, Any] = {}
    start: Start | None = None
    max_deals: Annotated[int, msgspec.Meta(ge=1)] | None = None


def result_of(deal: Deal) -> Result | None:
    if deal.outcome is None or deal.tally is None or deal.trump is None:
        return None
    end, friends = deal.outcome, deal.friends if deal.rules.calls else None
    return Result(
        deal.dealer,
        deal.level,
        deal.trump,
        deal.tally.total,
        end.levels,
        end.next_dealer,
        end.winner,
        friends,
    )


def to_record(match: Match) -> dict[str, Any]:
    """The match as plain JSON data. Callers may add keys of their own."""
    rules = match.rules
    record: dict[str, Any] = {
        "format": FORMAT,
        "version": VERSION,
        "rules": rules.to_json(),
        "players": [],
    }
    if match.start:
        record["start"] = match.start
    if match.max_deals:
        record["max_deals"] = match.max_deals
    record["deals"] = [
        {
            **msgspec.to_builtins(deal.shuffle),
            **({"dealt": deal.dealt} if deal.phase is Phase.DEALING else {}),
            "actions": deal.actions,
            "result": result_of(deal),
        }
        for deal in match.deals
    ]
    return plain_json(record)


def from_record(data: object) -> Match:
    """Replay a record. Raises InputError, which says where the record goes wrong and why."""
    stored = convert(check_format(data, "Shengji record", FORMAT, VERSION), _StoredMatch)
    rules, start = parse_rules(stored.rules), stored.start
    if start:
        rules.check_seat(start.dealer)
        start = replace(start, levels=parse_levels(start.levels, rules))
    match = Match(rules=rules, start=start, max_deals=stored.max_deals)
    for number, raw in enumerate(stored.deals, 1):
        try:
            match = _replay_deal(match, convert(raw, _StoredDeal))
        except InputError as error:
            joint = ", " if str(error).startswith("action ") else ": "
            raise InputError(f"deal {number}{joint}{error}").with_fault(
                error.fault._replace(deal=number)
            ) from None
    return match


def _replay_deal(match: Match, stored: _StoredDeal) -> Match:
    shuffle = Shuffle(stored.first, parse_cards(stored.deck, match.rules), parse_suit(stored.drawn_suit))
    # Another program may use the key for something else, so it counts only if it gives these cards.
    if type(stored.number) is int and 0 <= stored.number < 10**NUMBER_DIGITS:
        numbered = numbered_shuffle(match, stored.number)
        shuffle = numbered if replace(numbered, number=None) == shuffle else shuffle
    match = begin_deal(match, shuffle)
    deal = match.deal
    passes: list[Pass] = []
    for number, raw in enumerate(stored.actions, 1):
        where = f"action {number}"
        try:
            action: Action = convert(lowered(raw, "act"), Action)
            deal.rules.check_seat(action.seat)
            where += f" ({raw['act']} by seat {action.seat})"
            if isinstance(action, Pass) and deal.trump is None:
                passes.append(action)
                continue
            deal = _replay_action(deal, action, passes)
            passes = []
        except (InputError, IllegalAction) as error:
            fault = FileFault("illegal") if isinstance(error, IllegalAction) else error.fault
            raise InputError(f"{where}: {error}").with_fault(fault._replace(action=number)) from None
    everything = deal.rules.cards_to_deal
    dealt = everything if stored.dealt is None or deal.trump else stored.dealt
    if not deal.dealt <= dealt <= everything:
        raise InputError(f"dealt is {quoted(dealt)}, but must be from {deal.dealt} to {everything}")
    deal = _with_passes(deal_cards(deal, dealt), passes)
    _check_result(stored.result, result_of(deal), deal.rules)
    return with_deal(match, deal)


def _replay_action(deal: Deal, action: Action, passes: Sequence[Pass]) -> Deal:
    everything = deal.rules.cards_to_deal
    if isinstance(action, Call):
        action = replace(action, calls=parse_calls(action.calls, deal.rules))
    elif not isinstance(action, Pass):
        action = replace(action, cards=parse_cards(action.cards, deal.rules))
    if isinstance(action, Declare):
        if not max(1, deal.dealt) <= action.dealt <= everything:
            raise InputError(
                f"dealt is {quoted(action.dealt)}, but must be from {max(1, deal.dealt)} to {everything}"
            )
        # Passes carry no time. A round of them closes declaring only if it surely followed the last card.
        if deal.dealt < everything and len({each.seat for each in passes}) == deal.rules.seats:
            passes = ()
    deal = _with_passes(deal_cards(deal, action.dealt if isinstance(action, Declare) else everything), passes)
    return apply(after_unwritten_passes(deal, action), action)


def _with_passes(deal: Deal, passes: Sequence[Pass]) -> Deal:
    for action in passes:
        if deal.phase is Phase.DECLARING and action.seat in deal.to_act:
            deal = apply(deal, action)
    return deal


def _check_result(stored: Result | None, actual: Result | None, rules: Rules) -> None:
    if stored is None or actual is None:
        if stored is not actual:
            raise InputError(
                "it has a result, but cards remain to be played"
                if stored
                else "it is finished, but has no result"
            ).with_fault(FileFault("result"))
        return
    stored = replace(
        stored,
        level=parse_level(stored.level, rules),
        trump=parse_trump(stored.trump, rules),
        levels=parse_levels(stored.levels, rules),
    )
    for name in Result.__struct_fields__:
        said, found = (msgspec.json.encode(getattr(result, name)).decode() for result in (stored, actual))
        if said != found:
            raise InputError(f"the stored result has {name} {said}, but the play gives {found}").with_fault(
                FileFault("result")
            )
