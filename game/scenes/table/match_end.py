"""The end of a match of any game: the winners beside a sheet of results."""

from collections.abc import Callable
from functools import partial

from game.i18n import _
from game.scenes.app_scene import AppDialog
from game.scenes.base import Scene
from game.scenes.online.leaving import close_table_then
from game.ui.kit import theme
from game.ui.kit.backdrop import draw_scenery
from game.ui.kit.box import Box, Point
from game.ui.kit.controls import Controls


class MatchEnd(AppDialog):
    default = "again"
    fade_seconds = Scene.fade_seconds

    def way_on(self) -> tuple[str, Callable[[], None]]:
        return _("Play again"), self.services.tables.play_again

    def _draw_ways_on(self, ui: Controls, centre: Point) -> None:
        services, guest = self.services, self.services.network.guest
        is_owner = guest is not None and guest.roster is not None and guest.roster.is_owner
        count = 3 if is_owner else 2
        cells = Box.around(centre, 304 * count - 28, 62).split(count, 28)
        leave = partial(close_table_then, services, services.nav.show_lobby)
        ui.button("lobby", cells[0], _("Back to the lobby"), leave, size=22)
        if guest and is_owner:
            ui.button("change_game", cells[1], _("Change the game"), guest.change_game, size=22)
        ui.button("again", cells[-1], *self.way_on(), "gold", size=24)

    def frame(self, ui: Controls, title: str, *, is_welcome: bool) -> tuple[Box, Box]:
        """Draw the two panels and the ways on, and return the places for the winners and the results."""
        canvas = ui.canvas
        draw_scenery(canvas)
        whole = Box.around(canvas.box.centre, 1180, 620)
        winners, paper = whole.column(0, 560).row(0, 520), whole.column(-596, 596).row(0, 520)
        canvas.panel(winners, theme.TILES["red" if is_welcome else "blue"], 22, theme.GOLD, 3)
        canvas.picture("rays", winners.inset(10), theme.GOLD_LIGHT)
        canvas.panel(paper, theme.SHEET, 22, theme.GOLD_DARK, 3)
        canvas.bold(title, paper.row(18, 50), 27, theme.INK)
        self._draw_ways_on(ui, (whole.cx, whole.bottom - 36))
        return winners, paper.inset(20, 0).row(78, 432)
