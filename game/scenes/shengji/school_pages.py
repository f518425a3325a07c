"""The school's page of Shengji lessons."""

from functools import partial

from engine.shengji.order import order_for
from engine.shengji.rules import STANDARD
from game.i18n import _
from game.scenes.services import Services
from game.school.lessons import Lesson
from game.shengji.school.lessons import SHORT_DEAL, SHORT_DEAL_FROM, course
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.ui.table.cards import draw_held_cards

_ORDER = order_for("H", "7", STANDARD)


class SchoolPages:
    def __init__(self, services: Services) -> None:
        self._services, self._career, self._start = services, services.career, services.tables.start_lesson

    def draw_lessons(self, ui: Controls, page: Box) -> str:
        canvas, finished = ui.canvas, self._career.credited("lesson")
        due = next((lesson for lesson in course() if lesson.id not in finished), None)
        for index, lesson in enumerate(course()):
            cell = page.row(index // 4 * 79, 74).split(4, 10)[index % 4]
            done = lesson.id in finished
            canvas.panel(
                cell, theme.BUTTON_GOLD if lesson is due else theme.BUTTON_PAPER, 14, theme.PAPER_LINE, 1.5
            )
            ui.area(f"lesson:{lesson.id}", cell, partial(self._start, lesson), 14)
            width = min(38.0, 140 / len(lesson.picture))
            draw_held_cards(
                canvas, lesson.picture, Box.around((cell.x + 61, cell.cy), width, width * 1.39), _ORDER
            )
            words = cell.column(122, cell.w - 128)
            number = _("Lesson {number}").format(number=index + 1)
            canvas.text(
                _("Start here") if lesson is due else number, words.row(4, 22), 15, theme.SOFT_INK, "left"
            )
            canvas.paragraph(lesson.title(), words.row(26, 44), 19)
            if done:
                canvas.picture("tick", words.row(5, 20).column(-22, 18), theme.JADE[1])
        return f"lesson:{due.id}" if due else ""

    def short_deal_after(self, lesson: Lesson) -> Lesson | None:
        """The guided two-deck deal, from when the pupil could follow it until it is played or is next."""
        names = [each.id for each in course()]
        ready = names.index(SHORT_DEAL_FROM) <= names.index(lesson.id) < names.index(SHORT_DEAL) - 1
        return (
            course()[names.index(SHORT_DEAL)]
            if ready and SHORT_DEAL not in self._career.credited("lesson")
            else None
        )
