"""The school's page of a game's puzzles, grouped by tactic."""

from collections.abc import Callable, Sequence
from functools import partial

from game.i18n import _
from game.scenes.services import Services
from game.school.lessons import FiledPuzzle
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls

_MOST_IN_A_ROW, _FEWEST_ROWS = 16, 3


def _difficulty(grade: int) -> tuple[str, theme.Colour]:
    return ((_("Easy"), theme.JADE[1]), (_("Medium"), theme.SOFT_INK), (_("Hard"), theme.RED))[grade - 1]


def _width(numbers: list[int]) -> int:
    """In cells, with room for a tactic's name."""
    return max(3, len(numbers))


def _puzzle_rows(puzzles: Sequence[FiledPuzzle]) -> list[list[tuple[str, list[int]]]]:
    """Each tactic with its puzzles' numbers, in the first row that has room."""
    groups: dict[str, list[int]] = {}
    for number, puzzle in enumerate(puzzles, 1):
        groups.setdefault(puzzle.tactic, []).append(number)
    room = min(_MOST_IN_A_ROW, sum(map(_width, groups.values())) // _FEWEST_ROWS + 2)
    rows: list[list[tuple[str, list[int]]]] = []
    for tactic, numbers in sorted(groups.items(), key=lambda it: -len(it[1])):
        roomy = (it for it in rows if sum(_width(own) for _name, own in it) + _width(numbers) <= room)
        if (row := next(roomy, None)) is None:
            rows.append(row := [])
        row.append((tactic, numbers))
    return rows


def draw_puzzles(
    services: Services, filed: Callable[[], Sequence[FiledPuzzle]], ui: Controls, page: Box
) -> str:
    canvas, finished, rows = ui.canvas, services.career.credited("lesson"), _puzzle_rows(puzzles := filed())
    widest = max(sum(_width(numbers) for _tactic, numbers in row) for row in rows)
    unit, height = (page.w + 6) / widest, page.h / len(rows)
    for at, row in enumerate(rows):
        left = 0.0
        for tactic, numbers in row:
            panel = page.row(at * height, height - 6).column(left, _width(numbers) * unit - 6)
            left += panel.w + 6
            canvas.panel(panel, theme.PAPER_DARK, 12)
            canvas.bold(tactic, panel.row(2, 26).inset(8, 0), 18, theme.INK, "left")
            cells = panel.row(28, panel.h - 33).inset(5, 0).split(len(numbers), 4)
            for number, cell in zip(numbers, cells, strict=True):
                lesson = puzzles[number - 1].lesson
                done = lesson.id in finished
                ui.chip(f"puzzle:{number}", cell, "", done, partial(services.tables.start_lesson, lesson))
                canvas.bold(str(number), cell.row(2, cell.h - 24), 23, theme.TEXT if done else theme.INK)
                if done:
                    canvas.picture("tick", cell.row(cell.h - 21, 16), theme.GOLD_LIGHT)
                else:
                    words, ink = _difficulty(puzzles[number - 1].grade)
                    canvas.text(words, cell.row(cell.h - 25, 22).inset(2, 0), 15, ink)
    unsolved = (at for at, it in enumerate(puzzles, 1) if it.lesson.id not in finished)
    return next((f"puzzle:{at}" for at in unsolved), "")
