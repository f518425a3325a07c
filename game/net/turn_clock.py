"""The time limit on a turn at a hosted table."""

import math

# Seconds after the clock shows 0. They make up for the time that cards took to settle.
_GRACE = 3


class TurnClock:
    """`now` is the table's time. A turn that is `allowed` 0 seconds is not timed."""

    def __init__(self) -> None:
        self._turn: object = None
        self._ends = math.inf
        self._restarted_for: set[int] = set()

    def follow(self, turn: object, now: float, allowed: int) -> None:
        """Start afresh if the turn is a new one."""
        if turn != self._turn:
            self._turn = turn
            self._restarted_for.clear()
            self._start(now, allowed)

    def restart_for(self, seat: int, now: float, allowed: int) -> None:
        """Someone who takes their seat back gets the time for a turn, but only once in that turn."""
        if seat not in self._restarted_for:
            self._restarted_for.add(seat)
            self._start(now, allowed)

    def has_run_out(self, now: float) -> bool:
        return now >= self._ends

    def seconds_left(self, now: float) -> float | None:
        return None if self._ends == math.inf else round(self._ends - _GRACE - now, 1)

    def _start(self, now: float, allowed: int) -> None:
        self._ends = now + allowed + _GRACE if allowed else math.inf
