"""The ox teaching at a Niuniu table."""

from engine.niuniu.view import Phase
from game.i18n import _
from game.looks import Mood
from game.niuniu.lesson_room import NiuniuLessonRoom
from game.scenes.niuniu.menu import NiuniuMenu
from game.scenes.niuniu.playing import NiuniuScene
from game.scenes.school.speech import LineReader, draw_speech
from game.scenes.services import Services
from game.school.lesson_room import LessonState
from game.ui.kit import theme
from game.ui.kit.controls import Controls
from game.ui.niuniu.boards import draw_sum
from game.ui.niuniu.table import NiuniuTable


class NiuniuLessonScene(NiuniuScene):
    def __init__(self, services: Services, table: NiuniuTable, room: NiuniuLessonRoom) -> None:
        super().__init__(services, table)
        self.room, self._reader = room, LineReader(services.voice)

    def advance(self, seconds: float) -> bool:
        speaking = self.has_words and self.room.doing is not LessonState.FINISHED
        self._reader.follow(self.room.number, self.speech()[0] if speaking else "")
        return super().advance(seconds)

    @property
    def has_words(self) -> bool:
        """He waits until the table has settled on the pupil's turn, or on the result."""
        return self.controller.playback.settled and (self.client.my_turn or self.view.phase is Phase.OVER)

    def speech(self) -> tuple[str, Mood]:
        complaint = self.controller.prompt()
        return (
            (self.room.step.wrong(()) or complaint.words, "thinking")
            if complaint.is_alarm
            else self.room.speech()
        )

    def draw_offers(self, ui: Controls) -> None:
        if self.room.step.asks:
            super().draw_offers(ui)

    def draw_middle(self, ui: Controls) -> None:
        room, layout = self.room, self.table.layout
        ui.canvas.tag(
            room.lesson.title(),
            (layout.status.x, layout.status.y + 20),
            theme.LACQUER,
            theme.GOLD_LIGHT,
            19,
            "left",
        )
        if not self.has_words:
            return
        words, mood = self.speech()
        progress = f"{room.number + 1}/{len(room.lesson.steps)}"
        onward = None if room.step.asks else (_("Next"), room.go_on)
        draw_speech(
            ui,
            layout.teacher,
            words,
            mood,
            progress,
            onward,
            back=room.go_back if room.number else None,
            asking=room.step.asks,
            mistaken=mood == "thinking",
        )
        self._reader.draw(ui, layout.teacher)
        if self.controller.is_picking and room.step.asks:
            draw_sum(ui.canvas, layout.prompt.inset(250, -3).moved(0, -1), self.controller.picked)

    def draw_tools(self, ui: Controls) -> None:
        """A lesson has none."""

    def escape(self) -> None:
        self.open(NiuniuMenu(self.services, None))
