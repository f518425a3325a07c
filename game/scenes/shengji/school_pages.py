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
from game.shengji.words.reasons import tactic_name
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.ui.kit.portraits import draw_host
from game.ui.table.cards import draw_held_cards

_PUZZLES_A_ROW, _REVIEWS_KEPT = 16, 60
_ORDER = order_for("H", "7", STANDARD)


def _difficulty(grade: int) -> tuple[str, theme.Colour]:
    return ((_("Easy"), theme.JADE[1]), (_("Medium"), theme.SOFT_INK), (_("Hard"), theme.RED))[grade - 1]


def _width(numbers: list[int]) -> int:
    """In cells, with room for a tactic's name."""
    return max(3, len(numbers))


def _puzzle_rows() -> list[list[tuple[str, list[int]]]]:
    """Each tactic with its puzzles' numbers, in the first row that has room."""
    groups: dict[str, list[int]] = {}
    for number, puzzle in enumerate(all_puzzles(), 1):
        groups.setdefault(puzzle.tactic, []).append(number)
    rows: list[list[tuple[str, list[int]]]] = []
    for tactic, numbers in sorted(groups.items(), key=lambda it: -len(it[1])):
        roomy = (
            it for it in rows if sum(_width(own) for _name, own in it) + _width(numbers) <= _PUZZLES_A_ROW
        )
        if (row := next(roomy, None)) is None:
            rows.append(row := [])
        row.append((tactic, numbers))
    return rows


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
        canvas, finished, rows = ui.canvas, self._career.credited("lesson"), _puzzle_rows()
        unit, height = (page.w + 6) / _PUZZLES_A_ROW, page.h / len(rows)
        for at, row in enumerate(rows):
            left = 0.0
            for tactic, numbers in row:
                panel = page.row(at * height, height - 6).column(left, _width(numbers) * unit - 6)
                left += panel.w + 6
                canvas.panel(panel, theme.PAPER_DARK, 12)
                canvas.bold(tactic_name(tactic), panel.row(2, 26).inset(8, 0), 18, theme.INK, "left")
                cells = panel.row(28, panel.h - 33).inset(5, 0).split(len(numbers), 4)
                for number, cell in zip(numbers, cells, strict=True):
                    lesson = puzzle_lessons()[number - 1]
                    done = lesson.id in finished
                    ui.chip(f"puzzle:{number}", cell, "", done, partial(self._start, lesson))
                    canvas.bold(str(number), cell.row(2, cell.h - 24), 23, theme.TEXT if done else theme.INK)
                    if done:
                        canvas.picture("tick", cell.row(cell.h - 21, 16), theme.GOLD_LIGHT)
                    else:
                        words, ink = _difficulty(all_puzzles()[number - 1].grade)
                        canvas.text(words, cell.row(cell.h - 25, 22).inset(2, 0), 15, ink)
        unsolved = (at for at, it in enumerate(puzzle_lessons(), 1) if it.id not in finished)
        return next((f"puzzle:{at}" for at in unsolved), "")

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
