"""What a seat can do. Each action encodes to the JSON that a record holds."""

import msgspec

from engine.cards import Card, Cards


class _Action(msgspec.Struct, frozen=True, tag_field="act", omit_defaults=True):
    seat: int


class Declare(_Action, frozen=True, tag="declare"):
    """`dealt` is how many cards had gone out; the deal fills it in."""

    cards: Cards
    dealt: int = 0


class Pass(_Action, frozen=True, tag="pass"):
    pass


class Bury(_Action, frozen=True, tag="bury"):
    cards: Cards


class CalledCard(msgspec.Struct, frozen=True):
    """Such as "the second ♠A". `copy` counts from 1."""

    card: Card
    copy: int


Calls = tuple[CalledCard, ...]


class Call(_Action, frozen=True, tag="call"):
    calls: Calls


class Play(_Action, frozen=True, tag="play"):
    """The cards attempted, even if they turn out to be a failed throw."""

    cards: Cards


Action = Declare | Pass | Bury | Call | Play
