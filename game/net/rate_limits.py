"""How often a guest may ask, guess a room code or claim a seat. Times are on the hub's clock, in seconds."""

from collections import Counter
from dataclasses import dataclass

REQUESTS_A_SECOND, BURST = 20, 60
_TRIES_A_MINUTE = 5


@dataclass
class RequestRate:
    """One connection's token bucket."""

    heard_at: float
    allowance: float = BURST

    def admits(self, now: float) -> bool:
        """Count one request, and say whether it may be served."""
        earned = (now - self.heard_at) * REQUESTS_A_SECOND
        self.allowance = min(BURST, self.allowance + earned) - 1
        self.heard_at = now
        return self.allowance >= 0


class TryLimit:
    """A few tries for each address, until it is cleared at the next minute."""

    def __init__(self) -> None:
        self._tries = Counter[str]()

    def is_reached(self, address: str) -> bool:
        return self._tries[address] >= _TRIES_A_MINUTE

    def count(self, address: str) -> None:
        self._tries[address] += 1

    def clear(self) -> None:
        self._tries.clear()
