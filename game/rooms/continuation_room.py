"""A replay of how a deal typically goes on, from a choice and from the one that it is set against."""

from collections.abc import Sequence
from typing import Any

from engine.games import MatchT
from engine.review import Graded
from game.rooms.pace import Pace
from game.rooms.replay_room import ReplayRoom
from game.rooms.thinking import Thinker


class ContinuationRoom(ReplayRoom[MatchT]):
    """The hidden cards are a guess that fits what the seat knew.

    `line` 0 is the better choice, and 1 the worse.
    """

    def __init__(self, replay: ReplayRoom[MatchT], graded: Graded, pace: Pace, thinker: Thinker) -> None:
        verdict = graded.verdict
        pair = (verdict.other, verdict.played) if verdict.is_mistake else (verdict.played, verdict.other)
        self._lines = self.reviewer.continuation(replay.states[graded.action], graded.view, *pair)
        self.choice, self.line, self._own_seat = graded, 1, replay.seat
        super().__init__(replay.saved, pace, thinker, replay.deal)
        self.deals = 1

    @property
    def actions(self) -> Sequence[Any]:
        return self._lines[self.line].actions

    def first_action(self, line: int) -> Any:
        return self._lines[line].actions[0]

    def show(self, deal: int, seat: int) -> None:
        self.deal, self.seat = deal, self._own_seat
        self.show_line(self.line)

    def show_line(self, line: int) -> None:
        self.line, self.states = line, self._lines[line].states
        self.jump(0, to_decide=True)
