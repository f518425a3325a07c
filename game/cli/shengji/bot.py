"""Shengji's requests and answers in the `bot` protocol."""

from typing import Annotated, Any, Literal

import msgspec

from engine.cards import Cards, InputError, cards_text
from engine.jsondata import Message, convert, lowered, plain_json
from engine.shengji.actions import Action, Bury, Call, Calls, Declare, Pass, Play
from engine.shengji.coach.evaluation import calls_of, cards_of
from engine.shengji.consistency import check_view
from engine.shengji.declaring import check_burial, check_declaration
from engine.shengji.following import check_follow
from engine.shengji.friends import call_states, check_calls, friends_of, parse_calls
from engine.shengji.leading import check_lead
from engine.shengji.order import Order, order_for
from engine.shengji.refusals import Refusal, describe
from engine.shengji.rules import (
    Levels,
    Rules,
    check_copies,
    parse_cards,
    parse_level,
    parse_levels,
    parse_rules,
    parse_trump,
)
from engine.shengji.scoring import failed_throw_penalty
from engine.shengji.view import Phase, Played, SeatView, Trick, trick_of
from game.shengji.judge import Called, Shown, calls_from

_PHASES = {
    "declare": Phase.DECLARING,
    "bury": Phase.BURYING,
    "steal": Phase.STEALING,
    "call": Phase.CALLING,
    "play": Phase.PLAYING,
}


class _Play(msgspec.Struct, forbid_unknown_fields=True):
    seat: int
    cards: Cards
    tried: Cards | None = None


class _Request(msgspec.Struct, forbid_unknown_fields=True):
    ask: Literal["declare", "bury", "steal", "call", "play"]
    seat: int
    dealer: int
    level: str
    hand: Cards
    levels: Levels | None = None
    rules: dict[str, Any] = {}
    trump: str | None = None
    first_deal: bool = False
    deals_left: Annotated[int, msgspec.Meta(ge=1)] | None = None
    kitty: Cards | None = None
    buried: Cards | None = None
    turned: Cards | None = None
    declarations: list[Shown] = []
    calls: list[Called] | None = None
    plays: list[_Play] = []


def _history(plays: list[Played], order: Order, rules: Rules) -> tuple[tuple[Trick, ...], tuple[Played, ...]]:
    """The finished tricks, and the plays to the one under way."""
    groups = [tuple(plays[start : start + rules.seats]) for start in range(0, len(plays), rules.seats)]
    for number, group in enumerate(groups, 1):
        lead = group[0]
        if order.common_suit(lead.cards + lead.tried) is None or not lead.cards:
            raise InputError(f"trick {number}: the lead must be one or more cards of one suit")
        for play in group:
            if len(play.cards) != len(lead.cards):
                raise InputError(f"trick {number}: seat {play.seat} did not play as many cards as were led")
    table = groups.pop() if len(plays) % rules.seats else ()
    return tuple(trick_of(group, order, rules) for group in groups), table


