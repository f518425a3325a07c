"""What the ox says of a game before someone's first quick match of it."""

from collections.abc import Callable
from functools import partial

from game.i18n import _
from game.scenes.app_scene import AppScene
from game.scenes.game_screens import GameScreens
from game.scenes.notices import OxDialog
from game.scenes.services import Services
from game.ui.kit.controls import Controls


def introduce_then(services: Services, screens: GameScreens, about: str, start: Callable[[], None]) -> None:
    """Someone who has heard it, or has finished the first lesson, starts at once."""
    has_learned = screens.series()[0].lessons()[0].id in services.career.credited("lesson")
    if has_learned or screens.game.name in services.settings.introduced_games:
        start()
    else:
        services.nav.open(Introduction(services, screens, about, start))


class Introduction(AppScene, OxDialog):
    default = "start"

    def __init__(
        self, services: Services, screens: GameScreens, about: str, start: Callable[[], None]
    ) -> None:
        super().__init__(services)
        self._screens, self._about, self._start = screens, about, start

    def _play(self) -> None:
        introduced = self.settings.introduced_games | {self._screens.game.name}
        self.services.preferences.change("introduced_games", introduced)
        self.close_and(self._start)

    def draw(self, ui: Controls) -> None:
        offer = _("If it is new to you, I can teach you at the table, a minute a lesson.")
        learn, start = self.speak(ui, self._screens.title, "pleased", f"{self._about}\n\n{offer}")
        teach = partial(self.services.tables.start_lesson, self._screens.series()[0].lessons()[0])
        ui.button("learn", learn, _("Teach me"), teach, "paper")
        ui.button("start", start, _("I know how to play"), self._play, "gold")
