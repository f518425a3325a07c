"""Declaring stays open until everyone has passed. After a burial it opens again, to steal the kitty."""

from game.scenes.shengji.at_table import TableScene
from game.scenes.shengji.suit_buttons import draw_declaring_offers
from game.ui.kit.controls import Controls


class DeclaringScene(TableScene):
    # Enter may have just skipped the deal or buried the kitty, so here it must not give up the chance.
    default = ""

    def buttons(self, ui: Controls) -> None:
        draw_declaring_offers(ui, self.table)
        self.draw_kitty_button(ui, self.table.layout.tool(3))
