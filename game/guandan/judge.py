"""Guandan's requests to `tieniu judge`."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, Literal

import msgspec

from engine.cards import Cards, InputError, parse_rank, quoted
from engine.guandan.actions import SENTENCES, Refusal
from engine.guandan.order import Order, order_for
from engine.guandan.plays import Combination, Kind, readings
from engine.guandan.record import parse_play_rank
from engine.guandan.rules import HAND_SIZE, Levels, check_copies, parse_cards, parse_levels, parse_rules
from engine.guandan.scoring import check_failures, check_order, check_side, score
from engine.guandan.tribute import exchange, returnable
from engine.guandan.view import check_play
from engine.jsondata import Message


class Stated(msgspec.Struct, forbid_unknown_fields=True, kw_only=True):
    """A play as it is written. No cards is a pass."""

    cards: Cards
    kind: str | None = None
    rank: str | None = None

    def combination(self) -> Combination | None:
        if not self.cards:
            return None
        if self.kind is None or self.rank is None:
            raise InputError("a play needs its kind and its rank")
        if (kind := self.kind.strip().lower()) not in list(Kind):
            raise InputError(f"{quoted(self.kind)} is no kind of play: use one of {', '.join(Kind)}")
        return Combination(parse_cards(self.cards), Kind(kind), parse_play_rank(self.rank))


def play_to_beat(stated: Stated | None, order: Order) -> Combination | None:
    play = stated.combination() if stated else None
    if stated and (play is None or play not in readings(play.cards, order)):
        raise InputError("against must be null, or cards with one of their readings")
    return play


class _Read(msgspec.Struct, forbid_unknown_fields=True):
    level: str
    cards: Cards

    def answer(self) -> Message:
        found = readings(parse_cards(self.cards), order_for(parse_rank(self.level)))
        return {"readings": [{"kind": it.kind, "rank": it.rank} for it in found]}


class _Play(Stated, kw_only=True):
    level: str
    hand: Cards
    against: Stated | None = None

    def answer(self) -> Message:
        order, hand = order_for(parse_rank(self.level)), parse_cards(self.hand)
        against, play = play_to_beat(self.against, order), self.combination()
        refusal = check_play(play, hand, against, order) if play else None if against else Refusal.MUST_LEAD
        if refusal:
            return {"legal": False, "reason": SENTENCES[refusal], "code": refusal.value}
        return {"legal": True}


class _Tribute(msgspec.Struct, forbid_unknown_fields=True):
    level: str
    hands: tuple[Cards, Cards, Cards, Cards]
    last_order: tuple[int, ...]
    rules: dict[str, Any] = {}

    def answer(self) -> Message:
        hands = list(map(parse_cards, self.hands))
        check_copies(card for hand in hands for card in hand)
        check_order(self.last_order)
        if any(len(hand) != HAND_SIZE for hand in hands):
            raise InputError(f"each hand must have {HAND_SIZE} cards")
        due = exchange(hands, self.last_order, order_for(parse_rank(self.level)), parse_rules(self.rules))
        return {"gives": due.gives, "resisted": bool(due.resisted), "leader": due.leader}


class _Return(msgspec.Struct, forbid_unknown_fields=True):
    level: str
    hand: Cards
    rules: dict[str, Any] = {}

    def answer(self) -> Message:
        order = order_for(parse_rank(self.level))
        return {"cards": returnable(parse_cards(self.hand), order, parse_rules(self.rules))}


class _Score(msgspec.Struct, forbid_unknown_fields=True):
    levels: Levels
    order: tuple[int, ...]
    side: Literal[0, 1] | None = None
    failures: tuple[int, int] = (0, 0)
    rules: dict[str, Any] = {}

    def answer(self) -> Message:
        rules, levels = parse_rules(self.rules), parse_levels(self.levels)
        check_order(self.order)
        check_side(self.side, levels)
        check_failures(self.failures, levels, rules)
        return msgspec.structs.asdict(score(rules, levels, self.side, self.order, self.failures))


JUDGE_OPS: Mapping[str, type[msgspec.Struct]] = MappingProxyType(
    {"read": _Read, "play": _Play, "tribute": _Tribute, "return": _Return, "score": _Score}
)