def view_from_request(message: Message) -> SeatView:
    request: _Request = convert(lowered(message, "ask"), _Request)
    rules = parse_rules(request.rules)
    level, hand = parse_level(request.level, rules), parse_cards(request.hand, rules)
    for seat in (request.seat, request.dealer, *(play.seat for play in request.plays)):
        rules.check_seat(seat)
    phase = _PHASES[request.ask]
    if phase is Phase.STEALING and not rules.steal_kitty:
        raise InputError("nobody is asked to steal unless the rule steal_kitty is true")
    trump = None if request.trump is None else parse_trump(request.trump, rules)
    if trump is None and phase is not Phase.DECLARING:
        raise InputError(f"trump is needed to {request.ask}")
    kitty, buried = (parse_cards(cards or (), rules) for cards in (request.kitty, request.buried))
    check_copies(buried, rules=rules)
    plays = [
        Played(play.seat, parse_cards(play.cards, rules), parse_cards(play.tried or (), rules))
        for play in request.plays
    ]
    check_copies(hand, kitty, *(play.cards for play in plays), rules=rules)
    for play in plays:
        check_copies(play.tried, rules=rules)
    tricks, table = _history(plays, order_for(trump, level, rules), rules)
    on_table = {play.seat: len(play.cards) for play in table}
    picked_up = rules.kitty_size if phase is Phase.BURYING else 0
    calls = calls_from(request.calls or [], rules)
    if len(calls) > rules.seats:
        raise InputError(f"there are {len(calls)} calls, but these rules have {rules.calls}")
    friends = friends_of(call_states(calls, request.dealer, ((play.seat, play.cards) for play in plays)))
    defenders = rules.defenders(request.dealer, friends)
    penalties = sum(failed_throw_penalty(it.seat, request.dealer, rules, friends) for it in plays if it.tried)
    view = SeatView(
        seat=request.seat,
        rules=rules,
        phase=Phase.DEALING if phase is Phase.DECLARING and len(hand) < rules.hand_size else phase,
        level=level,
        levels=parse_levels(request.levels, rules) if request.levels else (level,) * rules.sides,
        dealer=request.dealer,
        hand=hand,
        hand_sizes=tuple(
            len(hand) - on_table.get(seat, 0) - picked_up * (seat != request.seat)
            for seat in range(rules.seats)
        ),
        first_deal=request.first_deal,
        deals_left=request.deals_left,
        trump=None if phase is Phase.DECLARING else trump,
        kitty=kitty,
        buried=buried,
        declarations=tuple(shown.declaration(level, rules) for shown in request.declarations),
        tricks=tricks,
        table=table,
        to_act=(request.seat,),
        points=sum(trick.points for trick in tricks if trick.winner not in defenders) + penalties,
        penalties=penalties,
        calls=calls,
        friends=friends,
        turned=parse_cards(request.turned or (), rules),
    )
    check_view(view, request.seat)
    return view


def request_from_view(view: SeatView) -> Message:
    """The request that asks another program what this seat should do."""
    ask = next((ask for ask, phase in _PHASES.items() if phase is view.phase), "declare")
    shared = (
        "seat",
        "dealer",
        "level",
        "levels",
        "trump",
        "first_deal",
        "deals_left",
        "hand",
        "declarations",
    )
    plays = [
        {"seat": p.seat, "cards": p.cards, **({"tried": p.tried} if p.tried else {})} for p in view.plays
    ]
    request = {
        "ask": ask,
        "rules": view.rules.to_json(),
        **{key: getattr(view, key) for key in shared},
        "kitty": view.kitty or None,
        **({"buried": view.buried} if view.buried else {}),
        **({"turned": view.turned} if view.turned else {}),
        **({"calls": view.calls} if view.calls else {}),
        "plays": plays,
    }
    return plain_json(request)


def answer_from_action(action: Action) -> Message:
    if isinstance(action, Call):
        return {"calls": msgspec.to_builtins(action.calls)}
    return {"cards": cards_of(action)}


class _Reply(msgspec.Struct):
    cards: list[str]


class _Calls(msgspec.Struct):
    calls: Calls


def action_from_answer(answer: object, view: SeatView) -> Action:
    assert view.seat is not None
    if view.phase is Phase.CALLING:
        return Call(view.seat, parse_calls(convert(answer, _Calls).calls, view.rules))
    cards = parse_cards(convert(answer, _Reply).cards, view.rules)
    if view.is_declaring:
        return Declare(view.seat, cards) if cards else Pass(view.seat)
    return (Bury if view.phase is Phase.BURYING else Play)(view.seat, cards)


def _refusal(view: SeatView, action: Action) -> Refusal | None:
    if isinstance(action, Pass):
        return None
    if isinstance(action, Declare):
        stealing = view.phase is Phase.STEALING
        return check_declaration(
            view.level, view.standing, action.seat, view.hand, action.cards, view.rules, stealing=stealing
        )
    if isinstance(action, Call):
        return check_calls(action.calls, view.order, view.rules)
    if isinstance(action, Bury):
        return check_burial(view.hand, action.cards, view.rules)
    if view.table:
        return check_follow(view.lead, view.hand, action.cards, view.order, view.rules)
    return check_lead(view.hand, action.cards, view.order)


def illegality(view: SeatView, action: Action) -> str:
    cards = cards_text(cards_of(action) or [it.card for it in calls_of(action)]) or "no cards"
    return f"with {cards}: {describe(refusal)}" if (refusal := _refusal(view, action)) else ""
