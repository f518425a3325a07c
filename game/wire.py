"""A game's forms on the wire. They are types of their own, so that the engine's can change.

A guest keeps fingerprints of them from one release to the next. A key that is added later must therefore be
left out at its default, and no key may move.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, Generic

import msgspec

from engine.cards import Cards
from engine.games import ViewT

# In a game that counts its plays, its progress at the first.
FIRST_PLAY = 400


@dataclass(frozen=True)
class Codec:
    """Between an engine type and the wire type with the same keys."""

    internal: Any
    wire: Any

    def encode(self, value: object) -> msgspec.Raw:
        return msgspec.Raw(in_form(msgspec.to_builtins(value), self.wire))

    def decode(self, data: msgspec.Raw) -> Any:
        """Raises msgspec.DecodeError."""
        return msgspec.convert(msgspec.to_builtins(msgspec.json.decode(data, type=self.wire)), self.internal)


def in_form(data: object, form: Any) -> bytes:
    return msgspec.json.encode(msgspec.convert(data, form))


class CallForm(msgspec.Struct):
    card: str
    copy: int


class ActionForm(msgspec.Struct, omit_defaults=True):
    """An action in a deal's fingerprint."""

    act: str
    seat: int
    amount: int | None = None
    cards: Cards | None = None
    dealt: int | None = None
    calls: tuple[CallForm, ...] | None = None


class WireFormat(ABC, Generic[ViewT]):
    """An action is sent as a record holds it. `deal_form` is never sent, only fingerprinted.

    `unfingerprinted` fixes the keys of a view that tell the match's length, which may change in mid-deal.
    """

    action_type: Any
    deal_form: Any
    view: Codec
    refusal: Codec
    result = Codec(Any, Any)
    unfingerprinted: Mapping[str, object] = MappingProxyType({})

    @abstractmethod
    def progress(self, view: ViewT) -> int:
        """A number that never falls in the course of a deal."""

    @abstractmethod
    def cards_dealt(self, view: ViewT) -> Cards:
        """The seat's cards in the order they came, for as long as it holds them all."""
