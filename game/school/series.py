"""The three series of the school, by the names of their tabs and tallies."""

from collections.abc import Sequence

from game.i18n import _
from game.school.lessons import Lesson, course
from game.school.niuniu import NiuniuLesson, niuniu_course
from game.school.puzzle_lessons import puzzle_lessons

AnyLesson = Lesson | NiuniuLesson


def series_of(lesson: AnyLesson) -> str:
    if isinstance(lesson, NiuniuLesson):
        return "niuniu"
    return "lessons" if lesson in course() else "puzzles"


def lessons_in(series: str) -> Sequence[AnyLesson]:
    if series == "niuniu":
        return niuniu_course()
    return course() if series == "lessons" else puzzle_lessons()


def spoken_lines() -> list[str]:
    """All that the ox reads aloud, in the language on screen."""
    lines = [_("That's right!")]
    for lesson in course():
        lines += [line for step in lesson.steps for line in (step.say(), step.wrong(()))]
    for quick in niuniu_course():
        lines += [line for step in quick.steps for line in (step.say(), step.wrong())]
    return [line for line in dict.fromkeys(lines) if line]
