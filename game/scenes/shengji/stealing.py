"""After each burial, the other seats in turn may steal the kitty."""

from functools import partial

from game.i18n import _
from game.scenes.shengji.at_table import TableScene
from game.scenes.shengji.card_dialogs import KittyDialog
from game.scenes.shengji.suit_buttons import draw_pass_and_hint, draw_suit_buttons
from game.shengji.captions.prompts import stealing_prompt
from game.ui.kit.controls import Controls


class StealingScene(TableScene):
    # Enter may have just buried the kitty, so here it must not give up the chance to steal.
    default = ""

    def prompt(self) -> str:
        return stealing_prompt(self.client)

    def buttons(self, ui: Controls) -> None:
        if self.client.my_turn and (self.view.declarable or self.client.takes_turns):
            draw_suit_buttons(ui, self.table)
            draw_pass_and_hint(ui, self.table, _("Don't steal"))
        if self.view.buried or self.view.kitty:
            ui.tool(
                "kitty",
                self.table.layout.tool(3),
                "kitty",
                _("Kitty"),
                partial(self.open_dialog, KittyDialog),
            )
