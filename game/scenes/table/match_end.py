"""The end of a match of any game: the winners beside a sheet of results."""

from collections.abc import Callable

from game.i18n import _
from game.scenes.app_scene import AppDialog
from game.scenes.base import Scene
from game.ui.kit import theme
from game.ui.kit.backdrop import draw_scenery
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls


class MatchEnd(AppDialog):
    default = "again"
    fade_seconds = Scene.fade_seconds

    def way_on(self) -> tuple[str, Callable[[], None]]:
        return _("Play again"), self.services.tables.play_again

    def frame(self, ui: Controls, title: str, *, is_welcome: bool) -> tuple[Box, Box]:
        """Draw the two panels and the ways on, and return the places for the winners and the results."""
        canvas, services = ui.canvas, self.services
        draw_scenery(canvas)
        whole = Box.around(canvas.box.centre, 1180, 620)
        winners, paper = whole.column(0, 560).row(0, 520), whole.column(-596, 596).row(0, 520)
        canvas.panel(winners, theme.TILES["red" if is_welcome else "blue"], 22, theme.GOLD, 3)
        canvas.picture("rays", winners.inset(10), theme.GOLD_LIGHT)
        canvas.panel(paper, theme.SHEET, 22, theme.GOLD_DARK, 3)
        canvas.bold(title, paper.row(18, 50), 27, theme.INK)
        lobby, again = Box.around((whole.cx, whole.bottom - 36), 580, 62).split(2, 28)
        ui.button("lobby", lobby, _("Back to the lobby"), services.nav.show_lobby, size=22)
        ui.button("again", again, *self.way_on(), "gold", size=24)
        return winners, paper.inset(20, 0).row(78, 432)
