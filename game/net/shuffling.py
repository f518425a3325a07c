"""A shuffle that nobody chooses: the host commits, the players pledge, and only then do they reveal."""

import hashlib
import secrets
from collections.abc import Mapping

import msgspec


def fresh_value() -> str:
    return secrets.token_hex(32)


def digest_of(value: str) -> str:
    return hashlib.sha256(value.encode()).hexdigest()


def seed_from(secret: str, values: Mapping[int, str]) -> str:
    return digest_of("/".join([secret, *(f"{seat}:{values[seat]}" for seat in sorted(values))]))


class Shuffling(msgspec.Struct):
    """The host's side of one deal's shuffle. `deal` counts from 1. Once `sealed`, no pledge is taken."""

    deal: int
    secret: str = msgspec.field(default_factory=fresh_value)
    pledges: dict[int, str] = {}
    values: dict[int, str] = {}
    sealed: bool = False

    def pledge(self, seat: int, digest: str) -> None:
        if not self.sealed:
            self.pledges = {**self.pledges, seat: digest}

    def reveal(self, seat: int, value: str) -> None:
        if self.sealed and digest_of(value) == self.pledges.get(seat):
            self.values = {**self.values, seat: value}
