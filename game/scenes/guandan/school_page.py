"""The school's page of Guandan lessons."""

from functools import partial

from engine.guandan.order import order_for
from game.guandan.school.lessons import guandan_course
from game.i18n import _
from game.scenes.services import Services
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.ui.table.cards import draw_held_cards

_ACROSS = 5


def draw_lessons(services: Services, ui: Controls, page: Box) -> str:
    canvas, finished, lessons = ui.canvas, services.career.credited("lesson"), guandan_course()
    due = next((lesson for lesson in lessons if lesson.id not in finished), None)
    for index, lesson in enumerate(lessons):
        cell = page.row(index // _ACROSS * 236, 226).split(_ACROSS, 10)[index % _ACROSS]
        canvas.panel(
            cell, theme.BUTTON_GOLD if lesson is due else theme.BUTTON_PAPER, 16, theme.PAPER_LINE, 1.5
        )
        canvas.panel(cell.row(8, 122).inset(8, 0), theme.JADE, 12)
        ui.area(f"lesson:{lesson.id}", cell, partial(services.tables.start_lesson, lesson), 16)
        draw_held_cards(canvas, lesson.picture, Box.around((cell.cx, cell.y + 64), 58, 80), order_for("2"))
        number = _("Start here") if lesson is due else _("Lesson {number}").format(number=index + 1)
        canvas.text(number, cell.row(134, 26), 17, theme.SOFT_INK)
        canvas.paragraph(lesson.title(), cell.row(160, 60).inset(8, 0), 21, theme.INK, "centre")
        if lesson.id in finished:
            canvas.picture("tick", Box(cell.right - 34, cell.y + 137, 20, 20), theme.JADE[1])
    return f"lesson:{due.id}" if due else ""
