"""Declaring stays open until everyone has passed. After a burial it opens again, to steal the kitty."""

from game.scenes.shengji.at_table import TableScene
from game.scenes.shengji.suit_buttons import draw_declaring_offers
from game.ui.kit.controls import Controls


class DeclaringScene(TableScene):
    def buttons(self, ui: Controls) -> None:
        draw_declaring_offers(ui, self.table)
        for name, label, activate, _is_main, _enabled in self.controller.offers():
            if name == "hint" and not self.controller.is_auto:
                ui.button(name, self.table.layout.skip, label, activate)
