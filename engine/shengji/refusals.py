"""Why an action is not allowed: a code with data, which each front end puts into its own words."""

from enum import StrEnum

import msgspec

from engine.cards import Cards, cards_text
from engine.shengji.order import TRUMPS
from engine.shengji.shapes import Shape


class Code(StrEnum):
    WRONG_PHASE = "wrong_phase"
    NOT_YOUR_TURN = "not_your_turn"
    STALE = "stale"
    NO_CARDS = "no_cards"
    NOT_HELD = "not_held"
    WRONG_COUNT = "wrong_count"
    MIXED_SUITS = "mixed_suits"
    MUST_FOLLOW_SUIT = "must_follow_suit"
    SHAPE_OWED = "shape_owed"
    NOT_LEVEL_CARDS = "not_level_cards"
    TOO_FEW_SHOWN = "too_few_shown"
    OWN_DECLARATION = "own_declaration"
    ONE_JOKER = "one_joker"
    NO_JOKER = "no_joker"
    OUTRANKED = "outranked"
    OWN_STEAL = "own_steal"
    WRONG_CALL_COUNT = "wrong_call_count"
    CALLED_TRUMP = "called_trump"
    NO_SUCH_COPY = "no_such_copy"
    CALLED_TWICE = "called_twice"


class Refusal(msgspec.Struct, frozen=True):
    """`count`, `suit` and `shapes` say what was wanted; `cards` are those to point at."""

    code: Code
    count: int = 0
    suit: str = ""
    shapes: tuple[Shape, ...] = ()
    cards: Cards = ()


class IllegalAction(Exception):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(describe(refusal))
        self.refusal = refusal


_SUIT_NAMES = {"S": "spades", "H": "hearts", "C": "clubs", "D": "diamonds", TRUMPS: "trumps", "": ""}
_SET_NAMES = {2: "pair", 3: "triple", 4: "quad"}
_SENTENCES = {
    Code.WRONG_PHASE: "that cannot be done at this point of the deal",
    Code.NOT_YOUR_TURN: "it is not this seat's turn",
    Code.STALE: "the table has moved on since this action was chosen",
    Code.NO_CARDS: "at least one card is needed",
    Code.NOT_HELD: "the hand does not hold {cards}",
    Code.WRONG_COUNT: "the number of cards must be {count}",
    Code.MIXED_SUITS: "a lead must be all of one suit, or all trumps",
    Code.MUST_FOLLOW_SUIT: "the play must follow suit with {count} of the hand's {suit}",
    Code.SHAPE_OWED: "the play must contain {shapes} in {suit}",
    Code.NOT_LEVEL_CARDS: "only identical level cards can be shown",
    Code.TOO_FEW_SHOWN: "at least {count} cards are needed to outbid the standing declaration",
    Code.OWN_DECLARATION: "a declarer may reinforce with the same card, but not change suit",
    Code.ONE_JOKER: "no-trump needs two or more identical jokers",
    Code.NO_JOKER: "to show these level cards the hand must also hold {cards}, the joker of their colour",
    Code.OUTRANKED: "the cards shown must rank above the standing declaration, {cards}",
    Code.OWN_STEAL: "whoever made the standing declaration cannot steal",
    Code.WRONG_CALL_COUNT: "the number of calls must be {count}",
    Code.CALLED_TRUMP: "a called card must be of a side suit, and not a trump",
    Code.NO_SUCH_COPY: "the copy of {cards} must be from 1 to {count}",
    Code.CALLED_TWICE: "the same copy of {cards} cannot be called twice",
}


def _shape_name(shape: Shape) -> str:
    name = _SET_NAMES[shape.width]
    return f"a {name}" if shape.length == 1 else f"a tractor of {shape.length} {name}s"


def describe(refusal: Refusal) -> str:
    """The refusal in English, for the command line and logs."""
    return _SENTENCES[refusal.code].format(
        count=refusal.count,
        suit=_SUIT_NAMES[refusal.suit],
        cards=cards_text(refusal.cards),
        shapes=" and ".join(map(_shape_name, refusal.shapes)),
    )
