"""Shengji on the wire."""

from typing import Any

import msgspec

from engine.cards import Cards
from engine.shengji.actions import Action
from engine.shengji.refusals import Refusal
from engine.shengji.rules import BY_DECKS, Rules, usual_thresholds
from engine.shengji.scoring import Result
from engine.shengji.view import Phase, SeatView
from game.wire import FIRST_PLAY, ActionForm, CallForm, Codec, WireFormat


class _Thresholds(msgspec.Struct, omit_defaults=True, kw_only=True):
    def __post_init__(self: Any) -> None:
        """They are left out at their defaults too, which depend on the decks."""
        for key, usual in usual_thresholds(self.decks).items():
            if getattr(self, key) == usual:
                setattr(self, key, BY_DECKS)


_Rules: Any = msgspec.defstruct(
    "_Rules", [(it.name, it.type, it.default) for it in msgspec.structs.fields(Rules)], bases=(_Thresholds,)
)


class _Declaration(msgspec.Struct, omit_defaults=True):
    seat: int
    cards: Cards
    stole: bool = False


class _Play(msgspec.Struct):
    seat: int
    cards: Cards
    tried: Cards


class _Trick(msgspec.Struct):
    plays: tuple[_Play, ...]
    winner: int


class _Tally(msgspec.Struct):
    trick_points: int
    penalties: int
    kitty_points: int
    multiplier: int


class _Outcome(msgspec.Struct):
    held: bool
    rise: int
    levels: tuple[str, ...]
    next_dealer: int
    winner: int | None


class _View(msgspec.Struct, omit_defaults=True):
    seat: int | None
    rules: _Rules
    phase: str
    level: str
    levels: tuple[str, ...]
    dealer: int
    hand: Cards
    hand_sizes: tuple[int, ...]
    first_deal: bool
    deal_number: int
    deals_left: int | None
    trump: str | None
    kitty: Cards
    from_kitty: Cards
    declarations: tuple[_Declaration, ...]
    passed: tuple[int, ...]
    tricks: tuple[_Trick, ...]
    table: tuple[_Play, ...]
    to_act: tuple[int, ...]
    points: int
    penalties: int
    tally: _Tally | None
    outcome: _Outcome | None
    match_winner: int | None
    buried: Cards = ()
    calls: tuple[CallForm, ...] = ()
    friends: tuple[int, ...] = ()
    turned: Cards = ()


class _Shuffle(msgspec.Struct, omit_defaults=True):
    first: int
    deck: Cards
    drawn_suit: str
    number: int | None = None


class _Deal(msgspec.Struct):
    rules: _Rules
    shuffle: _Shuffle
    levels: tuple[str, ...]
    dealer: int
    first_deal: bool
    phase: str
    dealt: int
    hands: tuple[Cards, ...]
    declarations: tuple[_Declaration, ...]
    passed: tuple[int, ...]
    trump: str | None
    kitty: Cards
    turn: int
    tricks: tuple[_Trick, ...]
    table: tuple[_Play, ...]
    trick_points: int
    penalties: int
    tally: _Tally | None
    outcome: _Outcome | None
    actions: tuple[ActionForm, ...]


class _Refusal(msgspec.Struct):
    code: str
    count: int
    suit: str
    shapes: tuple[tuple[int, int], ...]
    cards: Cards


class _Result(msgspec.Struct, omit_defaults=True):
    dealer: int
    level: str
    trump: str
    points: int
    levels: tuple[str, ...]
    next_dealer: int
    winner: int | None
    friends: tuple[int, ...] | None = None


class ShengjiWire(WireFormat[SeatView]):
    action_type, deal_form = Action, _Deal
    view, refusal, result = Codec(SeatView, _View), Codec(Refusal, _Refusal), Codec(Result, _Result)
    unfingerprinted = dict.fromkeys(("deals_left", "match_winner"))

    def progress(self, view: SeatView) -> int:
        if view.phase in (Phase.PLAYING, Phase.OVER):
            return FIRST_PLAY + len(view.plays)
        if not _has_buried(view):
            return sum(view.hand_sizes)
        steals = sum(declaration.stole for declaration in view.declarations)
        return len(view.rules.deck) + 2 * steals + {Phase.STEALING: 1, Phase.CALLING: 2}.get(view.phase, 0)

    def cards_dealt(self, view: SeatView) -> Cards:
        return () if _has_buried(view) else view.hand


def _has_buried(view: SeatView) -> bool:
    stolen = view.standing is not None and view.standing.stole
    return stolen or view.phase in (Phase.STEALING, Phase.CALLING, Phase.PLAYING, Phase.OVER)
