"""A course as a path: its chapters in a row, and under them the lessons of one."""

from collections.abc import Sequence
from functools import partial

from engine.cards import CardOrder
from game.i18n import _
from game.scenes.services import Services
from game.school.lessons import Lesson
from game.ui.kit import theme
from game.ui.kit.badges import draw_medal
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.ui.kit.portraits import draw_portrait
from game.ui.table.cards import draw_held_cards

_STRIP, _WIDEST_TILE, _ARROW = 146, 300, 26


def chapters_of(lessons: Sequence[Lesson]) -> list[list[Lesson]]:
    chapters: list[list[Lesson]] = []
    for lesson in lessons:
        if lesson.chapter or not chapters:
            chapters.append([])
        chapters[-1].append(lesson)
    return chapters


class LessonPath:
    """It opens at the chapter that has the next lesson."""

    def __init__(self, services: Services, lessons: Sequence[Lesson], order: CardOrder | None) -> None:
        self._services, self._lessons, self._order = services, lessons, order
        self._chapters, self._finished = chapters_of(lessons), services.career.credited("lesson")
        self._due = next((it for it in lessons if it.id not in self._finished), None)
        self._shown = next((it for it in self._chapters if self._due in it), self._chapters[0])

    def draw(self, ui: Controls, page: Box) -> str:
        """Returns the control that Enter works."""
        if len(self._chapters) > 1:
            self._draw_chapters(ui, page.row(0, _STRIP))
            page = page.row(_STRIP + 12, page.h - _STRIP - 12)
        count = len(self._shown)
        row = Box.around(page.centre, min(page.w, count * (_WIDEST_TILE + _ARROW)), min(page.h, 360))
        for lesson, tile in zip(self._shown, row.split(count, _ARROW), strict=True):
            self._draw_lesson(ui, tile, lesson)
            if lesson is not self._shown[-1]:
                ui.canvas.picture(
                    "right", Box.around((tile.right + _ARROW / 2, tile.cy), 22, 22), theme.GOLD_DARK
                )
        return f"lesson:{self._due.id}" if self._due else ""

    def _draw_chapters(self, ui: Controls, strip: Box) -> None:
        canvas, cells = ui.canvas, strip.inset(8).split(len(self._chapters), 6)
        canvas.panel(strip, theme.JADE, 16, theme.GOLD, 2)
        road = Box(cells[0].cx, strip.y + 42, cells[-1].cx - cells[0].cx, 10)
        reached = next(
            (cell for it, cell in zip(self._chapters, cells, strict=True) if self._due in it), cells[-1]
        )
        canvas.panel(cells[self._chapters.index(self._shown)], theme.PAPER, 12)
        canvas.panel(road, theme.TRACK, 5)
        canvas.panel(road.column(0, max(10, reached.cx - road.x)), theme.BUTTON_GOLD, 5)
        for number, (chapter, cell) in enumerate(zip(self._chapters, cells, strict=True), 1):
            done, spot = (
                sum(it.id in self._finished for it in chapter),
                Box.around((cell.cx, road.cy), 66, 66),
            )
            ink = theme.INK if chapter is self._shown else theme.TEXT
            ui.area(f"chapter:{number}", cell, partial(setattr, self, "_shown", chapter), 12)
            if self._due in chapter:
                draw_portrait(canvas, self._services.career.me.character, 1, spot, "pleased")
            elif done == len(chapter):
                draw_medal(canvas, "tick", spot)
            else:
                canvas.panel(spot.inset(7), theme.BUTTON_PAPER, 26, theme.GOLD_DARK, 2)
                canvas.bold(str(number), spot, 26, theme.INK)
            assert chapter[0].chapter is not None
            canvas.bold(chapter[0].chapter(), cell.row(74, 30).inset(3, 0), 20, ink)
            canvas.text(f"{done} / {len(chapter)}", cell.row(103, 25), 17, ink)

    def _draw_lesson(self, ui: Controls, tile: Box, lesson: Lesson) -> None:
        canvas, is_due, is_done = ui.canvas, lesson is self._due, lesson.id in self._finished
        canvas.panel(tile, theme.BUTTON_GOLD if is_due else theme.BUTTON_PAPER, 16, theme.PAPER_LINE, 1.5)
        felt = tile.row(8, tile.h - 154).inset(8, 0)
        canvas.panel(felt, theme.JADE, 12)
        ui.area(f"lesson:{lesson.id}", tile, partial(self._services.tables.start_lesson, lesson), 16)
        width = min(felt.h / 2, felt.w / (0.8 + 0.47 * len(lesson.picture)))
        draw_held_cards(canvas, lesson.picture, Box.around(felt.centre, width, width * 1.39), self._order)
        words = tile.row(tile.h - 142, 136).inset(8, 0)
        number = _("Lesson {number}").format(number=self._lessons.index(lesson) + 1)
        canvas.text(number, words.row(0, 28), 17, theme.SOFT_INK)
        canvas.paragraph(lesson.title(), words.row(28, 72), 23, theme.INK, "centre")
        done = _("Done") if is_done else ""
        canvas.bold(_("Start here") if is_due else done, words.row(102, 30), 19, theme.JADE[1])
