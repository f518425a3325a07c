"""A shuffle that gives the same order for a seed on every machine and Python version."""

import hashlib
import secrets
from collections.abc import Sequence
from typing import TypeVar

Item = TypeVar("Item")
# Of the number that gives a deal's cards again.
NUMBER_DIGITS = 12
_WORD = 1 << 64


class Stream:
    """Random numbers from SHA-256. Draw n is the first 8 bytes, big-endian, of sha256("<seed>/<n>")."""

    def __init__(self, seed: str | None = None) -> None:
        self._seed = secrets.token_hex(32) if seed is None else seed
        self._draws = 0

    def below(self, bound: int) -> int:
        # Words past the last whole multiple of the bound would favour small results.
        limit = _WORD - _WORD % bound
        while True:
            digest = hashlib.sha256(f"{self._seed}/{self._draws}".encode()).digest()
            self._draws += 1
            word = int.from_bytes(digest[:8], "big")
            if word < limit:
                return word % bound

    def shuffled(self, items: Sequence[Item]) -> tuple[Item, ...]:
        """Fisher-Yates, from the last place down."""
        order = list(items)
        for place in range(len(order) - 1, 0, -1):
            other = self.below(place + 1)
            order[place], order[other] = order[other], order[place]
        return tuple(order)


def deal_number_text(digits: str) -> str:
    """In fours, and ending in Luhn's check digit, which catches any one wrong digit and most swaps of two."""
    values = (int(digit) * (2 - at % 2) for at, digit in enumerate(reversed(digits)))
    digits += str(-sum(value // 10 + value % 10 for value in values) % 10)
    return " ".join(digits[at : at + 4] for at in range(0, len(digits), 4))
