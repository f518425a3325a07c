"""A turn's time limit, as a guest or a phone counts it down between the host's updates."""


class Countdown:
    """`now` is its owner's time, which need not agree with the host's."""

    def __init__(self) -> None:
        self._ends: float | None = None

    @property
    def is_running(self) -> bool:
        return self._ends is not None

    def follow(self, seconds: float | None, now: float) -> None:
        """`seconds` is what the host says is left, or None if the turn is not timed."""
        self._ends = None if seconds is None else now + seconds

    def stop(self) -> None:
        self._ends = None

    def seconds_left(self, now: float) -> int | None:
        return None if self._ends is None else max(0, round(self._ends - now))
