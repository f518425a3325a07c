"""What a game adds in order to be played in a room: its pacing, its hints and its tutor."""

from collections.abc import Sequence
from typing import Any

from engine.games import MatchT, Stopped, ViewT
from game.rooms.turns import TurnPolicy
from game.storage.saved_match import StoredGame


class RoomGame(StoredGame[MatchT, ViewT]):
    turn_policy: type[TurnPolicy[MatchT]]

    def hints(self, view: ViewT, think_ms: int | None, stopped: Stopped) -> Sequence[object]:
        """The best first."""
        return ()

    def follows(self, action: Any, advice: Any) -> bool:
        """Whether the action is the one that a hint advised."""
        return False

    def is_tutored(self, view: ViewT, action: Any) -> bool:
        """Whether the tutor has anything to look at."""
        return False

    def objection(self, view: ViewT, action: Any, think_ms: int | None, stopped: Stopped) -> object | None:
        """Why the tutor would stop the action."""
        return None
