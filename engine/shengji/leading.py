"""Whether a lead is legal, and what becomes of a throw."""

from collections.abc import Iterable, Sequence

from engine.cards import Card, Cards, missing_from
from engine.shengji.order import Order
from engine.shengji.packing import Holding, Need
from engine.shengji.refusals import Code, Refusal
from engine.shengji.rules import Rules
from engine.shengji.shapes import Part, lowest_part, split_lead


def check_lead(hand: Sequence[Card], cards: Sequence[Card], order: Order) -> Refusal | None:
    if not cards:
        return Refusal(Code.NO_CARDS)
    if lacking := missing_from(hand, cards):
        return Refusal(Code.NOT_HELD, cards=lacking)
    if order.common_suit(cards) is None:
        return Refusal(Code.MIXED_SUITS)
    return None


def can_beat(cards: Iterable[Card], part: Part, order: Order) -> bool:
    """Whether the cards hold a strictly higher part of the same shape and suit."""
    suit = order.suit[part.faces[0]]
    holding = Holding(order.in_suit(cards, suit), order, suit)
    highest = next(holding.placements(Need(*part.shape), holding.whole), None)
    return highest is not None and highest[0] > part.step


def forced_part(parts: Sequence[Part], beaten: Sequence[Part], rules: Rules) -> Part:
    """What a throw must play instead, when some of its parts can be beaten."""
    if rules.failed_throw == "smallest":
        fewest = min(part.size for part in beaten)
        return lowest_part(part for part in beaten if part.size == fewest)
    return lowest_part(beaten if rules.failed_throw == "beaten" else parts)


def resolve_lead(
    cards: Sequence[Card], others: Sequence[Sequence[Card]], order: Order, rules: Rules
) -> Cards:
    """The cards that a legal lead puts on the table: all of them, or one part if a throw fails."""
    parts = split_lead(cards, order, rules)
    if len(parts) > 1:
        beaten = [part for part in parts if any(can_beat(hand, part, order) for hand in others)]
        if beaten:
            return forced_part(parts, beaten, rules).cards
    return tuple(cards)
