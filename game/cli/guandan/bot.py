"""Guandan's requests and answers in the `bot` protocol."""

from typing import Annotated, Any, Literal

import msgspec

from engine.cards import BIG_JOKER, Cards, InputError, cards_text, parse_card, parse_rank
from engine.guandan.actions import SENTENCES, Action, Pass, Play, Refusal, Return, Tribute
from engine.guandan.order import Order, order_for
from engine.guandan.rules import (
    COPIES,
    HAND_SIZE,
    Levels,
    check_copies,
    check_seat,
    parse_cards,
    parse_levels,
    parse_rules,
)
from engine.guandan.scoring import check_failures, check_order, check_side
from engine.guandan.tribute import givers
from engine.guandan.view import Given, Phase, SeatView, Standing, Table, check_play
from engine.jsondata import Message, convert, lowered, plain_json
from game.guandan.judge import Stated, play_to_beat

_PHASES = {"tribute": Phase.TRIBUTE, "return": Phase.RETURN, "play": Phase.PLAYING}


class _Play(Stated, kw_only=True):
    seat: int


class _Given(msgspec.Struct, forbid_unknown_fields=True, rename={"giver": "from", "receiver": "to"}):
    giver: int
    receiver: int
    card: str
    returned: str | None = None


class _Request(msgspec.Struct, forbid_unknown_fields=True):
    ask: Literal["tribute", "return", "play"]
    seat: int
    level: str
    hand: Cards
    levels: Levels | None = None
    side: Literal[0, 1] | None = None
    failures: tuple[int, int] = (0, 0)
    rules: dict[str, Any] = {}
    deals_left: Annotated[int, msgspec.Meta(ge=1)] | None = None
    last_order: tuple[int, ...] | None = None
    resisted: tuple[int, ...] = ()
    tributes: tuple[_Given, ...] = ()
    plays: tuple[_Play, ...] = ()
    against: Stated | None = None


def _standing(request: _Request) -> Standing:
    level = parse_rank(request.level)
    levels = parse_levels(request.levels or (level, level))
    check_side(request.side, levels)
    check_failures(request.failures, levels, parse_rules(request.rules))
    if request.last_order is not None:
        check_order(request.last_order)
    standing = Standing(levels, request.side, request.failures, request.last_order or ())
    if standing.level != level:
        raise InputError(f"level must be {standing.level}, that of the side whose deal it is")
    return standing


def _table(request: _Request, order: Order) -> Table:
    table = Table(request.plays[0].seat if request.plays else request.seat)
    for number, stated in enumerate(request.plays, 1):
        check_seat(stated.seat)
        play, against = stated.combination(), table.top.combination if table.top else None
        refusal = (
            check_play(play, play.cards, against, order) if play else None if against else Refusal.MUST_LEAD
        )
        if stated.seat != table.turn or table.final_order:
            refusal = Refusal.NOT_YOUR_TURN
        elif len(stated.cards) > table.hand_sizes[stated.seat]:
            refusal = Refusal.NOT_HELD
        if refusal:
            raise InputError(f"play {number}: {SENTENCES[refusal]}")
        table = table.after(Play(stated.seat, *play) if play else Pass(stated.seat))
    return table


def _check_turn(request: _Request, view: SeatView) -> None:
    """That a deal could be waiting for this seat, with a hand of this size."""
    seat, last, table = request.seat, view.standing.last_order, view.table
    if table and view.phase is Phase.PLAYING:
        is_due, size = table.turn == seat and not table.final_order, table.hand_sizes[seat]
    elif view.phase is Phase.RETURN:
        is_due, size = any(it.receiver == seat and not it.returned for it in view.tributes), HAND_SIZE + 1
    else:
        may_resist = view.resisted or view.hand.count(BIG_JOKER) == COPIES
        is_due, size = (
            bool(last) and view.rules.tribute and seat in givers(last) and not may_resist,
            HAND_SIZE,
        )
    if not is_due or (request.plays and view.phase is not Phase.PLAYING):
        raise InputError(f"seat {seat} cannot be asked to {request.ask} at this point")
    if len(view.hand) != size:
        raise InputError(f"seat {seat} should hold {size} cards, but the hand has {len(view.hand)}")


def view_from_request(message: Message) -> SeatView:
    request: _Request = convert(lowered(message, "ask"), _Request)
    standing, phase, hand = _standing(request), _PHASES[request.ask], parse_cards(request.hand)
    for seat in (
        request.seat,
        *request.resisted,
        *(at for it in request.tributes for at in (it.giver, it.receiver)),
    ):
        check_seat(seat)
    table = _table(request, order_for(standing.level))
    check_copies((*hand, *(card for it in table.plays if isinstance(it, Play) for card in it.cards)))
    tributes = (
        Given(it.giver, it.receiver, parse_card(it.card), it.returned and parse_card(it.returned))
        for it in request.tributes
    )
    view = SeatView(
        seat=request.seat,
        rules=parse_rules(request.rules),
        standing=standing,
        phase=phase,
        hand=hand,
        to_act=(request.seat,),
        resisted=request.resisted,
        tributes=tuple(tributes),
        table=None if phase is Phase.TRIBUTE else table,
        deals_left=request.deals_left,
    )
    _check_turn(request, view)
    said, actual = (
        it and (sorted(it.cards), it[1:]) for it in (play_to_beat(request.against, view.order), view.against)
    )
    if "against" in message and said != actual:
        raise InputError("against is not the play that the list of plays leaves to be beaten")
    return view


def request_from_view(view: SeatView) -> Message:
    standing, plays = view.standing, view.table.plays if view.table else ()
    request = {
        "game": "guandan",
        "ask": next(ask for ask, phase in _PHASES.items() if phase is view.phase),
        "rules": view.rules,
        "seat": view.seat,
        "level": standing.level,
        **msgspec.structs.asdict(standing),
        "last_order": standing.last_order or None,
        "deals_left": view.deals_left,
        "hand": view.hand,
        "resisted": view.resisted,
        "tributes": [_Given(*msgspec.structs.astuple(it)) for it in view.tributes],
        "plays": [{"seat": it.seat, **answer_from_action(it)} for it in plays],
        "against": view.against._asdict() if view.against else None,
    }
    return plain_json(request)


def answer_from_action(action: Action) -> Message:
    if isinstance(action, Play):
        return action.combination._asdict()
    return {"cards": () if isinstance(action, Pass) else action.cards}


def action_from_answer(answer: object, view: SeatView) -> Action:
    assert view.seat is not None
    keys = Stated.__struct_fields__
    stated: Stated = convert({key: it for key, it in convert(answer, Message).items() if key in keys}, Stated)
    if view.phase is not Phase.PLAYING:
        return (Tribute if view.phase is Phase.TRIBUTE else Return)(view.seat, parse_cards(stated.cards))
    return Play(view.seat, *play) if (play := stated.combination()) else Pass(view.seat)


def illegality(view: SeatView, action: Action) -> str:
    refusal = view.check(action)
    made = "a pass" if isinstance(action, Pass) else cards_text(action.cards)
    return f"{made}: {SENTENCES[refusal]}" if refusal else ""
