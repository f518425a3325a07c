"""What a seat can do, and why it may be refused."""

from enum import StrEnum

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
    WRONG_PHASE = "that cannot be done now"
    NOT_YOUR_TURN = "the round is not waiting for this seat"
    STALE = "the round has moved on"
    BAD_AMOUNT = "that amount is not allowed"
    NOT_THREE = "a bull is three different cards from the hand"
    NOT_A_BULL = "the three cards do not add up to a multiple of ten"


class IllegalAction(ValueError):
    pass
