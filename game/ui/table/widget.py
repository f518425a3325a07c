"""What every game's table widget has: sprites in motion, effects and remarks. It draws its controller."""

from collections.abc import Sequence
from typing import Any

from game.rooms.messages import Update
from game.sound.effects import Cue, Speaker
from game.sound.voice import Voice
from game.table.controller import TableController
from game.ui.kit.backdrop import draw_table
from game.ui.kit.box import Point
from game.ui.kit.bubble import draw_bubble
from game.ui.kit.canvas import Canvas
from game.ui.kit.effects import Effects
from game.ui.kit.motion import Motion
from game.ui.table.remarks import Remarks


class TableWidget:
    layout: Any

    def __init__(self, controller: TableController, sound: Speaker, voice: Voice) -> None:
        self.controller, self.client = controller, controller.client
        self.effects, self.motion = Effects(controller.settings, sound), Motion()
        self.remarks = Remarks(voice, lambda: self.client.state)
        # They wait for the reactions, which may clear the effects.
        self._cues: list[tuple[Cue, float]] = []
        controller.cue = lambda cue, delay: self._cues.append((cue, delay))
        self._seen: object = None
        self.set_up()

    def set_up(self) -> None:
        """For a game's own state."""

    def place_of(self, seat: int) -> int:
        return (seat - self.client.bottom) % len(self.client.state.players)

    def animate(self, seconds: float) -> bool:
        """Says whether anything moved. Sprites come to rest even while the table is paused."""
        moved = self.motion.moving and seconds > 0
        self.motion.advance(seconds)
        return self.effects.advance(seconds) or moved

    def follow(self, updates: Sequence[Update], seconds: float) -> bool:
        """Catch up with the controller, and say whether the picture has changed."""
        self.remarks.muted = self.controller.staging.scripted
        self.react(updates, seconds)
        while self._cues:
            self.effects.sound(*self._cues.pop(0))
        self.remarks.advance(self.controller.now)
        before = self._seen
        self._seen = (self.client.revision, self.controller.news, self.remarks.showing, self.looks())
        return before != self._seen

    def react(self, updates: Sequence[Update], seconds: float) -> None:
        raise NotImplementedError

    def looks(self) -> object:
        """Whatever else changes the picture as time passes."""

    def use_layout(self, layout: object) -> None:
        """Whatever was on its way somewhere in another layout is dropped."""
        self.layout, self.motion = layout, Motion()
        self.effects.hide()

    def begin_frame(self, canvas: Canvas) -> None:
        self.motion.still = canvas.settings.reduced_motion
        self.motion.begin_frame()
        draw_table(canvas, self.layout.table, self.layout.middle)

    def speaker_at(self, place: int) -> Point:
        centre: Point = self.layout.avatar(place).centre
        return centre

    def draw_remarks(self, canvas: Canvas) -> None:
        for seat, words in self.remarks.showing.items():
            place = self.place_of(seat)
            draw_bubble(canvas, words, self.layout.bubble(place), self.speaker_at(place))
