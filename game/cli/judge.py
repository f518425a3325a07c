"""`tieniu judge`: rulings on single positions."""

from typing import Annotated, Any

import msgspec

from engine.cards import Cards, InputError, parse_suit, quoted
from engine.jsondata import convert, lowered
from engine.niuniu import rules as niuniu
from engine.niuniu.hands import strength
from engine.shengji.declaring import Declaration, check_declaration
from engine.shengji.following import check_follow
from engine.shengji.leading import check_lead, resolve_lead
from engine.shengji.order import Order, order_for
from engine.shengji.record import Seat
from engine.shengji.refusals import Refusal, describe
from engine.shengji.rules import Levels, check_copies, parse_cards, parse_level, parse_levels, parse_rules
from engine.shengji.scoring import score_deal
from engine.shengji.tricks import kitty_multiplier, points_in, winning_index
from game.cli.lines import Message

FourLists = tuple[Cards, Cards, Cards, Cards]


class Shown(msgspec.Struct):
    seat: Seat
    cards: Cards

    def declaration(self, level: str) -> Declaration:
        cards = parse_cards(self.cards)
        check_copies(cards)
        if check_declaration(level, None, self.seat, cards, cards):
            raise InputError("a declaration that was made must be 1 to 4 identical level cards")
        return Declaration(self.seat, cards)


def _verdict(refusal: Refusal | None) -> Message:
    if refusal is None:
        return {"legal": True}
    return {"legal": False, "reason": describe(refusal), "code": refusal.code.value}


def _check_is_lead(cards: Cards, order: Order) -> None:
    if order.common_suit(cards) is None:
        raise InputError("the lead must be one or more cards of one suit")


class _Declare(msgspec.Struct):
    level: str
    seat: Seat
    hand: Cards
    cards: Cards
    standing: Shown | None = None

    def answer(self) -> Message:
        level, hand, cards = parse_level(self.level), parse_cards(self.hand), parse_cards(self.cards)
        standing = self.standing.declaration(level) if self.standing else None
        check_copies(hand, standing.cards if standing and standing.seat != self.seat else ())
        check_copies(cards)
        return _verdict(check_declaration(level, standing, self.seat, hand, cards))


class _InPlay(msgspec.Struct, kw_only=True):
    trump: str
    level: str
    rules: dict[str, Any] = {}

    @property
    def order(self) -> Order:
        return order_for(parse_suit(self.trump), parse_level(self.level))


class _Lead(_InPlay):
    hands: FourLists
    cards: Cards

    def answer(self) -> Message:
        order, rules, cards = self.order, parse_rules(self.rules), parse_cards(self.cards)
        hand, *others = map(parse_cards, self.hands)
        check_copies(hand, *others)
        check_copies(cards)
        if refusal := check_lead(hand, cards, order):
            return _verdict(refusal)
        return {"legal": True, "played": resolve_lead(cards, others, order, rules)}


class _Follow(_InPlay):
    lead: Cards
    hand: Cards
    cards: Cards

    def answer(self) -> Message:
        order, rules = self.order, parse_rules(self.rules)
        lead, hand, cards = map(parse_cards, (self.lead, self.hand, self.cards))
        check_copies(lead, hand)
        check_copies(cards)
        _check_is_lead(lead, order)
        return _verdict(check_follow(lead, hand, cards, order, rules))


class _Trick(_InPlay):
    plays: FourLists

    def answer(self) -> Message:
        order, rules = self.order, parse_rules(self.rules)
        plays = list(map(parse_cards, self.plays))
        check_copies(*plays)
        _check_is_lead(plays[0], order)
        if len(set(map(len, plays))) > 1:
            raise InputError("all four plays must have the same number of cards")
        return {
            "winner": winning_index(plays, order, rules),
            "points": sum(map(points_in, plays)),
            "multiplier": kitty_multiplier(plays[0], order, rules),
        }


class _Score(msgspec.Struct):
    dealer: Seat
    levels: Levels
    points: Annotated[int, msgspec.Meta(ge=0)]
    rules: dict[str, Any] = {}

    def answer(self) -> Message:
        outcome = score_deal(self.points, self.dealer, parse_levels(self.levels), parse_rules(self.rules))
        return {"levels": outcome.levels, "next_dealer": outcome.next_dealer, "winner": outcome.winner}


class _Niuniu(msgspec.Struct):
    hands: list[Cards]
    rules: dict[str, Any] = {}

    def answer(self) -> Message:
        hands, specials = list(map(niuniu.parse_cards, self.hands)), niuniu.parse_rules(self.rules).specials
        most = len(niuniu.DECK) // niuniu.HAND_SIZE
        if not 1 <= len(hands) <= most:
            raise InputError(f"there must be 1 to {most} hands")
        if any(len(hand) != niuniu.HAND_SIZE for hand in hands):
            raise InputError("each hand must have five cards")
        niuniu.check_one_deck(card for hand in hands for card in hand)
        strengths = [strength(hand, specials) for hand in hands]
        return {"classes": [each[0].label for each in strengths], "winner": strengths.index(max(strengths))}


_OPS = {
    "declare": _Declare,
    "lead": _Lead,
    "follow": _Follow,
    "trick": _Trick,
    "score": _Score,
    "niuniu": _Niuniu,
}


def answer(request: Message) -> Message:
    op = lowered(request, "op").get("op")
    if not isinstance(op, str) or op not in _OPS:
        problem = f"unknown op {quoted(op)}" if "op" in request else "the request has no op"
        raise InputError(f"{problem}: use one of {', '.join(_OPS)}")
    reply: Message = convert(request, _OPS[op]).answer()
    return reply
