"""Choosing what the lobby's Play starts: the game, its form and the opponents."""

from functools import partial

from engine.games import BOT_LEVELS
from engine.search.race import COMPILED
from game.i18n import _
from game.scenes.app_scene import Page
from game.scenes.lobby.forms import FormGrid
from game.scenes.notices import Notice
from game.scenes.services import Services
from game.scenes.usual_game import quick_start, usual_game
from game.ui.kit import theme
from game.ui.kit.controls import Controls
from game.words.wording import bot_level_name


def _no_kernel_notice() -> Notice:
    words = _(
        "This copy was installed without a C compiler, so Master cannot look ahead and plays far worse. "
        "Hints and reviews are rougher too.\n"
        "For full strength use Tieniu's installer, or install a C compiler and then Tieniu again."
    )
    return Notice(_("Master is weaker here"), words, "dismayed")


class ChoosingScene(Page):
    default = "play"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._lay_out()

    def _lay_out(self) -> None:
        self._grid = FormGrid(usual_game(self.services).forms())
        self.pages = self._grid.pages

    def _choose_game(self, name: str) -> None:
        if name != usual_game(self.services).game.name:
            self.services.preferences.change("game", name)
            self._lay_out()

    def draw(self, ui: Controls) -> None:
        services, screens = self.services, usual_game(self.services)
        body = self.sheet(ui, _("What shall we play?"))
        top, foot = body.row(0, 44), body.row(body.h - 50, 52)
        games = [(name, it.title) for name, it in services.screens.items()]
        ui.choice("game", top.column(0, 150 * len(games)), games, screens.game.name, self._choose_game)
        if screens.has_levels:
            ui.canvas.text(_("Opponents"), top.column(-560, 150), 19, theme.INK, "right")
            levels = [(level, bot_level_name(level)) for level in BOT_LEVELS]
            choose = partial(services.preferences.change, "opponents")
            ui.choice("opponents", top.column(-398, 398), levels, self.settings.opponents, choose)
        self._grid.draw(ui, body.row(54, 472), screens.forms())
        ui.button("back", foot.column(0, 130).inset(0, 2), _("Back"), self.escape, "paper")
        self.pages.draw(ui, foot.column(140, 170).inset(0, 5))
        if not COMPILED:
            label, explain = _("Master is weaker here"), self.opener(_no_kernel_notice)
            ui.button(
                "no_kernel", foot.column(318, 280).inset(0, 2), label, explain, "paper", icon="question"
            )
        set_up = foot.column(-498, 246).inset(0, 2)
        ui.button(
            "setup", set_up, _("Table set-up"), lambda: self.nav.show(screens.setup_page()), icon="seat"
        )
        ui.button("play", foot.column(-240, 240), _("Start"), partial(quick_start, services), "gold", size=24)
