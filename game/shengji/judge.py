"""Shengji's requests to `tieniu judge`: rulings on single positions."""

from typing import Annotated, Any

import msgspec

from engine.cards import JOKERS, Cards, InputError
from engine.jsondata import Message
from engine.shengji.actions import CalledCard, Calls
from engine.shengji.declaring import Declaration, check_declaration
from engine.shengji.following import check_follow
from engine.shengji.friends import check_calls, check_friends, parse_calls
from engine.shengji.leading import check_lead, resolve_lead
from engine.shengji.order import Order, order_for
from engine.shengji.refusals import Code, Refusal, describe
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
from engine.shengji.scoring import score_deal
from engine.shengji.tricks import kitty_multiplier, points_in, winning_index


class Called(msgspec.Struct, forbid_unknown_fields=True):
    card: str
    copy: int


def calls_from(called: list[Called], rules: Rules) -> Calls:
    return parse_calls(tuple(CalledCard(each.card, each.copy) for each in called), rules)


class Shown(msgspec.Struct, forbid_unknown_fields=True):
    seat: int
    cards: Cards
    stole: bool = False

    def declaration(self, level: str, rules: Rules) -> Declaration:
        rules.check_seat(self.seat)
        cards = _held(self.cards, rules=rules)[0]
        if check_declaration(level, None, self.seat, cards + JOKERS, cards, rules):
            jokers = ", or 2 or more identical jokers" if rules.no_trump else ""
            raise InputError(
                f"a declaration that was made must be 1 to {rules.copies} identical level cards{jokers}"
            )
        return Declaration(self.seat, cards, self.stole)


def _held(*groups: Cards, rules: Rules) -> list[Cards]:
    """Groups of cards that are in play together."""
    parsed = [parse_cards(group, rules) for group in groups]
    check_copies(*parsed, rules=rules)
    return parsed


def _one_a_seat(groups: list[Cards], name: str, rules: Rules) -> list[Cards]:
    if len(groups) != rules.seats:
        raise InputError(f"there must be {rules.seats} {name}, not {len(groups)}")
    return _held(*groups, rules=rules)


def _verdict(refusal: Refusal | None) -> Message:
    if refusal is None:
        return {"legal": True}
    return {"legal": False, "reason": describe(refusal), "code": refusal.code.value}


def _check_is_lead(cards: Cards, order: Order) -> None:
    if order.common_suit(cards) is None:
        raise InputError("the lead must be one or more cards of one suit")


class _Declare(msgspec.Struct, forbid_unknown_fields=True):
    level: str
    seat: int
    hand: Cards
    cards: Cards
    standing: Shown | None = None
    rules: dict[str, Any] = {}
    stealing: bool = False

    def answer(self) -> Message:
        rules = parse_rules(self.rules)
        rules.check_seat(self.seat)
        level, (cards,) = parse_level(self.level, rules), _held(self.cards, rules=rules)
        standing = self.standing.declaration(level, rules) if self.standing else None
        # A thief may hold what the standing declarer showed and then buried.
        elsewhere = standing.cards if standing and standing.seat != self.seat and not self.stealing else ()
        hand, _ = _held(self.hand, elsewhere, rules=rules)
        if self.stealing and not rules.steal_kitty:
            return _verdict(Refusal(Code.WRONG_PHASE))
        return _verdict(
            check_declaration(level, standing, self.seat, hand, cards, rules, stealing=self.stealing)
        )


class _InPlay(msgspec.Struct, forbid_unknown_fields=True, kw_only=True):
    trump: str
    level: str
    rules: dict[str, Any] = {}

    def order_and_rules(self) -> tuple[Order, Rules]:
        rules = parse_rules(self.rules)
        return order_for(parse_trump(self.trump, rules), parse_level(self.level, rules), rules), rules


class _Lead(_InPlay):
    hands: list[Cards]
    cards: Cards

    def answer(self) -> Message:
        order, rules = self.order_and_rules()
        (hand, *others), (cards,) = _one_a_seat(self.hands, "hands", rules), _held(self.cards, rules=rules)
        if refusal := check_lead(hand, cards, order):
            return _verdict(refusal)
        return {"legal": True, "played": resolve_lead(cards, others, order, rules)}


class _Follow(_InPlay):
    lead: Cards
    hand: Cards
    cards: Cards

    def answer(self) -> Message:
        order, rules = self.order_and_rules()
        (lead, hand), (cards,) = _held(self.lead, self.hand, rules=rules), _held(self.cards, rules=rules)
        _check_is_lead(lead, order)
        return _verdict(check_follow(lead, hand, cards, order, rules))


class _Trick(_InPlay):
    plays: list[Cards]

    def answer(self) -> Message:
        order, rules = self.order_and_rules()
        plays = _one_a_seat(self.plays, "plays", rules)
        _check_is_lead(plays[0], order)
        if len(set(map(len, plays))) > 1:
            raise InputError("all the plays must have the same number of cards")
        return {
            "winner": winning_index(plays, order, rules),
            "points": sum(map(points_in, plays)),
            "multiplier": kitty_multiplier(plays[0], order, rules),
        }


class _Call(_InPlay):
    calls: list[Called]

    def answer(self) -> Message:
        order, rules = self.order_and_rules()
        return _verdict(check_calls(calls_from(self.calls, rules), order, rules))


class _Score(msgspec.Struct, forbid_unknown_fields=True):
    dealer: int
    levels: Levels
    points: Annotated[int, msgspec.Meta(ge=0)]
    rules: dict[str, Any] = {}
    hooked: bool = False
    friends: tuple[int, ...] | None = None

    def answer(self) -> Message:
        rules = parse_rules(self.rules)
        rules.check_seat(self.dealer)
        levels, friends = parse_levels(self.levels, rules), self.friends or ()
        check_friends(friends, self.dealer, rules)
        outcome = score_deal(self.points, self.dealer, levels, rules, hooked=self.hooked, friends=friends)
        return {"levels": outcome.levels, "next_dealer": outcome.next_dealer, "winner": outcome.winner}


JUDGE_OPS: dict[str, type[msgspec.Struct]] = {
    "declare": _Declare,
    "lead": _Lead,
    "follow": _Follow,
    "trick": _Trick,
    "call": _Call,
    "score": _Score,
}
