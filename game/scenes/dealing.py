"""Cards go out one at a time, and anyone may declare."""

from game.i18n import _
from game.scenes.at_table import TableScene
from game.scenes.suit_buttons import declaring_prompt, draw_suit_buttons
from game.ui.controls import Controls


class DealingScene(TableScene):
    default = "skip"

    def prompt(self) -> str:
        if self.sitting.takes_turns:
            return _("Dealing. Afterwards everyone has a turn to declare.")
        return declaring_prompt(self.table)

    def buttons(self, ui: Controls) -> None:
        draw_suit_buttons(ui, self.table)
        ui.button("skip", self.table.layout.skip, _("Skip dealing"), self.table.hurry, size=17)
