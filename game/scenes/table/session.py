"""A stay at a table: it ticks the room, the controller and the widget, and picks the scene."""

from collections.abc import Sequence

from game.rooms.messages import Message, RoomLike, Update
from game.scenes.base import Scene
from game.storage.saved_match import SavedMatch
from game.ui.table.widget import TableWidget


class TableSession:
    """`scene` is what shows the table just now. `saved` is the match, if this window keeps it."""

    scene: Scene

    def __init__(self, room: RoomLike, table: TableWidget, saved: SavedMatch | None = None) -> None:
        self.room, self.table, self.client, self.saved = room, table, table.client, saved

    def advance(self, seconds: float, *, paused: bool) -> bool:
        """Let time pass, and say whether the picture has changed."""
        if not paused:
            self.room.tick(seconds)
        moved, messages = self.table.animate(seconds), self.table.controller.advance(seconds, paused=paused)
        changed = self.table.follow([it for it in messages if isinstance(it, Update)], seconds)
        return self.follow(messages) or moved or changed

    def follow(self, messages: Sequence[Message]) -> bool:
        """Bring up whatever scene or dialog is now due, and say whether the picture has changed."""
        return False

    @property
    def in_suspense(self) -> bool:
        """Whether the table has yet to play out a result, which news of its rewards would give away."""
        return False

    @property
    def lesson_is_over(self) -> bool:
        return False
