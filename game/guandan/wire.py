"""Guandan on the wire."""

import msgspec

from engine.cards import Card, Cards
from engine.guandan.actions import Action, Refusal
from engine.guandan.rules import HAND_SIZE
from engine.guandan.scoring import Result
from engine.guandan.view import Phase, SeatView
from game.wire import FIRST_PLAY, Codec, WireFormat


class _Rules(msgspec.Struct, omit_defaults=True):
    tribute: bool = True
    return_card: str = "ten"
    ace_tries: int | None = None


class _Standing(msgspec.Struct):
    levels: tuple[str, str]
    side: int | None
    failures: tuple[int, int]
    last_order: tuple[int, ...]


class _Action(msgspec.Struct, omit_defaults=True):
    act: str
    seat: int
    cards: Cards | None = None
    kind: str | None = None
    rank: str | None = None


class _Given(msgspec.Struct):
    giver: int
    receiver: int
    card: Card
    returned: Card | None


class _Table(msgspec.Struct):
    turn: int
    plays: tuple[_Action, ...]
    top: _Action | None
    hand_sizes: tuple[int, ...]
    out: tuple[int, ...]
    lead_at: int


class _Outcome(msgspec.Struct):
    levels: tuple[str, str]
    failures: tuple[int, int]
    side: int
    winner: int | None


class _View(msgspec.Struct, omit_defaults=True):
    seat: int | None
    rules: _Rules
    standing: _Standing
    phase: str
    hand: Cards
    to_act: tuple[int, ...]
    resisted: tuple[int, ...]
    tributes: tuple[_Given, ...]
    table: _Table | None
    deal_number: int
    deals_left: int | None
    outcome: _Outcome | None
    match_winner: int | None
    cards_left: tuple[Cards, ...] = ()


class _Shuffle(msgspec.Struct):
    first: int
    deck: Cards


class _Deal(msgspec.Struct):
    """All else follows from these."""

    rules: _Rules
    shuffle: _Shuffle
    standing: _Standing
    actions: tuple[_Action, ...]


class _Result(msgspec.Struct):
    level: str
    order: tuple[int, ...]
    levels: tuple[str, str]
    failures: tuple[int, int]
    side: int
    winner: int | None


class GuandanWire(WireFormat[SeatView]):
    action_type, deal_form = Action, _Deal
    view, refusal, result = Codec(SeatView, _View), Codec(Refusal, str), Codec(Result, _Result)
    unfingerprinted = dict.fromkeys(("deals_left", "match_winner"))

    def progress(self, view: SeatView) -> int:
        if view.table is None or view.phase is Phase.RETURN:
            return len(view.tributes)
        return FIRST_PLAY + len(view.table.plays)

    def cards_dealt(self, view: SeatView) -> Cards:
        return view.hand if len(view.hand) == HAND_SIZE and not view.tributes else ()
