"""The school's pages of Shengji lessons and puzzles."""

from functools import partial

from engine.shengji.order import order_for
from game.i18n import _
from game.scenes.services import Services
from game.school.lessons import SHORT_DEAL, SHORT_DEAL_FROM, Lesson, course
from game.school.puzzle_lessons import puzzle_lessons
from game.school.puzzles import GRADES, all_puzzles
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.ui.kit.portraits import draw_figure
from game.ui.table.cards import draw_held_cards

_ORDER = order_for("H", "7")


def draw_lessons(services: Services, ui: Controls, page: Box) -> str:
    canvas, finished = ui.canvas, services.career.credited("lesson")
    due = next((lesson for lesson in course() if lesson.id not in finished), None)
    for index, lesson in enumerate(course()):
        cell = page.row(index // 4 * 79, 74).split(4, 10)[index % 4]
        done = lesson.id in finished
        canvas.panel(
            cell, theme.BUTTON_GOLD if lesson is due else theme.BUTTON_PAPER, 14, theme.PAPER_LINE, 1.5
        )
        ui.area(f"lesson:{lesson.id}", cell, partial(services.tables.start_lesson, lesson), 14)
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


def draw_puzzles(services: Services, ui: Controls, page: Box) -> str:
    canvas, finished = ui.canvas, services.career.credited("lesson")
    names = {
        1: (_("Easy"), _("Three cards left, and you follow."), "rabbit"),
        2: (_("Medium"), _("Four cards left, or your own lead."), "monkey"),
        3: (_("Hard"), _("The Regular computer player gets these wrong."), "dragon"),
    }
    numbered = list(enumerate(zip(all_puzzles(), puzzle_lessons(), strict=True), 1))
    for grade in GRADES:
        row, (name, meaning, character) = page.row((grade - 1) * 157, 149), names[grade]
        canvas.panel(row, theme.PAPER_DARK, 14)
        draw_figure(canvas, character, row.column(10, 116), "thinking")
        inside = row.column(140, row.w - 156)
        canvas.bold(name, inside.row(14, 36).column(0, 130), 24, theme.INK, "left")
        canvas.text(meaning, inside.row(14, 36).column(140, 700), 18, theme.SOFT_INK, "left")
        own = [(number, lesson) for number, (puzzle, lesson) in numbered if puzzle.grade == grade]
        for (number, lesson), cell in zip(own, inside.row(62, 72).split(len(own), 8), strict=True):
            done = lesson.id in finished
            ui.chip(f"puzzle:{number}", cell, "", done, partial(services.tables.start_lesson, lesson))
            canvas.bold(str(number), cell.row(6, 40) if done else cell, 26, theme.TEXT if done else theme.INK)
            if done:
                canvas.picture("tick", cell.row(46, 18), theme.GOLD_LIGHT)
    return ""


def short_deal_after(services: Services, lesson: Lesson) -> Lesson | None:
    """The guided two-deck deal, once the pupil could follow it and until it has been played or is next."""
    names = [each.id for each in course()]
    ready = names.index(SHORT_DEAL_FROM) <= names.index(lesson.id) < names.index(SHORT_DEAL) - 1
    return (
        course()[names.index(SHORT_DEAL)]
        if ready and SHORT_DEAL not in services.career.credited("lesson")
        else None
    )
