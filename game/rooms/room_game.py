"""What a game adds in order to be played in a room: its pacing, its hints and its tutor."""

from collections.abc import Sequence
from typing import Any

from engine.games import MatchT, Stopped, ViewT
from game.rooms.turns import TurnPolicy
from game.settings import Strictness
from game.storage.saved_match import StoredGame


class RoomGame(StoredGame[MatchT, ViewT]):
    turn_policy: type[TurnPolicy[MatchT]]

    @property
    def title(self) -> str:
        return self.name.title()

    def hints(
        self, view: ViewT, think_ms: int | None, stopped: Stopped, taught: tuple[str, ...] | None
    ) -> Sequence[object]:
        """The best first. For a pupil, they keep to the lessons that have been `taught`."""
        return ()

    def follows(self, action: Any, advice: Any) -> bool:
        """Whether the action is the one that a hint advised."""
        return False

    def is_tutored(self, view: ViewT, action: Any) -> bool:
        """Whether the tutor has anything to look at."""
        return False

    def objection(
        self, view: ViewT, action: Any, strictness: Strictness, think_ms: int | None, stopped: Stopped
    ) -> object | None:
        """Why the tutor would stop the action."""
        return None
