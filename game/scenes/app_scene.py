"""The scenes that use the app's services: pages, tables, and dialogs that do more than show or ask."""

from game.i18n import _
from game.scenes.base import Dialog, Scene, draw_sheet
from game.scenes.services import Services
from game.ui.kit.backdrop import draw_scenery
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.ui.kit.effects import Effects


class AppScene(Scene):
    def __init__(self, services: Services) -> None:
        self.services, self.nav, self.open = services, services.nav, services.nav.open
        self.settings, self.career = services.settings, services.career
        self.effects = Effects(services.settings, services.sound)

    def advance(self, seconds: float) -> bool:
        return self.effects.advance(seconds)


class AppDialog(AppScene, Dialog):
    pass


class Page(AppScene):
    """A large sheet in front of the scenery, reached from the lobby."""

    def escape(self) -> None:
        self.nav.show_lobby()

    def sheet(self, ui: Controls, title: str) -> Box:
        draw_scenery(ui.canvas)
        return draw_sheet(ui, title, 1160, 680)

    def back_button(self, ui: Controls, body: Box) -> None:
        ui.button("back", Box.around((body.cx, body.bottom - 24), 240, 48), _("Back"), self.escape, "paper")
