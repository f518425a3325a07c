"""The school's page of a player's own mistakes in a game."""

from functools import partial

from game.i18n import _
from game.rooms.reviewer import Reviewer
from game.scenes.school.habits import HabitsScene
from game.scenes.services import Services
from game.school.habits import latest_reviews
from game.school.lessons import Lesson
from game.school.own_mistakes import own_lessons
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.ui.kit.portraits import draw_host
from game.ui.table.cards import draw_held_cards

_REVIEWS_KEPT = 60


class OwnMistakes:
    def __init__(self, services: Services, reviewer: Reviewer) -> None:
        self._services, self._career, self._reviewer = services, services.career, reviewer

    def lessons(self) -> list[Lesson]:
        reviews = self._career.database.read(
            latest_reviews, self._reviewer, self._career.me.id, _REVIEWS_KEPT
        )
        return [lesson for _habit, lesson in own_lessons(self._reviewer, reviews)]

    def draw(self, ui: Controls, page: Box) -> str:
        """The latest, with those not yet solved first."""
        canvas, finished = ui.canvas, self._career.credited("lesson")
        lessons = sorted(self.lessons(), key=lambda lesson: lesson.id in finished)[:16]
        for index, lesson in enumerate(lessons):
            cell = page.row(index // 4 * 98, 90).split(4, 10)[index % 4]
            canvas.panel(cell, theme.BUTTON_PAPER, 14, theme.PAPER_LINE, 1.5)
            ui.area(f"own:{index}", cell, partial(self._services.tables.start_lesson, lesson), 14)
            draw_held_cards(
                canvas,
                lesson.picture,
                Box.around((cell.x + 62, cell.cy), 36, 50),
                self._reviewer.picture_order,
            )
            if not lesson.picture:
                canvas.picture("question", Box.around((cell.x + 62, cell.cy), 40, 40), theme.SOFT_INK)
            canvas.paragraph(lesson.title(), cell.column(126, cell.w - 134), 19)
            if lesson.id in finished:
                canvas.picture("tick", Box(cell.right - 26, cell.y + 6, 18, 18), theme.JADE[1])
        if not lessons:
            draw_host(canvas, (page.cx, page.y + 290), 200, "thinking")
            words = _("Mistakes that I find in your deals come back here as puzzles.")
            canvas.text(words, page.row(316, 40), 21, theme.INK)
        box = Box.around((page.cx, page.bottom - 36), 340, 50)
        ui.button("habits", box, _("Go over my deals"), self.show_habits, icon="bulb")
        return "habits"

    def show_habits(self) -> None:
        self._services.nav.show(HabitsScene(self._services, self._reviewer))
