"""Niuniu on the wire."""

from typing import Any

import msgspec

from engine.cards import Cards
from engine.niuniu.actions import Action, Refusal
from engine.niuniu.view import Phase, SeatView
from game.wire import ActionForm, Codec, WireFormat


class _Rules(msgspec.Struct, omit_defaults=True):
    mode: str
    specials: bool


class _Hand(msgspec.Struct):
    front: Cards
    back: Cards
    kind: int
    gain: int


class _View(msgspec.Struct):
    seat: int | None
    rules: _Rules
    phase: str
    number: int
    rounds: int
    dealt: int
    hand: Cards
    to_act: tuple[int, ...]
    bids: tuple[int, ...]
    past_bids: tuple[tuple[int, ...], ...]
    contenders: tuple[int, ...]
    banker: int | None
    bid: int
    stakes: tuple[int, ...]
    shown: tuple[_Hand, ...]
    gains: tuple[tuple[int, ...], ...]


class _Shuffle(msgspec.Struct):
    deck: Cards
    lot: tuple[int, ...]


class _Round(msgspec.Struct):
    rules: _Rules
    shuffle: _Shuffle
    phase: str
    to_act: tuple[int, ...]
    banker: int | None
    bid: int
    bids: tuple[int, ...]
    contenders: tuple[int, ...]
    actions: tuple[ActionForm, ...]
    shown: tuple[_Hand, ...]


class _Refusal(msgspec.Struct):
    code: str


class _RefusalCodec(Codec):
    """The engine's refusal is a bare code."""

    def encode(self, value: object) -> msgspec.Raw:
        return super().encode({"code": value})

    def decode(self, data: msgspec.Raw) -> Any:
        return msgspec.convert(msgspec.json.decode(data, type=self.wire).code, self.internal)


class NiuniuWire(WireFormat[SeatView]):
    action_type, deal_form = Action, _Round
    view, refusal = Codec(SeatView, _View), _RefusalCodec(Refusal, _Refusal)
    unfingerprinted = dict.fromkeys(("rounds",), 0)

    def progress(self, view: SeatView) -> int:
        return list(Phase).index(view.phase)

    def cards_dealt(self, view: SeatView) -> Cards:
        return view.hand
