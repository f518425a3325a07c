"""The lobby's card of what to do today: the next lesson, the daily deal and a puzzle."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import NamedTuple

from game.career import events
from game.career.words import event_name, outcome_of
from game.i18n import _
from game.scenes.events.daily import enter_daily_deal
from game.scenes.events.daily_calendar import streak_text
from game.scenes.game_screens import Series, all_series
from game.scenes.services import Services
from game.scenes.usual_game import game_with_events, usual_game
from game.ui.kit import theme
from game.ui.kit.badges import draw_medal
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls


class Task(NamedTuple):
    name: str
    icon: str
    title: str
    detail: str
    is_done: bool
    start: Callable[[], None]


def _all_series(services: Services) -> list[Series]:
    """The usual game's first."""
    return [*usual_game(services).series(), *all_series(services.screens).values()]


def _next_lesson(services: Services, today: date) -> Task:
    finished = services.career.credited("lesson")
    courses = (it.lessons() for it in _all_series(services) if it.draw is None)
    due = next((it for lessons in courses for it in lessons if it.id not in finished), None)
    if due is None:
        return Task("next_lesson", "book", _("Lessons"), _("All finished"), True, services.nav.show_school)
    start = partial(services.tables.start_lesson, due)
    return Task("next_lesson", "book", _("Next lesson"), due.title(), False, start)


def _daily_deal(services: Services, today: date) -> Task:
    screens = game_with_events(services)
    standing = services.career.standing(events.daily_id(screens.game, services.career.me, today))
    offered = screens.event_rules()
    assert offered is not None
    detail = outcome_of(standing) if standing else screens.rules_name(offered[0])
    is_done = standing is not None and standing.place is not None
    return Task(
        "daily",
        "calendar",
        event_name("daily"),
        detail,
        is_done,
        partial(enter_daily_deal, services, screens),
    )


def _daily_puzzle(services: Services, today: date) -> Task:
    """The first that was unsolved this morning. Once all are solved, they come round by the day."""
    puzzles = next(it for it in _all_series(services) if it.has_daily_puzzle).lessons()
    earlier = services.career.credited("lesson", before=today)
    puzzle = next((it for it in puzzles if it.id not in earlier), puzzles[today.toordinal() % len(puzzles)])
    is_done = puzzle.id in services.career.credited("lesson") - earlier
    start = partial(services.tables.start_lesson, puzzle)
    return Task(
        "daily_puzzle", "bulb", _("Daily puzzle"), _("Solved") if is_done else puzzle.title(), is_done, start
    )


def tasks_for(services: Services, today: date) -> list[Task]:
    return [it(services, today) for it in (_next_lesson, _daily_deal, _daily_puzzle)]


def draw_today(ui: Controls, services: Services, box: Box) -> None:
    canvas, today = ui.canvas, date.today()
    canvas.panel(box.moved(0, 5), theme.SHADOW, 20)
    canvas.panel(box, theme.SHEET, 20, theme.GOLD, 3)
    heading = box.row(6, 38).inset(6, 0)
    canvas.panel(heading, theme.LACQUER, 14)
    canvas.bold(_("Today"), heading.column(14, 90), 22, theme.GOLD_LIGHT, "left")
    canvas.text(
        streak_text(services.career.days_played), heading.column(104, heading.w - 116), 17, align="right"
    )
    step = (box.h - 52) / 3
    for at, (name, icon, title, detail, is_done, start) in enumerate(tasks_for(services, today)):
        row = box.row(48 + at * step, step - 4).inset(7, 0)
        canvas.panel(row, theme.PAPER_DARK if is_done else theme.BUTTON_PAPER, 12, theme.PAPER_LINE, 1.2)
        ui.area(name, row, start, 12)
        draw_medal(canvas, "tick" if is_done else icon, Box.around((row.x + 28, row.cy), 44, 44))
        words = Box(row.x + 56, row.cy - 26, row.w - 60, 52)
        canvas.bold(title, words.row(0, 27), 19, theme.INK, "left")
        canvas.text(detail, words.row(27, 25), 17, theme.JADE[1] if is_done else theme.SOFT_INK, "left")
