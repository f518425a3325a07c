"""The faces that players make for a moment."""

from game.looks import Mood

_SECONDS = 2.4


class Moods:
    """`now` is the match's clock, and so they wait while it is paused."""

    def __init__(self) -> None:
        self.now = 0.0
        self._felt: dict[int, tuple[Mood, float]] = {}

    @property
    def showing(self) -> dict[int, Mood]:
        return {seat: mood for seat, (mood, until) in self._felt.items() if self.now < until}

    def feel(self, mood: Mood, *seats: int) -> None:
        self._felt |= dict.fromkeys(seats, (mood, self.now + _SECONDS))

    def clear(self) -> None:
        self._felt = {}
