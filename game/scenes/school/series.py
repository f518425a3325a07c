"""The series of lessons that the games offer."""

from game.scenes.game_screens import Series
from game.scenes.services import Services
from game.school.lessons import Lesson


def all_series(services: Services) -> dict[str, Series]:
    return {series.name: series for screens in services.screens.values() for series in screens.series()}


def series_of(services: Services, lesson: Lesson) -> Series:
    return next(it for it in all_series(services).values() if lesson.id in (each.id for each in it.lessons()))
