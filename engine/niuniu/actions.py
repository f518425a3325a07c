"""What a seat can do, and why it may be refused."""

from enum import StrEnum, auto

import msgspec

from engine.cards import Cards


class _Action(msgspec.Struct, frozen=True, tag_field="act", tag=str.lower):
    seat: int


class Bid(_Action, frozen=True):
    amount: int


class Stake(_Action, frozen=True):
    amount: int


class Show(_Action, frozen=True):
    """`cards` are the three of the bull, if the player has picked them. They never change the score."""

    cards: Cards = ()


Action = Bid | Stake | Show


class Refusal(StrEnum):
    WRONG_PHASE = auto()
    NOT_YOUR_TURN = auto()
    STALE = auto()
    BAD_AMOUNT = auto()
    NOT_THREE = auto()
    NOT_A_BULL = auto()


_SENTENCES = {
    Refusal.WRONG_PHASE: "that cannot be done now",
    Refusal.NOT_YOUR_TURN: "the round is not waiting for this seat",
    Refusal.STALE: "the round has moved on",
    Refusal.BAD_AMOUNT: "that amount is not allowed",
    Refusal.NOT_THREE: "a bull is three different cards from the hand",
    Refusal.NOT_A_BULL: "the three cards do not add up to a multiple of ten",
}


class IllegalAction(ValueError):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(_SENTENCES[refusal])
