"""What a seat can do, and why it may be refused."""

from enum import StrEnum, auto

import msgspec

from engine.cards import Cards
from engine.guandan.plays import Combination, Kind


class _Action(msgspec.Struct, frozen=True, tag_field="act", tag=str.lower):
    seat: int


class Tribute(_Action, frozen=True):
    cards: Cards


class Return(_Action, frozen=True):
    cards: Cards


class Play(_Action, frozen=True):
    cards: Cards
    kind: Kind
    rank: str

    @property
    def combination(self) -> Combination:
        return Combination(self.cards, self.kind, self.rank)


class Pass(_Action, frozen=True):
    pass


Action = Tribute | Return | Play | Pass


def cards_of(action: Action) -> Cards:
    return () if isinstance(action, Pass) else action.cards


class Refusal(StrEnum):
    WRONG_PHASE = auto()
    NOT_YOUR_TURN = auto()
    STALE = auto()
    NOT_HELD = auto()
    NOT_ONE_CARD = auto()
    NOT_HIGHEST = auto()
    NOT_LOW = auto()
    MUST_LEAD = auto()
    NO_PLAY = auto()
    WRONG_READING = auto()
    OTHER_KIND = auto()
    TOO_LOW = auto()


SENTENCES = {
    Refusal.WRONG_PHASE: "that cannot be done now",
    Refusal.NOT_YOUR_TURN: "the deal is not waiting for this seat",
    Refusal.STALE: "the deal has moved on",
    Refusal.NOT_HELD: "the hand does not hold those cards",
    Refusal.NOT_ONE_CARD: "exactly one card changes hands",
    Refusal.NOT_HIGHEST: "the tribute must be the highest card that is not wild",
    Refusal.NOT_LOW: "return a card from 2 to 10 that is no level card, or with none the lowest rank held",
    Refusal.MUST_LEAD: "the leader cannot pass",
    Refusal.NO_PLAY: "those cards are no play",
    Refusal.WRONG_READING: "those cards cannot be read as that kind and rank",
    Refusal.OTHER_KIND: "only a play of the same kind, or a bomb, can beat the last play",
    Refusal.TOO_LOW: "it is no higher than the last play",
}


class IllegalAction(ValueError):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(SENTENCES[refusal])
