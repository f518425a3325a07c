"""What each seat is saying: aloud, and in a bubble."""

from collections.abc import Callable

from game.players import cast
from game.rooms.messages import RoomState
from game.sound.voice import Voice
from game.words.phrases import PHRASES

_SECONDS = 2.0


class Remarks:
    """They run on the table's clock, and so wait while it is paused. `muted` ones have only their bubble."""

    def __init__(self, voice: Voice, state: Callable[[], RoomState]) -> None:
        self._voice, self._state = voice, state
        self.muted = False
        self._now = 0.0
        self._said = state().said
        self._bubbles: dict[int, tuple[str, float]] = {}

    @property
    def showing(self) -> dict[int, str]:
        return {seat: words for seat, (words, until) in self._bubbles.items() if self._now < until}

    def make(self, seat: int, call: str) -> str:
        """Returns its words."""
        players, people = self._state().players, self._state().people
        place = (seat - (people[0] if people else 0)) % len(players)
        words = (
            self._voice.words_for(call) if self.muted else self._voice.call(call, place, cast(players)[seat])
        )
        self._bubbles[seat] = words, self._now + _SECONDS
        return words

    def show(self, seat: int, words: str) -> None:
        """Words that no voice has."""
        self._bubbles[seat] = words, self._now + 2 * _SECONDS

    def clear(self) -> None:
        self._bubbles = {}
        if not self.muted:
            self._voice.stop_speaking()

    def advance(self, now: float) -> None:
        self._now, before, self._said = now, self._said, self._state().said
        for said in self._said:
            if said not in before and said.phrase in PHRASES:
                self.make(said.seat, said.phrase)
