"""A guest's connection to a host, as the rest of the game sees it."""

from collections.abc import Callable
from typing import Literal, NamedTuple, Protocol

Cause = Literal["unreachable", "insecure", "not_tieniu", "lost"]


class Ended(NamedTuple):
    cause: Cause


class Line(Protocol):
    """No call waits. What is sent before the line is up goes when it is."""

    def send(self, text: str) -> None: ...
    def receive(self) -> list[str | bytes | Ended]: ...
    def close(self) -> None: ...


Dial = Callable[[str], Line]
