"""The tour's way through the school and the rule book."""

from collections.abc import Iterator

from game.school.lesson_room import LessonState
from game.shengji.school.lessons import course
from game.shengji.school.puzzles import all_puzzles
from tests.support.pupil import attempt, right_answer, room_of, take_lesson
from tests.support.rig import Rig


def _reach_step(rig: Rig, lesson: str, number: int) -> None:
    rig.tables.start_lesson(next(each for each in course() if each.id == lesson))
    room = room_of(rig)
    while True:
        rig.wait(0)
        rig.wait_until(lambda: rig.has("go_on") or room.doing is LessonState.ASKING)
        if room.number == number:
            return
        rig.click("go_on") if rig.has("go_on") else attempt(rig, right_answer(rig))


def _lessons(rig: Rig) -> Iterator[str]:
    rig.nav.show_lobby()
    rig.manager.greet()
    yield "welcome"
    rig.click("learn")
    yield "lesson-speaking"
    _reach_step(rig, "tricks", 3)
    yield "lesson-asking"
    attempt(rig, ("KC",))
    yield "lesson-wrong-try"
    take_lesson(rig)
    yield "lesson-done"
    rig.click("close")
    yield "school-lessons"
    for lesson, step in (("declaring", 1), ("burying", 1), ("kitty", 3), ("counting", 2), ("whole-deal", 0)):
        _reach_step(rig, lesson, step)
        yield f"lesson-{lesson}"
    for lesson, step in (("two-decks", 2), ("no-trump", 1), ("stealing", 2), ("two-deck-deal", 1)):
        _reach_step(rig, lesson, step)
        yield f"lesson-{lesson}"
    _reach_step(rig, "pairs", 0)
    take_lesson(rig)
    yield "lesson-done-short-deal"
    rig.nav.show_school("puzzles")
    yield "school-puzzles"
    rig.click("puzzle:36")
    yield "puzzle"
    rig.click("puzzle_hint")
    yield "puzzle-hint"
    puzzle = all_puzzles()[35]
    attempt(rig, max((tuple(it.split()) for it in puzzle.totals), key=puzzle.cost_of))
    yield "puzzle-wrong"
    attempt(rig, right_answer(rig))
    yield "puzzle-solved"
    rig.click("go_on")
    rig.wait_for("go_on")
    yield "puzzle-played-out"


def _rule_book(rig: Rig) -> Iterator[str]:
    rig.click("rule_book")
    for control in [name for name in rig.ui.live if name.startswith("chapter:")]:
        rig.click(control)
        yield control.replace("chapter:", "rule-book-")
    rig.click("close")


def school_screens(rig: Rig) -> Iterator[str]:
    yield from _lessons(rig)
    yield from _rule_book(rig)
