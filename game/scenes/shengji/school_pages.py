"""The school's pages of Shengji lessons and puzzles."""

from functools import partial

from engine.shengji.order import order_for
from engine.shengji.rules import STANDARD
from game.i18n import _
from game.scenes.services import Services
from game.scenes.shengji.coach.habits import HabitsScene
from game.school.lessons import Lesson
from game.shengji.habits import latest_reviews
from game.shengji.school.lessons import SHORT_DEAL, SHORT_DEAL_FROM, course
from game.shengji.school.own_mistakes import own_lessons
from game.shengji.school.puzzle_lessons import puzzle_lessons
from game.shengji.school.puzzles import all_puzzles
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.ui.kit.portraits import draw_host
from game.ui.table.cards import draw_held_cards

_PUZZLES_A_ROW, _REVIEWS_KEPT = 12, 60
_ORDER = order_for("H", "7", STANDARD)


def _difficulty(grade: int) -> tuple[str, theme.Colour]:
    return ((_("Easy"), theme.JADE[1]), (_("Medium"), theme.SOFT_INK), (_("Hard"), theme.RED))[grade - 1]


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

    def draw_puzzles(self, ui: Controls, page: Box) -> str:
        """A row to a dozen, in the order of the lessons that they need."""
        canvas, finished = ui.canvas, self._career.credited("lesson")
        numbered = list(enumerate(zip(all_puzzles(), puzzle_lessons(), strict=True), 1))
        ids = [it.id for it in course()]
        rows = [numbered[at : at + _PUZZLES_A_ROW] for at in range(0, len(numbered), _PUZZLES_A_ROW)]
        for at, own in enumerate(rows):
            row = page.row(at * page.h / len(rows), page.h / len(rows) - 6)
            needed = max(ids.index(it.lesson) for _n, (it, _l) in own)
            canvas.panel(row, theme.PAPER_DARK, 14)
            label = row.column(14, 230)
            line = _("After lesson {number}").format(number=needed + 1)
            canvas.text(line, label.row(12, 26), 16, theme.SOFT_INK, "left")
            canvas.bold(course()[needed].title(), label.row(40, 32), 21, theme.INK, "left")
            cells = row.column(252, row.w - 262).inset(0, 9).split(_PUZZLES_A_ROW, 6)
            for (number, (puzzle, lesson)), cell in zip(own, cells, strict=False):
                done = lesson.id in finished
                ui.chip(f"puzzle:{number}", cell, "", done, partial(self._start, lesson))
                canvas.bold(str(number), cell.row(4, 38), 26, theme.TEXT if done else theme.INK)
                if done:
                    canvas.picture("tick", cell.row(44, 18), theme.GOLD_LIGHT)
                else:
                    words, ink = _difficulty(puzzle.grade)
                    canvas.text(words, cell.row(40, 24).inset(2, 0), 15, ink)
        return ""

    def own_mistakes(self) -> list[Lesson]:
        reviews = self._career.database.read(latest_reviews, self._career.me.id, _REVIEWS_KEPT)
        return [lesson for _habit, lesson in own_lessons(reviews)]

    def draw_own_mistakes(self, ui: Controls, page: Box) -> str:
        """The latest, with those not yet solved first."""
        canvas, finished = ui.canvas, self._career.credited("lesson")
        lessons = sorted(self.own_mistakes(), key=lambda lesson: lesson.id in finished)[:16]
        for index, lesson in enumerate(lessons):
            cell = page.row(index // 4 * 98, 90).split(4, 10)[index % 4]
            canvas.panel(cell, theme.BUTTON_PAPER, 14, theme.PAPER_LINE, 1.5)
            ui.area(f"own:{index}", cell, partial(self._start, lesson), 14)
            draw_held_cards(canvas, lesson.picture, Box.around((cell.x + 62, cell.cy), 36, 50), _ORDER)
            canvas.paragraph(lesson.title(), cell.column(126, cell.w - 134), 19)
            if lesson.id in finished:
                canvas.picture("tick", Box(cell.right - 26, cell.y + 6, 18, 18), theme.JADE[1])
        if not lessons:
            draw_host(canvas, (page.cx, page.y + 290), 200, "thinking")
            words = _("Mistakes that I find in your deals come back here as puzzles.")
            canvas.text(words, page.row(316, 40), 21, theme.INK)
        box = Box.around((page.cx, page.bottom - 36), 340, 50)
        ui.button("habits", box, _("Go over my deals"), self._show_habits, icon="bulb")
        return "habits"

    def short_deal_after(self, lesson: Lesson) -> Lesson | None:
        """The guided two-deck deal, from when the pupil could follow it until it is played or is next."""
        names = [each.id for each in course()]
        ready = names.index(SHORT_DEAL_FROM) <= names.index(lesson.id) < names.index(SHORT_DEAL) - 1
        return (
            course()[names.index(SHORT_DEAL)]
            if ready and SHORT_DEAL not in self._career.credited("lesson")
            else None
        )

    def _show_habits(self) -> None:
        self._services.nav.show(HabitsScene(self._services))
