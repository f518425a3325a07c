"""Before the first lead: declaring, countering, reinforcing and burying."""

from collections.abc import Sequence

import msgspec

from engine.cards import SUITS, Card, Cards, missing_from
from engine.shengji.refusals import Code, Refusal
from engine.shengji.rules import Rules


class Declaration(msgspec.Struct, frozen=True):
    seat: int
    cards: Cards

    @property
    def suit(self) -> str:
        return self.cards[0][1]


def check_declaration(
    level: str, standing: Declaration | None, seat: int, hand: Sequence[Card], cards: Sequence[Card]
) -> Refusal | None:
    """`cards` are all those shown, also when reinforcing."""
    if not cards:
        return Refusal(Code.NO_CARDS)
    if len(set(cards)) > 1 or cards[0][0] != level:
        return Refusal(Code.NOT_LEVEL_CARDS)
    if lacking := missing_from(hand, cards):
        return Refusal(Code.NOT_HELD, cards=lacking)
    if standing is None:
        return None
    if standing.seat == seat and standing.cards[0] != cards[0]:
        return Refusal(Code.OWN_DECLARATION)
    if len(cards) <= len(standing.cards):
        return Refusal(Code.TOO_FEW_SHOWN, count=len(standing.cards) + 1)
    return None


def check_burial(hand: Sequence[Card], cards: Sequence[Card], rules: Rules) -> Refusal | None:
    if len(cards) != rules.kitty_size:
        return Refusal(Code.WRONG_COUNT, count=rules.kitty_size)
    lacking = missing_from(hand, cards)
    return Refusal(Code.NOT_HELD, cards=lacking) if lacking else None


def legal_declarations(
    level: str, standing: Declaration | None, seat: int, hand: Sequence[Card]
) -> list[Cards]:
    """Everything the seat may show, in suit order and fewest cards first."""
    shows = ((level + suit,) * count for suit in SUITS for count in range(1, hand.count(level + suit) + 1))
    return [cards for cards in shows if check_declaration(level, standing, seat, hand, cards) is None]
