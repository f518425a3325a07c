"""What the games that have a coach add to the shared screens alike."""

from collections.abc import Callable, Sequence
from functools import partial

from game.game_settings import game_settings
from game.i18n import _
from game.rooms.reviewer import Reviewer
from game.scenes.game_screens import GameScreens, Series
from game.scenes.school.own_mistakes import OwnMistakes
from game.scenes.school.puzzles import draw_puzzles
from game.scenes.services import Services
from game.scenes.table.session import TableSession
from game.school.lessons import FiledPuzzle, Lesson


class CoachedScreens(GameScreens):
    """The screens of a game with puzzles, and with reviews that find a player's habits and mistakes."""

    reviewer: Reviewer

    def __init__(self, services: Services) -> None:
        self._services, self._settings = services, game_settings(services.settings)

    def career_link(self) -> tuple[str, Callable[[], None]]:
        return _("My habits"), OwnMistakes(self._services, self.reviewer).show_habits

    def _puzzle_series(
        self,
        name: str,
        session: Callable[[Lesson], TableSession],
        lessons: Callable[[], Sequence[Lesson]],
        filed: Callable[[], list[FiledPuzzle]],
    ) -> Series:
        draw = partial(draw_puzzles, self._services, filed)
        return Series(name, _("Puzzles"), 10, lessons, session, draw, has_daily_puzzle=True)

    def _mistake_series(self, name: str, session: Callable[[Lesson], TableSession]) -> Series:
        own = OwnMistakes(self._services, self.reviewer)
        return Series(name, _("My mistakes"), 5, own.lessons, session, own.draw)
